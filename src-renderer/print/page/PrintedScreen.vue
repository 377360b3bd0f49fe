<script setup lang="ts">
import type { Edition } from '@shared/game/edition'
import { t } from '../../locales/index'
import KmScreen from '../../lookup/KmScreen.vue'
import SheetTitle from './SheetTitle.vue'

defineProps<{ edition: Edition }>()
</script>

<template>
  <SheetTitle :edition="edition.id">
    <h1>{{ t('print.screen') }}</h1>
  </SheetTitle>
  <div class="screen"><KmScreen :edition="edition" /></div>
</template>

<style scoped>
.screen {
  font-size: 8.5pt;
}

.screen :deep(:is(.lead, thead th, dt)) {
  font-size: 8pt;
}

.screen :deep(.screen-section) {
  break-inside: avoid;
}

.screen :deep(.screen-columns) {
  columns: 3;
  column-gap: 4mm;
}

/* A table wider than its column would have Chromium shrink the whole page. */
.screen :deep(:is(th, td, .lead)) {
  padding-inline: 0.18em;
}
</style>
