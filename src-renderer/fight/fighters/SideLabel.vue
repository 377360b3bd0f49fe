<script setup lang="ts">
// A side by its name, its sign and its colour.
import { Shield, Swords } from '@lucide/vue'
import { isParty } from '@shared/game/fight/view/outcome'

defineProps<{ side: number; name: string }>()
</script>

<template>
  <b class="side-label" :class="{ danger: !isParty(side) }">
    <component :is="isParty(side) ? Shield : Swords" />
    {{ name }}
  </b>
</template>

<style scoped>
.side-label:not(.danger) {
  color: var(--accent);
}
</style>
