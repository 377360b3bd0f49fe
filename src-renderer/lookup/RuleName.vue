<script setup lang="ts">
// The name of a rule, which opens its article where it stands.
import { computed, onUnmounted } from 'vue'
import type { ArticleKind } from '@shared/lookup/articles'
import { lookedUp } from './looked-up'

const props = defineProps<{ kind: ArticleKind; id: string; fok?: number }>()
const isOpen = computed(() => lookedUp.value?.rule === props)

function toggle({ currentTarget }: MouseEvent): void {
  lookedUp.value =
    isOpen.value || !(currentTarget instanceof HTMLElement) ? undefined : { anchor: currentTarget, rule: props }
}

onUnmounted(() => {
  if (isOpen.value) lookedUp.value = undefined
})
</script>

<template>
  <button type="button" class="rule-name" aria-haspopup="dialog" :aria-expanded="isOpen" @click="toggle">
    <slot />
  </button>
</template>

<style scoped>
.rule-name {
  border-radius: 3px;
  text-underline-offset: 0.18em;
  cursor: help;
}

.rule-name:hover,
.rule-name[aria-expanded='true'] {
  color: var(--accent);
  text-decoration: underline dotted 1px;
}
</style>
