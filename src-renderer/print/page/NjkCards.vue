<script setup lang="ts">
import type { Sheet } from '@shared/game/sheet'
import NjkCard from './NjkCard.vue'

/** `compact` cards are not for cutting out, so they need not be of one height. */
defineProps<{ sheets: Sheet[]; compact?: boolean }>()
</script>

<template>
  <div class="cards" :class="{ compact }">
    <NjkCard v-for="(sheet, index) in sheets" :key="index" :sheet="sheet" />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3mm;
}

.cards.compact > * {
  min-height: 0;
}
</style>
