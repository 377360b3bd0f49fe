<script setup lang="ts">
import type { FortelyGroup } from '@shared/game/catalog/vocabulary'
import { COMBAT_GROUPS } from '@shared/game/character/kp'
import { fortelyOf } from '@shared/game/rulebook'
import { t } from '../../locales/index'
import { stableComputed } from '../../ui/stable-computed'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import FortelySection from './FortelySection.vue'
import OfferPicker from './OfferPicker.vue'
import { customFortelyPicks, fortelyPicks } from './offers'
import { knowledgeRowsOf } from './rows'

const SECTIONS: FortelyGroup[][] = [
  COMBAT_GROUPS,
  ['altalanos', 'erzek'],
  ['szabad'],
  ['misztikus', 'magiamodszer', 'metodus'],
  ['hatrany'],
  ['kiemelt'],
]

const { character, sheet, rules } = useSheet()

const sections = stableComputed(() => {
  const rows = knowledgeRowsOf(character.value.fortelyok, sheet.value.purchases.fortelyok)
  const masteries = sheet.value.purchases.combat.filter(({ kind }) => kind === 'mesterfegyver')
  return SECTIONS.map((groups) => ({
    group: groups[0] ?? 'altalanos',
    rows: rows.filter(({ entry }) => groups.includes(fortelyOf(rules.value, entry).group)),
    masteries: groups === COMBAT_GROUPS ? masteries : [],
  })).filter(
    ({ group, rows, masteries }) => rows.length + masteries.length > 0 || group === 'szabad' || group === 'kiemelt',
  )
})
</script>

<template>
  <OfferPicker
    field="fortelyok"
    :label="t('sheet.addFortely')"
    :offers="fortelyPicks"
    :custom-offers="customFortelyPicks"
  >
    <FieldProblems field="fortelyok" />
    <div class="columns groups">
      <FortelySection v-for="section in sections" :key="section.group" v-bind="section" />
    </div>
  </OfferPicker>
</template>

<style scoped>
.groups {
  --column: 32rem;
}
</style>
