<script setup lang="ts">
import type { OptionValue, RuleOption } from '@shared/game/options'
import { useRules } from '../app/rules'
import { say, t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import type { Option } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'

const rules = useRules()
const choicesOf = ({ choices }: RuleOption): Option<OptionValue | undefined>[] =>
  choices.map(({ value, label }, index) => ({
    value,
    label: say(label),
    hint: index === 0 ? t('rules.byDefault') : undefined,
  }))
</script>

<template>
  <div class="columns options">
    <SectionCard v-for="(option, key) in rules.edition.options" :key="key" :title="say(option.name)">
      <p class="muted">{{ say(option.why) }}</p>
      <ChoiceGroup
        bare
        :model-value="rules.houseRules.options[key]"
        :label="say(option.name)"
        :options="choicesOf(option)"
        @update:model-value="rules.editHouseRules((draft) => Object.assign(draft.options, { [key]: $event }))"
      />
    </SectionCard>
  </div>
</template>

<style scoped>
.options {
  --column: 30rem;
}
</style>
