<script setup lang="ts">
// A chapter of the play view: a heading on a rule, as in the printed sheet.
import { useId } from 'vue'

defineProps<{ title: string }>()
const id = useId()
</script>

<template>
  <section class="stack chapter" :aria-labelledby="id">
    <div class="row heading">
      <h2 :id="id">{{ title }}</h2>
      <span class="grow rule" />
      <slot name="aside" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.chapter {
  position: relative;
  gap: 0.35rem;
}

.heading {
  min-height: 1.65rem;
}

h2 {
  color: var(--accent);
}

.rule {
  height: 4px;
  border-block: 1px solid var(--line);
  border-top-color: var(--edge);
}
</style>
