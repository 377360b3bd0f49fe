<script setup lang="ts">
import { computed } from 'vue'
import { remainderOf, type Budget } from '@shared/game/character/kp'
import { t } from '../../locales/index'
import RuleCaption from '../../lookup/RuleCaption.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'

const { budget, limit } = defineProps<{
  label: string
  budget: Budget
  /** The budget that decides what is left, where another can run out first. */
  limit?: Budget
}>()
const deciding = computed(() => limit ?? budget)
</script>

<template>
  <div :class="{ danger: deciding.left < 0 }">
    <div class="row figures">
      <span class="grow"><RuleCaption :text="label" /></span>
      <b><ExplainedValue :label="t('sheet.left', { name: label })" :of="remainderOf(deciding)" /></b>
      <span class="small muted">
        /
        <ExplainedValue :label="t('sheet.allowed', { name: label })" :of="budget.total" />
      </span>
    </div>
    <div class="track">
      <div :style="{ width: `${deciding.left < 0 ? 100 : (100 * deciding.left) / (budget.total.total || 1)}%` }" />
    </div>
  </div>
</template>

<style scoped>
.figures {
  gap: 0.3rem;
}

.track {
  height: 3px;
  background: var(--line);
}

.track div {
  height: 100%;
  background: var(--accent);
  max-width: 100%;
}

.danger .track div {
  background: var(--danger);
}
</style>
