<script setup lang="ts">
// The place of whatever a caster plays from; others see nothing here.
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'
import { castingLabel } from '../labels'
import PlaySection from './PlaySection.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const magic = computed(() => sheet.magic)
</script>

<template>
  <PlaySection v-if="magic.casting || magic.pszi" :title="t('sheet.magic')">
    <div class="stats">
      <StatValue
        v-for="[value, figure] in entriesOf(magic.casting ?? {})"
        :key="value"
        :label="castingLabel(value)"
        :of="figure"
      />
      <StatValue v-if="magic.pszi" with-sign :label="t('sheet.psziRoll')" :of="magic.pszi" />
    </div>
    <p v-if="magic.slots">{{ t('sheet.slots') }}: {{ magic.slots.join(', ') }}</p>
  </PlaySection>
</template>
