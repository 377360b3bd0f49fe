<script setup lang="ts">
// The rows of 071's table of modifiers.
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import { fokOf, skillLevel } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { SCALES } from '@shared/game/scales'
import { CONDITION_ROWS } from '@shared/game/table-rows'
import { GAITS, PRACTICE, RICOCHET_LEVEL, UNFAMILIAR } from '@shared/k100/ranged/modifiers'
import { say, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useShot } from './shot'

const { values } = defineProps<{ character: Character; values: RangedValues }>()
const { handling } = useShot()

const penalty = computed(() => -UNFAMILIAR[values.weapon.type])
const gaits = computed(() =>
  optionsOf([undefined, ...keysOf(GAITS)], (gait) => (gait ? say(CONDITION_ROWS.riding[gait]) : t('shot.onFoot'))),
)
</script>

<template>
  <div class="row wrap bottom">
    <NumberField
      :model-value="handling.aimRounds ?? 0"
      :label="t('shot.aimRounds')"
      :scale="SCALES.aimRounds"
      @update:model-value="handling.aimRounds = $event"
    />
    <NumberField
      :model-value="handling.modifier ?? 0"
      :label="t('shot.modifier')"
      :scale="SCALES.modifier"
      @update:model-value="handling.modifier = $event"
    />
    <SelectField v-model="handling.gait" :label="t('shot.riding')" :options="gaits" />
  </div>
  <div class="row wrap">
    <TickBox v-model="handling.snap" label="Hirtelen lövés" />
    <TickBox
      :model-value="Boolean(handling.practice)"
      :label="t('shot.practised')"
      @update:model-value="handling.practice = $event ? PRACTICE.min : 0"
    />
    <TickBox v-if="penalty > 0 || handling.unfamiliar" v-model="handling.unfamiliar" :label="t('shot.unfamiliar')" />
    <TickBox
      v-if="values.weapon.type === 'thrown' || handling.pairedThrow"
      v-model="handling.pairedThrow"
      :label="t('shot.paired')"
    />
    <TickBox
      v-if="skillLevel(character, values.weapon.harcmodor) >= RICOCHET_LEVEL || handling.ricochet"
      v-model="handling.ricochet"
      :label="t('shot.ricochet')"
    />
    <TickBox v-if="fokOf(character, 'harci-laz') > 0 || handling.raging" v-model="handling.raging" label="Harci láz" />
  </div>
  <div v-if="handling.practice || (handling.unfamiliar && penalty > 0)" class="row wrap bottom">
    <NumberField v-if="handling.practice" v-model="handling.practice" :label="t('shot.practice')" :scale="PRACTICE" />
    <template v-if="handling.unfamiliar && penalty > 0">
      <NumberField
        :model-value="Math.min(penalty, handling.zeroing ?? 0)"
        :label="t('shot.zeroing')"
        :scale="{ min: 0, max: penalty }"
        @update:model-value="handling.zeroing = $event"
      />
      <button type="button" class="button" @click="handling.zeroing = penalty">{{ t('shot.zeroed') }}</button>
    </template>
  </div>
</template>
