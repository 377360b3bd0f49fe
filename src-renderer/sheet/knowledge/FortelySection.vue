<script setup lang="ts">
import { computed } from 'vue'
import type { FortelyGroup } from '@shared/game/catalog/vocabulary'
import type { Purchase } from '@shared/game/character/kp'
import type { FortelyEntry } from '@shared/game/character/schema'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import BudgetChip from '../BudgetChip.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import FortelyRow from './FortelyRow.vue'
import MasteryRow from './MasteryRow.vue'
import type { KnowledgeRow } from './rows'

defineProps<{ group: FortelyGroup; rows: KnowledgeRow<FortelyEntry>[]; masteries: Purchase[] }>()
const { sheet, rules } = useSheet()
const sellsExtraPicks = computed(() => rules.value.edition.tables.sellsExtraPicks)
</script>

<template>
  <SectionCard :title="t(`game.${group}`)" :data-field="group">
    <template #aside>
      <BudgetChip v-if="group === 'szabad'" soft :label="t('sheet.freeSzabad')" :budget="sheet.budgets.szabad" />
      <template v-if="group === 'kiemelt'">
        <BudgetChip :soft="sellsExtraPicks" label="Kultúrkör" :budget="sheet.budgets.kulturkor" />
        <BudgetChip :soft="sellsExtraPicks" label="Helyismeret" :budget="sheet.budgets.helyismeret" />
        <BudgetChip :label="t('sheet.languagePoints')" :budget="sheet.budgets.languages" />
      </template>
    </template>
    <ul v-if="rows.length + masteries.length > 0" class="rows">
      <FortelyRow v-for="row in rows" :key="row.index" v-bind="row" />
      <MasteryRow v-for="purchase in masteries" :key="purchase.id" :purchase="purchase" />
    </ul>
    <p v-else class="muted">{{ t(group === 'szabad' ? 'sheet.noSzabad' : 'sheet.noKiemelt') }}</p>
    <FieldProblems :field="group" />
  </SectionCard>
</template>
