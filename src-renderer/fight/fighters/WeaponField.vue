<script setup lang="ts">
// What a fighter uses: it decides the KÉ, the attacks, and whether an attack is a blow or a shot.
import { computed } from 'vue'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import { setUpFighter } from '@shared/game/fight/turns/conditions'
import { setupWithWeapon, weaponKeyInUse } from '@shared/game/fight/turns/weapon-choice'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { describeWeaponChoices } from '@shared/wording/fight-commands'
import { language, t } from '../../locales/index'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../fight'

const { row } = defineProps<{ row: FighterRowView }>()
const fight = useFight()

const sheet = computed(() => sheetOfFighter(fight.context, row.state))
const options = computed(() => (sheet.value ? describeWeaponChoices(sheet.value, language.value) : []))
const current = computed(() => (sheet.value ? weaponKeyInUse(sheet.value, row.state) : ''))

function take(key: string): void {
  if (!sheet.value) return
  const setting = setupWithWeapon(sheet.value, key)
  const { label } = options.value.find(({ value }) => value === key) ?? {}
  fight.act((now) => setUpFighter(fight.context, now, row.id, setting), `${row.name}: ${label}`)
}
</script>

<template>
  <SelectField :model-value="current" :label="t('fight.weapon')" :options="options" @update:model-value="take" />
</template>
