<script setup lang="ts">
// Ticks one character, a camp or everybody.
import { computed } from 'vue'
import { useParty } from '../party'

const { ids } = defineProps<{ ids: string[]; label: string }>()
const party = useParty()
const ticked = computed(() => ids.filter((id) => !party.absent.has(id)).length)
</script>

<template>
  <input
    type="checkbox"
    :checked="ticked === ids.length"
    :indeterminate="ticked > 0 && ticked < ids.length"
    :aria-label="label"
    @change="party.setPresent(ids, ticked < ids.length)"
  />
</template>
