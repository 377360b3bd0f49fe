<script setup lang="ts">
import { keysOf } from '@shared/core/keys'
import type { Phrase } from '@shared/core/phrase'
import { SHOOTER_MOTIONS, TARGET_MOTIONS, TARGET_SIZES, VISIBILITIES, WINDS } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import { CONDITION_ROWS } from '@shared/game/table-rows'
import { say, signed, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useShot } from './shot'

defineProps<{ szorzo: number }>()
const shot = useShot()

const rows = <Row extends string>(amounts: Record<Row, number>, names: Record<Row, Phrase>): Option<Row>[] =>
  keysOf(amounts).map((value) => ({
    value,
    label: say(names[value]),
    hint: amounts[value] === 0 ? undefined : signed(amounts[value]),
  }))
</script>

<template>
  <div v-if="shot.szorzo === undefined" class="fields conditions">
    <SelectField
      v-model="shot.conditions.motion"
      :label="t('shot.motion')"
      :options="rows(TARGET_MOTIONS, CONDITION_ROWS['target-motion'])"
    />
    <SelectField
      v-model="shot.conditions.size"
      :label="t('shot.size')"
      :options="rows(TARGET_SIZES, CONDITION_ROWS['target-size'])"
    />
    <SelectField
      v-model="shot.conditions.visibility"
      :label="t('shot.visibility')"
      :options="rows(VISIBILITIES, CONDITION_ROWS.visibility)"
    />
    <SelectField
      v-model="shot.conditions.shooterMotion"
      :label="t('shot.shooterMotion')"
      :options="rows(SHOOTER_MOTIONS, CONDITION_ROWS['shooter-motion'])"
    />
    <SelectField v-model="shot.conditions.wind" :label="t('shot.wind')" :options="rows(WINDS, CONDITION_ROWS.wind)" />
    <TickBox v-model="shot.conditions.dusk" :label="t('shot.dusk')" />
  </div>
  <div class="row bottom">
    <NumberField v-if="shot.szorzo !== undefined" v-model="shot.szorzo" label="Szorzó" :scale="SCALES.modifier" />
    <TickBox
      class="small"
      :model-value="shot.szorzo !== undefined"
      :label="t('shot.ownSzorzo')"
      @update:model-value="shot.szorzo = $event ? szorzo : undefined"
    />
  </div>
</template>

<style scoped>
.conditions {
  --field: 9rem;
}
</style>
