<script setup lang="ts">
import { computed } from 'vue'
import { ledgerOf } from '@shared/game/character/ledger'
import type { Sheet } from '@shared/game/sheet'
import type { PrintJob } from '@shared/print-job'
import { t } from '../../locales/index'
import LedgerTable from '../../sheet/record/LedgerTable.vue'
import { sectionsOf } from './background'
import FortelyTable from './FortelyTable.vue'
import PrintedPlayPage from './PrintedPlayPage.vue'
import PrintedPassages from './PrintedPassages.vue'
import { tidyProse } from './prose'
import SheetQrCode from './SheetQrCode.vue'
import SkillTable from './SkillTable.vue'
import SpellTable from './SpellTable.vue'

const { sheet, options } = defineProps<{ sheet: Sheet; options: PrintJob }>()

const texts = computed(() =>
  (['description', 'notes', 'kmNotes'] as const)
    .map((key) => ({ key, text: tidyProse(sheet.character[key]) }))
    .filter(({ text }) => text),
)
</script>

<template>
  <PrintedPlayPage :sheet="sheet" />
  <SkillTable :sheet="sheet" />
  <FortelyTable :sheet="sheet" />
  <SpellTable :sheet="sheet" />
  <div class="story">
    <img v-if="sheet.character.portrait" :src="sheet.character.portrait" :alt="t('sheet.portrait')" />
    <SheetQrCode :link="options.shareLinks?.[sheet.character.id]" :name="sheet.character.name" />
    <div class="sections">
      <div v-for="{ title, lines } in sectionsOf(sheet)" :key="title">
        <h2>{{ title }}</h2>
        <p v-for="([label, text], index) in lines" :key="index">
          <b>{{ label }}:</b>
          {{ text }}
        </p>
      </div>
    </div>
    <template v-for="{ key, text } in texts" :key="key">
      <h2>{{ t(`sheet.${key}`) }}</h2>
      <p class="prose" v-text="text" />
    </template>
    <PrintedPassages :sheet="sheet" />
  </div>
  <template v-if="options.ledger">
    <h2>{{ t('sheet.ledger') }}</h2>
    <LedgerTable :pages="ledgerOf(sheet.rules, sheet.character)" />
  </template>
</template>

<style scoped>
.story {
  display: flow-root;
}

.sections {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(47mm, 1fr));
  gap: 0 5mm;
}

img {
  float: right;
  width: 36mm;
  height: 45mm;
  object-fit: cover;
  margin: 4mm 0.3mm 2mm 4mm;
  border: var(--frame);
  border-radius: 1.2mm;
}

.ledger :deep(thead .number) {
  width: 20mm;
}
</style>
