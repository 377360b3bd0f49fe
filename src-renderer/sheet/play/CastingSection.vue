<script setup lang="ts">
// What the spells' panel does not show: the values of aimed magic, and pszí.
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'
import { castingLabel } from '../vitals/magic-labels'
import PlaySection from './PlaySection.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const values = computed(() =>
  entriesOf(sheet.magic.casting ?? {}).filter(([value]) => value !== 'keret' && value !== 'will'),
)
</script>

<template>
  <PlaySection v-if="values.length > 0 || sheet.magic.pszi" :title="t('sheet.magic')">
    <div class="stats">
      <StatValue v-for="[value, figure] in values" :key="value" :label="castingLabel(value)" :of="figure" />
      <StatValue v-if="sheet.magic.pszi" with-sign :label="t('sheet.psziRoll')" :of="sheet.magic.pszi" />
    </div>
  </PlaySection>
</template>
