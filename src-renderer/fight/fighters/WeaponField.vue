<script setup lang="ts">
// What a fighter uses: it decides the KÉ, the attacks, and whether an attack is a blow or a shot.
import { computed } from 'vue'
import { referenceTo, weaponAt } from '@shared/game/character/weapon-reference'
import { SPELL } from '@shared/game/fight/state/fight-state'
import { setUpFighter } from '@shared/game/fight/turns/conditions'
import { BARE_HANDS_KEY, profileOf } from '@shared/game/fight/state/combat-profile'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import { weaponOptions } from '../../table/shot/weapon-options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../fight'

const { row } = defineProps<{ row: FighterRowView }>()
const fight = useFight()

const sheet = computed(() => fight.context.sheetOf(row.state.character))
const usual = computed(() => sheet.value && profileOf(sheet.value))
/** Two weapons have no key: they are what the sheet has in hand. */
const pair = computed(() => (usual.value?.held[1] ? usual.value.label : undefined))
const usualKey = computed(() => (usual.value && !pair.value ? referenceTo(usual.value.held[0].entry) : ''))

const weapons = computed(() => sheet.value?.weapons ?? [])
const options = computed(() => [
  ...(pair.value ? [{ value: '', label: pair.value, isMelee: true }] : []),
  ...weaponOptions(weapons.value).map((option, index) => ({
    ...option,
    isMelee: weapons.value[index]?.kind === 'melee',
  })),
  ...(weaponAt(weapons.value, BARE_HANDS_KEY)
    ? []
    : [{ value: BARE_HANDS_KEY, label: t('fight.bareHands'), isMelee: true }]),
  ...(sheet.value?.magic.casting ? [{ value: SPELL, label: t('fight.spell'), isMelee: false }] : []),
])
const current = computed(() => {
  const chosen = row.state.opensWith ?? row.state.weapon
  const listed = weaponAt(weapons.value, chosen)
  return listed
    ? referenceTo(listed.entry)
    : (options.value.find(({ value }) => value === chosen)?.value ?? usualKey.value)
})

function take(key: string): void {
  const { isMelee, label } = options.value.find(({ value }) => value === key) ?? {}
  const setting = isMelee ? { weapon: key || undefined, opensWith: undefined } : { opensWith: key }
  fight.act((now) => setUpFighter(fight.context, now, row.id, setting), `${row.name}: ${label}`)
}
</script>

<template>
  <SelectField :model-value="current" :label="t('fight.weapon')" :options="options" @update:model-value="take" />
</template>
