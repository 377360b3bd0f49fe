<script setup lang="ts">
import { POISON_SCALES, SPAN_UNITS, type Span } from '@shared/game/poison/schema'
import { t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

defineProps<{ label: string }>()
const span = defineModel<Span>({ required: true })
</script>

<template>
  <div class="row bottom">
    <NumberField
      :model-value="span.amount"
      :label="label"
      :scale="POISON_SCALES.amount"
      @update:model-value="span = { ...span, amount: $event }"
    />
    <SelectField
      bare
      :model-value="span.unit"
      :label="t('poison.unitOf', { label })"
      :options="optionsOf(SPAN_UNITS, (unit) => t(`poison.${unit}`))"
      @update:model-value="span = { ...span, unit: $event }"
    />
  </div>
</template>
