<script setup lang="ts">
// A derived number under its caption.
import type { GenericBreakdown } from '@shared/core/breakdown'
import { t } from '../locales/index'
import RuleCaption from '../lookup/RuleCaption.vue'
import ExplainedValue from './ExplainedValue.vue'

defineProps<{
  label: string
  of: GenericBreakdown
  /** The same without armour, shield or load. */
  bare?: GenericBreakdown
  /** Tells apart the like values of several weapons. */
  owner?: string
  withSign?: boolean
  factors?: boolean
  text?: string
  large?: boolean
}>()
</script>

<template>
  <div class="stat" :class="{ large }">
    <RuleCaption class="caption" :text="label" />
    <ExplainedValue
      :label="owner ? `${owner} ${label}` : label"
      :of="of"
      :with-sign="withSign"
      :factors="factors"
      :text="text"
    />
    <span v-if="bare" class="small muted">
      {{ t('combat.bare') }}
      <ExplainedValue :label="`${owner} ${label}, ${t('combat.bare')}`" :of="bare" />
    </span>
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

.stat > .explained {
  font-size: 1.2rem;
  font-weight: 600;
}

.large > .explained {
  color: var(--accent);
  font-size: 1.9rem;
  font-weight: 600;
  line-height: 1;
}
</style>
