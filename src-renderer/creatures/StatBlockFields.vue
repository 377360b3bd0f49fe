<script setup lang="ts">
import type { StatBlock } from '@shared/game/creatures/schema'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { COMBAT_VALUES } from './labels'

const SIZES = [1, 2, 3, 4, 5, 6, 7] as const

defineProps<{ block: StatBlock }>()
const emit = defineEmits<{ change: [changes: Partial<StatBlock>] }>()
const set = (changes: Partial<StatBlock>): void => emit('change', changes)
</script>

<template>
  <div class="stack tight">
    <div class="row wrap bottom">
      <NumberField
        v-for="value in COMBAT_VALUES"
        :key="value"
        :model-value="block[value]"
        :label="t(`game.${value}`)"
        :scale="SCALES.modifier"
        @update:model-value="set({ [value]: $event })"
      />
      <NumberField
        :model-value="block.ep"
        label="ÉP"
        :scale="SCALES.creatureEp"
        @update:model-value="set({ ep: $event })"
      />
      <NumberField
        :model-value="block.sfe"
        label="SFÉ"
        :scale="SCALES.sfe"
        @update:model-value="set({ sfe: $event })"
      />
      <SelectField
        :model-value="block.size"
        :label="t('creatures.size')"
        :options="optionsOf(SIZES, (size) => t(`creatures.size${size}`))"
        @update:model-value="set({ size: $event })"
      />
      <TickBox
        :model-value="block.undead"
        :label="t('creatures.undead')"
        @update:model-value="set({ undead: $event || undefined })"
      />
    </div>
    <p class="small muted">{{ t('creatures.valuesHint') }}</p>
  </div>
</template>
