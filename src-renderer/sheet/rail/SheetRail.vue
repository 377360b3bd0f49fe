<script setup lang="ts">
import { primerLimit } from '@shared/game/character/budgets'
import { rangedWeapons } from '@shared/game/sheet'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import StatValue from '../../ui/StatValue.vue'
import { useSheet } from '../open-sheet'
import BudgetMeter from './BudgetMeter.vue'
import ProblemList from './ProblemList.vue'

const { sheet } = useSheet()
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
      <h2>{{ t('sheet.keyValues') }}</h2>
      <div class="key-values">
        <StatValue label="ÉP" :of="sheet.life.ep" />
        <StatValue
          v-for="value in ['ke', 'te', 've', 'ce'] as const"
          :key="value"
          :label="t(`game.${value}`)"
          :owner="t('combat.base')"
          :of="sheet.base[value]"
        />
        <StatValue label="Aura" :of="sheet.magic.aura" />
      </div>
      <p v-for="({ weapon, bare }, index) in rangedWeapons(sheet.weapons)" :key="index" class="row">
        <span class="grow clip">{{ weapon.name }}</span>
        <span class="caption">CÉ</span>
        <b><ExplainedValue :label="`${weapon.name} CÉ`" :of="bare.ce" /></b>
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

.rail :deep(h2) {
  font-size: 1.08rem;
}

.key-values {
  display: flex;
  justify-content: space-between;
}
</style>
