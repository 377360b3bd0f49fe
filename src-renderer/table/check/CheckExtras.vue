<script setup lang="ts">
// The less common turns of a check.
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { furtherTarget } from '@shared/game/checks/setup-changes'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useCheck } from '../check'
import { choiceOf, skillOptions } from '../skill-options'
import CheckKinds from './CheckKinds.vue'

const check = useCheck()
const rules = useRules()
const setup = computed(() => check.setup)
const further = computed(() => setup.value.then ?? [])
const isSkill = computed(() => check.kind === 'skill')

const attributesOr = (none: string, taken: AttributeId[]): Option<AttributeId | undefined>[] =>
  optionsOf([undefined, ...ATTRIBUTES.filter((id) => !taken.includes(id))], (id) => (id ? ATTRIBUTE_NAMES[id] : none))

/** Each further attribute of the mean, and an empty place for one more. */
const meanPlaces = computed(() =>
  Array.from({ length: Math.min(setup.value.attributes.length, 3) }, (_, index) => index + 1),
)
const setMean = (place: number, id: AttributeId | undefined): void =>
  check.change({ attributes: setup.value.attributes.toSpliced(place, 1, ...(id ? [id] : [])) })

const addRoll = (): void => check.change({ then: [...further.value, furtherTarget(setup.value.target, isSkill.value)] })
</script>

<template>
  <div v-if="isSkill" class="row">
    <NumberField
      :model-value="setup.vallalas ?? 0"
      label="Vállalás"
      :scale="SCALES.vallalas"
      @update:model-value="check.change({ vallalas: $event })"
    />
  </div>
  <CheckKinds :side="setup" @change="check.change" />
  <SelectField
    v-if="setup.opposing && rules.edition.checks.series.length > 0"
    :model-value="setup.series"
    :label="t('check.series')"
    :options="
      optionsOf([undefined, ...rules.edition.checks.series], (count) =>
        count ? t('check.bestOfSeries', { count }) : t('check.oneContest'),
      )
    "
    @update:model-value="check.change({ series: $event })"
  />
  <div v-if="!setup.opposing" class="row wrap bottom">
    <div v-for="(target, index) in further" :key="index" class="row bottom further">
      <NumberField
        :model-value="target"
        :label="t('check.rollN', { roll: index + 2 })"
        :scale="SCALES.target"
        @update:model-value="check.change({ then: further.with(index, $event) })"
      />
      <IconButton
        :icon="X"
        :label="t('app.remove', { name: t('check.rollN', { roll: index + 2 }) })"
        @click="check.change({ then: further.toSpliced(index, 1) })"
      />
    </div>
    <button type="button" class="button" @click="addRoll">
      <Plus />
      {{ t('check.addRoll') }}
    </button>
    <SelectField
      v-if="further.length > 0"
      :model-value="setup.secondAttribute"
      :label="t('check.combined')"
      :options="attributesOr(t('check.sameAttribute'), [])"
      @update:model-value="check.change({ secondAttribute: $event })"
    />
  </div>
  <div class="row wrap bottom">
    <SelectField
      v-for="place in meanPlaces"
      :key="place"
      :model-value="setup.attributes[place]"
      :label="t(place === 1 ? 'check.meanWith' : 'check.andWith')"
      :options="attributesOr(t('app.none'), setup.attributes.toSpliced(place, 1))"
      @update:model-value="setMean(place, $event)"
    />
    <div v-if="isSkill" class="row grow further">
      <TypeAhead
        class="grow"
        :label="t('check.substitute', { word: rules.hint('substitute') })"
        :current="setup.substitute && `${rules.hint('substitute')}: ${fullName(setup.substitute)}`"
        :options="() => skillOptions(false)"
        @pick="check.change({ substitute: choiceOf($event) })"
      />
      <IconButton
        v-if="setup.substitute"
        :icon="X"
        :label="t('app.remove', { name: rules.hint('substitute') })"
        @click="check.change({ substitute: undefined })"
      />
    </div>
  </div>
</template>

<style scoped>
.further {
  gap: 0;
}

.further.grow {
  min-width: 12rem;
}
</style>
