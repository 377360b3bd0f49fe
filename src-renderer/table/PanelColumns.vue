<script setup lang="ts">
// What is set up, beside its answer. In one column the answer is on top.
defineProps<{ solo?: boolean }>()
</script>

<template>
  <div class="frame">
    <div class="halves" :class="{ solo }">
      <div class="stack"><slot /></div>
      <div class="stack answer"><slot name="answer" /></div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  container-type: inline-size;
}

.halves {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 0.5rem;
}

.stack {
  gap: 0.5rem;
}

.stack > :deep(.card) {
  padding: 0.55rem 0.65rem;
}

.solo .answer {
  order: -1;
}

@container (width > 36rem) {
  .halves:not(.solo) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
