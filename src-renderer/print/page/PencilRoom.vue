<script setup lang="ts">
// A track for VÉ, and ruled lines on whatever is left of the page.
import { t } from '../../locales/index'

const VE_CELLS = 14
const MOST_LINES = 26
</script>

<template>
  <div class="track whole">
    <b class="cell label">{{ t('print.currentVe') }}</b>
    <span v-for="cell in VE_CELLS" :key="cell" class="cell"></span>
  </div>
  <div class="lines">
    <div><p v-for="line in MOST_LINES" :key="line" /></div>
  </div>
</template>

<style scoped>
.track {
  display: flex;
  margin-top: 2mm;
  break-before: avoid;
  border: var(--frame);
  border-radius: 1.2mm;
}

.cell {
  display: grid;
  flex: 1;
  place-items: center;
  height: 8mm;
  border-left: var(--rule);
}

.label {
  flex: none;
  padding: 0 2mm;
  border: 0;
}

.lines {
  position: relative;
  flex: 1;
}

.lines div {
  position: absolute;
  inset: 0;
  overflow: clip;
  contain: strict;
}

.lines p {
  height: 7mm;
  border-bottom: 0.4pt solid #bbb;
}
</style>
