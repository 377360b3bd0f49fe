<script setup lang="ts">
import type { Budget } from '@shared/game/character/kp'
import { t } from '../locales/index'
import ExplainedValue from '../ui/ExplainedValue.vue'

/** With `soft`, going over is allowed and merely costs something. */
defineProps<{ label: string; budget: Budget; soft?: boolean }>()
</script>

<template>
  <span class="chip" :class="{ danger: budget.left < 0 && !soft }">
    {{ label }}
    <ExplainedValue :label="t('sheet.used', { name: label })" :of="budget.spent" />
    /
    <ExplainedValue :label="t('sheet.allowed', { name: label })" :of="budget.total" />
  </span>
</template>
