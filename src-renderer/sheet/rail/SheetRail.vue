<script setup lang="ts">
import { computed } from 'vue'
import { primerLimit } from '@shared/game/character/budgets'
import { remainingEp } from '@shared/game/health/boxes'
import { rangedWeapons } from '@shared/game/sheet'
import { stanceOf, woundedFigures } from '@shared/game/table/stance'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import StatValue from '../../ui/StatValue.vue'
import { steady } from '../../ui/steady'
import { useSheet } from '../open-sheet'
import BudgetMeter from './BudgetMeter.vue'
import ProblemList from './ProblemList.vue'

const { sheet } = useSheet()
const stance = steady(() => stanceOf(sheet.value))
const inHand = computed(() => {
  const { drawn, held } = stance.value
  return drawn?.label ?? held.map(({ label }) => label).join(' + ')
})
</script>

<template>
  <section class="rail stack" :aria-label="t('sheet.summary')">
    <div class="stack tight">
      <h2>{{ t('sheet.budgets') }}</h2>
      <BudgetMeter label="KP" :budget="sheet.budgets.kp" />
      <BudgetMeter :label="t('sheet.primerKp')" :budget="sheet.budgets.primerKp" :limit="primerLimit(sheet.budgets)" />
      <BudgetMeter :label="t('sheet.attributePoints')" :budget="sheet.budgets.attributePoints" />
      <BudgetMeter label="HM" :budget="sheet.budgets.hm" />
      <BudgetMeter label="CM" :budget="sheet.budgets.cm" />
    </div>
    <div class="stack tight">
      <h2>{{ t('play.now') }}</h2>
      <p class="clip small muted">{{ inHand }}</p>
      <div class="key-values">
        <StatValue label="ÉP" :of="remainingEp(sheet)" />
        <StatValue
          v-for="value in ['ke', 'te', 've'] as const"
          :key="value"
          :label="t(`game.${value}`)"
          :owner="t('play.inHand')"
          :of="stance[value]"
        />
        <StatValue label="Aura" :of="sheet.magic.aura" />
      </div>
      <p v-for="(values, index) in rangedWeapons(sheet.weapons)" :key="index" class="row">
        <span class="grow clip">{{ values.label }}</span>
        <span class="caption">CÉ</span>
        <b>
          <ExplainedValue :label="`${values.label} CÉ`" :of="woundedFigures(sheet, values).ce ?? values.equipped.ce" />
        </b>
      </p>
      <p class="key-values small muted">
        <span>{{ t('combat.base') }}</span>
        <span v-for="value in ['ke', 'te', 've', 'ce'] as const" :key="value">
          {{ t(`game.${value}`) }}
          <ExplainedValue :label="`${t('combat.base')} ${t(`game.${value}`)}`" :of="sheet.base[value]" />
        </span>
      </p>
    </div>
    <ProblemList />
  </section>
</template>

<style scoped>
.rail {
  contain: strict;
  gap: 1.1rem;
  padding: 1rem 0.9rem;
  overflow-y: auto;
  border-left: 1px solid var(--line);
  background: var(--surface);
}

/* Each part is painted again only when it changes. */
.rail > * {
  isolation: isolate;
}

.rail :deep(h2) {
  font-size: 1.08rem;
}

.key-values {
  display: flex;
  justify-content: space-between;
}
</style>
