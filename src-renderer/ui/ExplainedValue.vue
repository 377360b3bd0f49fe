<script setup lang="ts">
// A derived number that opens its breakdown.
import { computed, onUnmounted } from 'vue'
import type { GenericBreakdown } from '@shared/core/breakdown'
import { decimal, signed } from '../locales/index'
import { openExplanation } from './explanation'

const props = defineProps<{
  label: string
  of: GenericBreakdown
  withSign?: boolean
  factors?: boolean
  text?: string
}>()
const shown = computed(() => props.text ?? (props.withSign ? signed : decimal)(props.of.total))
const isOpen = computed(() => openExplanation.value?.content === props)

function toggle({ currentTarget }: MouseEvent): void {
  openExplanation.value =
    isOpen.value || !(currentTarget instanceof HTMLElement) ? undefined : { anchor: currentTarget, content: props }
}

onUnmounted(() => {
  if (isOpen.value) openExplanation.value = undefined
})
</script>

<template>
  <button
    type="button"
    class="explained"
    :aria-label="`${label}: ${shown}`"
    aria-haspopup="dialog"
    :aria-expanded="isOpen"
    @click="toggle"
  >
    <!-- In a slot Vue changes the text's node. Bare, it would replace it, which costs each edit more layout. -->
    <slot>{{ shown }}</slot>
  </button>
</template>

<style scoped>
.explained {
  border-radius: 3px;
  text-decoration: underline dotted var(--edge) 1px;
  text-underline-offset: 0.18em;
  white-space: nowrap;
  cursor: help;
}

.explained:hover,
.explained[aria-expanded='true'] {
  color: var(--accent);
  text-decoration-color: currentColor;
}
</style>
