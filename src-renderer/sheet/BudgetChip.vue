<script setup lang="ts">
import { remainderOf, type Budget } from '@shared/game/character/kp'
import { t } from '../locales/index'
import ExplainedValue from '../ui/ExplainedValue.vue'

/** With `soft`, going over is allowed and merely costs something. A budget shows what is left; a `load`, what is carried. */
defineProps<{ label: string; budget: Budget; soft?: boolean; load?: boolean }>()
</script>

<template>
  <span class="chip" :class="{ danger: budget.left < 0 && !soft }">
    {{ label }}
    <ExplainedValue v-if="load" :label="t('sheet.used', { name: label })" :of="budget.spent" />
    <ExplainedValue v-else :label="t('sheet.left', { name: label })" :of="remainderOf(budget)" />
    /
    <ExplainedValue :label="t('sheet.allowed', { name: label })" :of="budget.total" />
    <template v-if="!load">{{ t('play.remains') }}</template>
  </span>
</template>
