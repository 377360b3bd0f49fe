<script setup lang="ts">
import { keysOf } from '@shared/core/keys'
import { SZORZO_TABLES, type Conditions } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../../app/bridge'
import { useRules } from '../../app/rules'
import { signed, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useShot } from './shot'
import { szorzoOptions } from './szorzo-options'

/** A player has no field for what is in `setByKm`. */
const { setByKm = {} } = defineProps<{ szorzo: number; setByKm?: Partial<Conditions> }>()
const shot = useShot().setup

const { rows } = useRules().edition.shots
</script>

<template>
  <div v-if="shot.szorzo === undefined" class="fields conditions">
    <SelectField
      v-for="table in keysOf(SZORZO_TABLES).filter((each) => !(each in setByKm))"
      :key="table"
      :model-value="shot.conditions[table]"
      :label="t(`shot.${table}`)"
      :options="szorzoOptions(table)"
      @update:model-value="Object.assign(shot.conditions, { [table]: $event })"
    />
    <TickBox
      v-if="!('dusk' in setByKm)"
      v-model="shot.conditions.dusk"
      :label="t('shot.dusk', { amount: signed(rows.dusk) })"
    />
  </div>
  <div v-if="!isSeat" class="row bottom">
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
  --field: 8rem;
}
</style>
