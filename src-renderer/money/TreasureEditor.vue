<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Gear } from '@shared/game/money/gear'
import type { Treasure } from '@shared/game/money/schema'
import { gearIn, treasureOf } from '@shared/game/money/treasure'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import GearFields from './GearFields.vue'
import GearPicker from './GearPicker.vue'
import MoneyFields from './MoneyFields.vue'

const treasure = defineModel<Treasure>({ required: true })
const rules = useRules()
const gear = computed({
  get: () => gearIn(treasure.value),
  set: (all: Gear[]) => (treasure.value = { ...treasure.value, ...treasureOf(treasure.value.money, all) }),
})
</script>

<template>
  <div class="stack">
    <div class="row wrap">
      <MoneyFields
        :model-value="treasure.money"
        :scale="SCALES.coinsFound"
        @update:model-value="treasure = { ...treasure, money: $event }"
      />
    </div>
    <ul v-if="gear.length > 0" class="rows">
      <GearFields
        v-for="(each, index) in gear"
        :key="index"
        v-slot="{ nameOfGear }"
        :model-value="each"
        @update:model-value="gear = gear.with(index, $event)"
      >
        <IconButton :icon="X" :label="t('app.remove', { name: nameOfGear })" @click="gear = gear.toSpliced(index, 1)" />
      </GearFields>
    </ul>
    <GearPicker :rules="rules.rulebook" @pick="gear = [...gear, $event]" />
  </div>
</template>
