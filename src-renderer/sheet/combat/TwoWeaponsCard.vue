<script setup lang="ts">
import type { WeaponEntry } from '@shared/game/character/schema'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import { steady } from '../../ui/steady'
import FieldProblems from '../FieldProblems.vue'
import { damageLabel, pairNote } from '../labels'
import { useSheet } from '../open-sheet'
import MeleeFigures from './MeleeFigures.vue'

type Hand = NonNullable<WeaponEntry['hand']>
const HANDS: Hand[] = ['main', 'off']

const { character, sheet, edit } = useSheet()

const options = steady(() => [
  { value: -1, label: t('app.none') },
  ...sheet.value.weapons.flatMap(({ kind, weapon }, value) =>
    kind === 'melee' ? [{ value, label: weapon.name }] : [],
  ),
])

/** Putting the same weapon in both hands gets the character a second one. */
function hold(hand: Hand, index: number): void {
  edit(({ weapons }) => {
    for (const weapon of weapons) if (weapon.hand === hand) delete weapon.hand
    const chosen = weapons[index]
    if (!chosen) return
    const twin = weapons.find(({ id, kind, hand: held }) => id === chosen.id && kind === chosen.kind && !held)
    const free = chosen.hand ? twin : chosen
    if (free) free.hand = hand
    else weapons.push({ ...chosen, hand })
  })
}
</script>

<template>
  <SectionCard :title="t('combat.twoWeapons')" data-field="two-weapons">
    <div class="row wrap bottom">
      <SelectField
        v-for="hand in HANDS"
        :key="hand"
        :model-value="character.weapons.findIndex((weapon) => weapon.hand === hand)"
        :label="t(`combat.${hand}Hand`)"
        :options="options"
        @update:model-value="hold(hand, $event)"
      />
      <span class="grow" />
      <div v-if="sheet.twoWeapons" class="stats">
        <MeleeFigures :name="t('combat.twoWeapons')" :equipped="sheet.twoWeapons.equipped" />
        <StatValue :label="t('game.attacks')" :owner="t('combat.twoWeapons')" :of="sheet.twoWeapons.attacks" />
        <StatValue label="Harckeret" :owner="t('combat.twoWeapons')" :of="sheet.twoWeapons.harckeret" />
        <StatValue
          v-if="sheet.twoWeapons.sp"
          label="SP"
          :owner="t('combat.twoWeapons')"
          :of="sheet.twoWeapons.sp"
          :text="damageLabel(sheet.twoWeapons)"
        />
      </div>
    </div>
    <p v-if="sheet.twoWeapons" class="small muted">{{ pairNote(sheet.twoWeapons) }}</p>
    <FieldProblems field="two-weapons" />
  </SectionCard>
</template>
