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
      <template v-else>
        <span class="muted">{{ from ?? t('sheet.absent') }}</span>
        <ArrowRight class="muted" role="img" :aria-label="t('sheet.becomes')" />
        {{ to ?? t('sheet.absent') }}
      </template>
    </li>
    <li v-if="differences.length === 0" class="muted">{{ t('sheet.noDifference') }}</li>
  </ul>
</template>

<style scoped>
li {
  overflow-wrap: anywhere;
}

svg {
  margin: 0 0.1em 0 0.3em;
}
</style>
