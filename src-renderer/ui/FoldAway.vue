<script setup lang="ts">
// Rare options. They open by themselves when one is in use, so that nothing counts unseen.
import { shallowRef, watch } from 'vue'

const { inUse } = defineProps<{ label: string; inUse?: boolean }>()
const isOpen = shallowRef(false)
watch(
  () => inUse,
  () => (isOpen.value ||= inUse),
  { immediate: true },
)
</script>

<template>
  <details :open="isOpen">
    <summary class="link small" @click.prevent="isOpen = !isOpen">{{ label }}</summary>
    <div v-if="isOpen" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  cursor: pointer;
}

.stack {
  gap: 0.5rem;
  padding-top: 0.4rem;
}
</style>
