<script setup lang="ts">
import { computed } from 'vue'
import { HANDS, putInHand } from '@shared/game/melee/hands'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import MeleeFigures from './MeleeFigures.vue'
import { damageLabel, pairNote } from './weapon-labels'

const { character, sheet, edit } = useSheet()

const options = computed(() => [
  { value: -1, label: t('app.none') },
  ...sheet.value.weapons.flatMap(({ kind, label }, value) => (kind === 'melee' ? [{ value, label }] : [])),
])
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
        @update:model-value="edit((draft) => putInHand(draft, hand, $event))"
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
    <p v-else class="small muted">{{ t('combat.pairHint') }}</p>
    <FieldProblems field="two-weapons" />
  </SectionCard>
</template>
