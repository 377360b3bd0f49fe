<script setup lang="ts">
import { entriesOf, keysOf, requireRow } from '@shared/core/keys'
import type { Phrase } from '@shared/core/phrase'
import { SZORZO_TABLES, type SzorzoTable } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import { TABLE_ROWS } from '@shared/game/table-rows'
import { useRules } from '../../app/rules'
import { say, signed, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useShot } from './shot'

defineProps<{ szorzo: number }>()
const shot = useShot().setup

const { rows } = useRules().edition.shots
function optionsIn(table: SzorzoTable): Option<string>[] {
  const names: Record<string, Phrase> = TABLE_ROWS[SZORZO_TABLES[table]]
  return entriesOf<string, number>(rows[table]).map(([value, amount]) => ({
    value,
    label: say(requireRow(names, value)),
    hint: amount === 0 ? undefined : signed(amount),
  }))
}
</script>

<template>
  <div v-if="shot.szorzo === undefined" class="fields conditions">
    <SelectField
      v-for="table in keysOf(SZORZO_TABLES)"
      :key="table"
      :model-value="shot.conditions[table]"
      :label="t(`shot.${table}`)"
      :options="optionsIn(table)"
      @update:model-value="Object.assign(shot.conditions, { [table]: $event })"
    />
    <TickBox v-model="shot.conditions.dusk" :label="t('shot.dusk', { amount: signed(rows.dusk) })" />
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
