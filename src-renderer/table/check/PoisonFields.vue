<script setup lang="ts">
// The poison that is resisted: one of the campaign's, or only an Erősség.
import { POISON_SCALES } from '@shared/game/poison/schema'
import { t } from '../../locales/index'
import { allPoisons, poisonOptions } from '../../poison/poisons'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCheck } from '../check'

const check = useCheck()
const { min, max } = POISON_SCALES.strength
const strengths = optionsOf(
  Array.from({ length: max - min + 1 }, (_, index) => min + index),
  String,
)

function choose(id: string | undefined): void {
  const poison = allPoisons().find((each) => each.id === id)
  check.change(poison ? { poison: { id, name: poison.name }, target: poison.strength } : { poison: {} })
}
</script>

<template>
  <ChoiceGroup
    :model-value="check.setup.target"
    :label="t('poison.strength')"
    :options="strengths"
    @update:model-value="check.change({ target: $event })"
  />
  <SelectField
    :model-value="check.setup.poison?.id"
    :label="t('poison.poison')"
    :options="[{ value: undefined, label: t('check.unnamedPoison') }, ...poisonOptions()]"
    @update:model-value="choose"
  />
</template>
