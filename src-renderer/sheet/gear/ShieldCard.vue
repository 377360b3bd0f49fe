<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf, keysOf } from '@shared/core/keys'
import { SHIELDS, SHIELD_PLACES } from '@shared/game/catalog/armoury'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import HandOverButton from './HandOverButton.vue'
import { shieldTakenOff } from './taken-off'

const { character, sheet, edit } = useSheet()

const sizes = computed(() =>
  optionsOf([undefined, ...keysOf(SHIELDS)], (size) => (size ? SHIELDS[size].name : t('app.none'))),
)
const LABELS = {
  ve: 'game.ve',
  te: 'game.te',
  skill: 'combat.onSkillChecks',
  attribute: 'combat.onAttributeChecks',
} as const
const figures = computed(() =>
  entriesOf(sheet.value.rules.edition.arms.shield(sheet.value)).map(([key, of]) => ({ label: t(LABELS[key]), of })),
)

function setSize(size: keyof typeof SHIELDS | undefined): void {
  const { id, shield = shieldTakenOff.get(id) } = character.value
  shieldTakenOff.set(id, shield)
  edit((draft) => (draft.shield = size && { place: 'hand', ...shield, size }))
}
</script>

<template>
  <SectionCard :title="t('combat.shield')" data-field="shield">
    <template v-if="character.shield" #aside>
      <HandOverButton :place="{ kind: 'shield' }" :name="SHIELDS[character.shield.size].name" />
    </template>
    <div class="row wrap bottom">
      <SelectField
        :model-value="character.shield?.size"
        :label="t('combat.shieldSize')"
        :options="sizes"
        @update:model-value="setSize"
      />
      <template v-if="character.shield">
        <ChoiceGroup
          :model-value="character.shield.place"
          :label="t('combat.carried')"
          :options="optionsOf(SHIELD_PLACES, (place) => t(`combat.${place}`))"
          @update:model-value="edit((draft) => Object.assign(draft.shield ?? {}, { place: $event }))"
        />
        <span class="grow" />
        <StatValue
          v-for="figure in figures"
          :key="figure.label"
          v-bind="figure"
          with-sign
          :owner="t('combat.shield')"
        />
      </template>
    </div>
    <FieldProblems field="shield" />
  </SectionCard>
</template>

<style scoped>
@container tab (width < 34rem) {
  span.grow {
    flex-basis: 100%;
  }
}
</style>
