<script setup lang="ts">
import { computed } from 'vue'
import type { FortelyGroup } from '@shared/k100/catalog/vocabulary'
import { COMBAT_GROUPS } from '@shared/k100/character/kp'
import { fortelyOf } from '@shared/k100/rulebook'
import { t } from '../../locales'
import SectionCard from '../../ui/SectionCard.vue'
import BudgetChip from '../BudgetChip.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import FortelyRow from './FortelyRow.vue'
import OfferPicker from './OfferPicker.vue'
import { customFortelyOffers, fortelyOffers } from './offers'
import PriceTag from './PriceTag.vue'
import { rowsOf } from './rows'

const SECTIONS: FortelyGroup[][] = [
  COMBAT_GROUPS,
  ['altalanos', 'erzek'],
  ['szabad'],
  ['misztikus', 'magiamodszer'],
  ['hatrany'],
  ['kiemelt'],
]

const { character, sheet, jumpTo } = useSheet()

const masteries = computed(() => sheet.value.purchases.combat.filter(({ kind }) => kind === 'mesterfegyver'))
const sections = computed(() => {
  const rows = rowsOf(character.value.fortelyok)
  return SECTIONS.map((groups) => ({
    group: groups[0] ?? 'altalanos',
    rows: rows.filter(({ entry }) => groups.includes(fortelyOf(sheet.value.rules, entry).group)),
  })).filter(
    ({ group, rows }) =>
      rows.length > 0 || group === 'szabad' || group === 'kiemelt' || (group === 'harci' && masteries.value.length > 0),
  )
})
</script>

<template>
  <OfferPicker
    field="fortelyok"
    :label="t('sheet.addFortely')"
    :offers="fortelyOffers"
    :custom-offers="customFortelyOffers"
  >
    <FieldProblems field="fortelyok" />
    <div class="columns groups">
      <SectionCard v-for="{ group, rows } in sections" :key="group" :title="t(`game.${group}`)" :data-field="group">
        <template #aside>
          <BudgetChip v-if="group === 'szabad'" soft :label="t('sheet.freeSzabad')" :budget="sheet.budgets.szabad" />
          <template v-if="group === 'kiemelt'">
            <BudgetChip label="Kultúrkör" :budget="sheet.budgets.kulturkor" />
            <BudgetChip label="Helyismeret" :budget="sheet.budgets.helyismeret" />
            <BudgetChip :label="t('sheet.languagePoints')" :budget="sheet.budgets.languages" />
          </template>
        </template>
        <ul v-if="rows.length > 0 || group === 'harci'" class="rows">
          <FortelyRow v-for="row in rows" :key="row.index" v-bind="row" />
          <li v-for="purchase in group === 'harci' ? masteries : []" :key="purchase.id" class="row">
            <b class="grow">{{ purchase.name }}</b>
            <button type="button" class="link" @click="jumpTo('weapons')">
              {{ t('game.fokN', { fok: purchase.value }) }}
            </button>
            <PriceTag :purchase="purchase" />
          </li>
        </ul>
        <p v-else class="muted">{{ t(group === 'szabad' ? 'sheet.noSzabad' : 'sheet.noKiemelt') }}</p>
        <FieldProblems :field="group" />
      </SectionCard>
    </div>
  </OfferPicker>
</template>

<style scoped>
.groups {
  --column: 32rem;
}
</style>
