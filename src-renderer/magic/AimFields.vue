<script setup lang="ts">
// What decides an aimed spell's VÉ.
import type { Conditions, SzorzoTable } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import { szorzoOptions } from '../table/shot/szorzo-options'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'

defineProps<{ conditions: Conditions }>()
defineEmits<{ change: [changes: Partial<Conditions>] }>()
const distance = defineModel<number>('distance', { required: true })

const TABLES: SzorzoTable[] = ['motion', 'size', 'visibility']
</script>

<template>
  <NumberField v-model="distance" :label="t('shot.distance')" :scale="SCALES.metres" />
  <div class="conditions">
    <SelectField
      v-for="table in TABLES"
      :key="table"
      :model-value="conditions[table]"
      :label="t(`shot.${table}`)"
      :options="szorzoOptions(table)"
      @update:model-value="$emit('change', { [table]: $event })"
    />
  </div>
</template>

<style scoped>
.conditions {
  display: grid;
  flex: 1 0 20rem;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}
</style>
