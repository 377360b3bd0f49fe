<script setup lang="ts">
// A derived number under its caption.
import type { Breakdown } from '@shared/k100/terms'
import ExplainedValue from './ExplainedValue.vue'

/** `owner` tells apart the like values of several weapons. */
defineProps<{
  label: string
  of: Breakdown
  owner?: string
  withSign?: boolean
  factors?: boolean
  text?: string
  large?: boolean
}>()
</script>

<template>
  <div class="stat" :class="{ large }">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <ExplainedValue
      class="value"
      :label="owner ? `${owner} ${label}` : label"
      :of="of"
      :with-sign="withSign"
      :factors="factors"
      :text="text"
    />
    <slot />
  </div>
</template>

<style scoped>
.stat {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  min-width: 2rem;
  line-height: 1.2;
}

.caption {
  white-space: nowrap;
}

.value {
  font-size: 1.2rem;
  font-weight: 600;
}

.large .value {
  color: var(--accent);
  font-size: 1.9rem;
  font-weight: 600;
  line-height: 1;
}
</style>
