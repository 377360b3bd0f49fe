<script setup lang="ts">
// The ways of shooting that change the aim.
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import type { Handling, ShotTechnique, Shooter } from '@shared/game/ranged/shot'
import { SCALES } from '@shared/game/scales'
import { TABLE_ROWS } from '@shared/game/table-rows'
import { isSeat } from '../../app/bridge'
import { say, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import AdvantageField from '../dice/AdvantageField.vue'
import { useShot } from './shot'

const SWITCHES = ['unfamiliar', 'pairedThrow', 'unsuited', 'ricochet', 'raging'] as const

/** A player has no field for what is in `setByKm`. */
const { shooter, setByKm = {} } = defineProps<{ shooter: Shooter; setByKm?: Handling }>()
const shots = computed(() => shooter.rules.edition.shots)
const arises = (knack: ShotTechnique): boolean =>
  !setByKm[knack] && (Boolean(handling.value[knack]) || shots.value.knacks[knack]?.(shooter) === true)
const handling = computed(() => useShot().setup.handling)

const penalty = computed(() => -(shots.value.unfamiliar?.[shooter.values.weapon.type] ?? 0))
const gaits = computed(() =>
  optionsOf([undefined, ...keysOf(shots.value.riding.gaits)], (gait) =>
    gait ? say(TABLE_ROWS.riding[gait]) : t('shot.onFoot'),
  ),
)
</script>

<template>
  <div class="row wrap bottom">
    <NumberField
      v-if="!setByKm.aimRounds"
      :model-value="handling.aimRounds ?? 0"
      :label="t('shot.aimRounds')"
      :scale="SCALES.aimRounds"
      @update:model-value="handling.aimRounds = $event"
    />
    <NumberField
      v-if="!isSeat"
      :model-value="handling.modifier ?? 0"
      :label="t('shot.modifier')"
      :scale="SCALES.modifier"
      @update:model-value="handling.modifier = $event"
    />
    <SelectField v-if="!setByKm.gait" v-model="handling.gait" :label="t('shot.riding')" :options="gaits" />
  </div>
  <div class="row wrap">
    <TickBox v-if="!setByKm.snap" v-model="handling.snap" :label="say(shooter.rules.edition.hints.snap)" />
    <TickBox
      v-if="arises('practice')"
      :model-value="Boolean(handling.practice)"
      :label="t('shot.practised')"
      @update:model-value="handling.practice = $event ? SCALES.practice.min : 0"
    />
    <TickBox
      v-for="knack in SWITCHES.filter(arises)"
      :key="knack"
      v-model="handling[knack]"
      :label="t(`shot.${knack}`)"
    />
  </div>
  <AdvantageField v-if="!isSeat" v-model="handling.advantage" :label="t('check.advantage')" />
  <div v-if="handling.practice || (handling.unfamiliar && penalty > 0)" class="row wrap bottom">
    <NumberField
      v-if="handling.practice"
      v-model="handling.practice"
      :label="t('shot.practice')"
      :scale="SCALES.practice"
    />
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
