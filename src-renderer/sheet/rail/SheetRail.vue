<script setup lang="ts">
import { computed } from 'vue'
import { primerLimit } from '@shared/game/character/budgets'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import { useSheet } from '../open-sheet'
import BudgetMeter from './BudgetMeter.vue'
import PlayedValues from './PlayedValues.vue'
import ProblemList from './ProblemList.vue'
import SeatHelp from './SeatHelp.vue'

const emit = defineEmits<{ jump: [] }>()
const { sheet } = useSheet()
const budgets = computed(() => sheet.value.budgets)
</script>

<template>
  <section class="rail stack" :aria-label="t('sheet.summary')">
    <div class="stack tight">
      <h2>{{ t('sheet.budgets') }}</h2>
      <BudgetMeter label="KP" :budget="budgets.kp" />
      <BudgetMeter :label="t('sheet.primerKp')" :budget="budgets.primerKp" :limit="primerLimit(budgets)" />
      <BudgetMeter :label="t('sheet.attributePoints')" :budget="budgets.attributePoints" />
      <BudgetMeter label="HM" :budget="budgets.hm" />
      <BudgetMeter label="CM" :budget="budgets.cm" />
    </div>
    <SeatHelp v-if="isSeat" />
    <PlayedValues class="values" />
    <ProblemList @jump="emit('jump')" />
  </section>
</template>

<style scoped>
.rail {
  gap: 1.1rem;
  padding: 1rem 0.9rem;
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

@container builder (width < 56rem) {
  .rail {
    border-left: 0;
  }

  .values {
    order: 1;
  }
}
</style>
