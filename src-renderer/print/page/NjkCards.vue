<script setup lang="ts">
import type { Sheet } from '@shared/game/sheet'
import NjkCard from './NjkCard.vue'

defineProps<{ sheets: Sheet[] }>()
</script>

<template>
  <div class="cards">
    <NjkCard v-for="(sheet, index) in sheets" :key="index" :sheet="sheet" />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3mm;
}
</style>
