<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import { addUp } from '@shared/game/terms'
import { SHIELDS, SHIELD_PLACES } from '@shared/k100/catalog/armour'
import { shieldHindrance } from '@shared/k100/checks/hindrances'
import { shieldTerm } from '@shared/k100/melee/style'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()

const sizes = computed(() =>
  optionsOf([undefined, ...keysOf(SHIELDS)], (size) => (size ? SHIELDS[size].name : t('app.none'))),
)
const figures = computed(() => [
  { label: 'VÉ', of: addUp([shieldTerm(character.value, 've', false)]) },
  { label: 'TÉ', of: addUp([shieldTerm(character.value, 'te', false)]) },
  { label: t('combat.onSkillChecks'), of: addUp([shieldHindrance(character.value, 'skill')]) },
  { label: t('combat.onAttributeChecks'), of: addUp([shieldHindrance(character.value, 'attribute')]) },
])
</script>

<template>
  <SectionCard :title="t('combat.shield')" data-field="shield">
    <div class="row wrap bottom">
      <SelectField
        :model-value="character.shield?.size"
        :label="t('combat.shieldSize')"
        :options="sizes"
        @update:model-value="
          edit((draft) => (draft.shield = $event && { place: 'hand', ...draft.shield, size: $event }))
        "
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
