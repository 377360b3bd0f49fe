<script setup lang="ts">
import { keysOf } from '@shared/core/keys'
import { BOOK_OPTIONS, BOW_HOLD_OPTIONS, SKILL_COST_OPTIONS, type Options } from '@shared/k100/options'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import type { Option } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import { optionLabel } from './facts'

type Value = Options[keyof Options]

const VALUES: Record<keyof Options, readonly Value[]> = {
  skillCosts: SKILL_COST_OPTIONS,
  untrainedShot: [true, false],
  bowHold: BOW_HOLD_OPTIONS,
  woundsAffectCe: [false, true],
}

const rules = useRules()
const choices = (option: keyof Options): Option<Value>[] =>
  VALUES[option].map((value) => ({
    value,
    label: optionLabel(value),
    hint: value === BOOK_OPTIONS[option] ? t('rules.byDefault') : undefined,
  }))
</script>

<template>
  <div class="columns options">
    <SectionCard v-for="option in keysOf(VALUES)" :key="option" :title="t(`rules.${option}`)">
      <p class="muted">{{ t(`rules.${option}Why`) }}</p>
      <ChoiceGroup
        bare
        :model-value="rules.houseRules.options[option]"
        :label="t(`rules.${option}`)"
        :options="choices(option)"
        @update:model-value="rules.editHouseRules((draft) => Object.assign(draft.options, { [option]: $event }))"
      />
    </SectionCard>
  </div>
</template>

<style scoped>
.options {
  --column: 30rem;
}
</style>
