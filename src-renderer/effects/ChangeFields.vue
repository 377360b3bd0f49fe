<script setup lang="ts">
// What the KM's own effect does: an amount or steps of Előny, on a value or a kind of roll.
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Change, Target } from '@shared/game/effects/vocabulary'
import type { Rulebook } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { NUMBER_TARGETS, describeTarget } from '@shared/wording/effects'
import { language, t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'

/** No die is rolled for these. */
const WITHOUT_ROLL: Target[] = ['ve', 'sfe', 'attacks', 'magicResistance']

type Place = Pick<Change, 'target' | 'skill' | 'attribute'>

const { rules } = defineProps<{ rules: Rulebook }>()
const changes = defineModel<Change[]>({ required: true })

const keyOf = ({ target, skill, attribute }: Place): string => [target, skill, attribute].join('/')
const options = computed(() => {
  const option = (
    place: Place,
    label: string,
    group?: string,
  ): { place: Place; value: string; label: string; group?: string } => ({
    place,
    value: keyOf(place),
    label,
    group,
  })
  return [
    ...NUMBER_TARGETS.map((target) => option({ target }, describeTarget(target, language.value))),
    ...ATTRIBUTES.map((attribute) =>
      option({ target: 'attributeCheck', attribute }, ATTRIBUTE_NAMES[attribute], t('effects.oneAttribute')),
    ),
    ...rules.skills.all
      .filter(({ rollable }) => rollable)
      .sort(byName)
      .map(({ id, name }) => option({ target: 'skillCheck', skill: id }, name, t('effects.oneSkill'))),
  ]
})

const takesSteps = (target: Target): boolean => rules.edition.checks.hasAdvantage && !WITHOUT_ROLL.includes(target)

function set(index: number, change: Change): void {
  changes.value = changes.value.with(index, change)
}

function move(index: number, { amount, steps }: Change, key: string): void {
  const place = options.value.find(({ value }) => value === key)?.place
  if (place) set(index, { ...place, amount, steps: takesSteps(place.target) ? steps : undefined })
}
</script>

<template>
  <div v-for="(change, index) in changes" :key="index" class="row bottom">
    <SelectField
      class="grow"
      :model-value="keyOf(change)"
      :label="t('effects.target')"
      :options="options"
      @update:model-value="move(index, change, $event)"
    />
    <NumberField
      :model-value="change.amount ?? 0"
      :label="t('effects.amount')"
      :scale="SCALES.modifier"
      @update:model-value="set(index, { ...change, amount: $event || undefined })"
    />
    <NumberField
      v-if="takesSteps(change.target)"
      :model-value="change.steps ?? 0"
      :label="t('effects.steps')"
      :scale="SCALES.advantage"
      @update:model-value="set(index, { ...change, steps: $event || undefined })"
    />
    <IconButton
      v-if="changes.length > 1"
      :icon="X"
      :label="t('app.remove', { name: `${index + 1}.` })"
      @click="changes = changes.toSpliced(index, 1)"
    />
  </div>
  <p>
    <button type="button" class="button compact quiet" @click="changes = [...changes, { target: 'te' }]">
      <Plus />
      {{ t('effects.addChange') }}
    </button>
  </p>
</template>
