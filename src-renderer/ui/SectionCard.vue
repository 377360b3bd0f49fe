<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ title: string; hint?: string }>()
const id = useId()
</script>

<template>
  <section class="card stack section" :aria-labelledby="id">
    <div class="row wrap">
      <h2 :id="id" class="grow">{{ title }}</h2>
      <slot name="aside" />
    </div>
    <p v-if="hint" class="small muted">{{ hint }}</p>
    <slot />
  </section>
</template>

<style scoped>
.section {
  gap: 0.5rem;
}

h2 {
  min-width: fit-content;
}
</style>
