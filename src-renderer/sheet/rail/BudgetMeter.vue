<script setup lang="ts">
import type { Budget } from '@shared/game/character/kp'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { remainderOf } from '../labels'

defineProps<{ label: string; budget: Budget }>()
</script>

<template>
  <div :class="{ danger: budget.left < 0 }">
    <div class="row figures">
      <span class="grow">{{ label }}</span>
      <b><ExplainedValue :label="t('sheet.left', { name: label })" :of="remainderOf(budget)" /></b>
      <span class="small muted">
        /
        <ExplainedValue :label="t('sheet.allowed', { name: label })" :of="budget.total" />
      </span>
    </div>
    <div class="track">
      <div :style="{ scale: `${budget.left < 0 ? 1 : budget.left / (budget.total.total || 1)} 1` }" />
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
  transform-origin: left;
}

.danger .track div {
  background: var(--danger);
}
</style>
