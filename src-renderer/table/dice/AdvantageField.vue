<script setup lang="ts">
// The steps of Előny or Hátrány that the KM gives, in an edition that has them.
import { computed } from 'vue'
import { SCALES } from '@shared/game/scales'
import { describeAdvantage } from '@shared/wording/terms'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'

defineProps<{ label: string }>()
const advantage = defineModel<number>()
const rules = useRules()
const { min, max } = SCALES.advantage
const steps = Array.from({ length: max - min + 1 }, (_, index) => min + index)
const options = computed(() =>
  optionsOf(steps, (step) => (step === 0 ? t('check.plainRoll') : describeAdvantage(step))),
)
</script>

<template>
  <ChoiceGroup
    v-if="rules.edition.checks.hasAdvantage"
    bare
    class="small"
    :model-value="advantage ?? 0"
    :label="label"
    :options="options"
    @update:model-value="advantage = $event || undefined"
  />
</template>
