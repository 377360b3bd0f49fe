<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { t } from '../locales/index'
import type { Difference } from './facts'

defineProps<{ differences: Difference[] }>()
</script>

<template>
  <ul class="differences">
    <li v-for="({ label, from, to }, index) in differences" :key="index">
      <b>{{ label }}:</b>
      <template v-if="from === to">{{ t('sheet.changed') }}</template>
      <template v-else-if="from === undefined">
        {{ to }}
        <span class="chip accent">{{ t('sheet.added') }}</span>
      </template>
      <template v-else-if="to === undefined">
        <s class="muted">{{ from }}</s>
        <span class="chip">{{ t('sheet.removed') }}</span>
      </template>
      <template v-else>
        <span class="muted">{{ from }}</span>
        <ArrowRight class="muted" role="img" :aria-label="t('sheet.becomes')" />
        {{ to }}
      </template>
    </li>
    <li v-if="differences.length === 0" class="muted">{{ t('sheet.noDifference') }}</li>
  </ul>
</template>

<style scoped>
li {
  overflow-wrap: anywhere;
  white-space: pre-line;
}

b {
  margin-right: 0.3em;
}

.chip {
  margin-left: 0.3em;
}

svg {
  margin: 0 0.1em 0 0.3em;
}
</style>
