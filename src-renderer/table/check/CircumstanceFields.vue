<script setup lang="ts">
// The modifier tables and the single circumstances that bear on one side of a check.
import { computed } from 'vue'
import { CIRCUMSTANCE_TABLES, type TableId } from '@shared/game/checks/circumstance-tables'
import { offeredTo, withRow, type Circumstance, type CircumstanceRow } from '@shared/game/checks/circumstances'
import { TABLE_ROWS } from '@shared/game/table-rows'
import type { Side } from '@shared/game/table/schema'
import { useRules } from '../../app/rules'
import { say, signed, t } from '../../locales/index'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'

const { side } = defineProps<{ side: Side }>()
const emit = defineEmits<{ change: [circumstances: Circumstance[]] }>()
const rules = useRules()

const offered = computed(() => offeredTo(rules.rulebook, side))
const chosen = computed(() => side.circumstances ?? [])
const chosenOf = (rows: CircumstanceRow[]): Circumstance | undefined =>
  rows.find(({ id }) => chosen.value.includes(id))?.id

function labelOf(table: TableId, [first]: CircumstanceRow[]): string {
  const name = say(CIRCUMSTANCE_TABLES[table].name)
  return first?.to ? t('check.onTarget', { name }) : name
}

function choicesOf(table: TableId, rows: CircumstanceRow[]): Option<Circumstance | undefined>[] {
  const { usual } = CIRCUMSTANCE_TABLES[table]
  const none = usual ? say(usual) : t(rows[0]?.to === 'difficulty' ? 'check.otherRow' : 'check.noRow')
  const choices = rows.map(({ id, amount, to }) => ({
    value: id,
    amount,
    label: `${to === 'difficulty' ? `${amount}:` : signed(amount)} ${say(TABLE_ROWS.circumstance[id])}`,
  }))
  return [{ value: undefined, amount: 0, label: none }, ...choices].sort((first, other) => first.amount - other.amount)
}

const toggle = (id: Circumstance, isOn: boolean): void =>
  emit('change', [...chosen.value.filter((other) => other !== id), ...(isOn ? [id] : [])])
</script>

<template>
  <div v-if="offered.tables.length > 0" class="fields tables small">
    <SelectField
      v-for="{ id, rows } in offered.tables"
      :key="id"
      :class="{ chosen: chosenOf(rows) }"
      :model-value="chosenOf(rows)"
      :label="labelOf(id, rows)"
      :options="choicesOf(id, rows)"
      @update:model-value="emit('change', withRow(rules.rulebook, side, id, $event))"
    />
  </div>
  <div v-if="offered.ticks.length > 0" class="row wrap small ticks">
    <TickBox
      v-for="{ id, amount } in offered.ticks"
      :key="id"
      :model-value="chosen.includes(id)"
      @update:model-value="toggle(id, $event)"
    >
      {{ say(TABLE_ROWS.circumstance[id]) }}
      <span v-if="amount !== 0" class="muted">{{ signed(amount) }}</span>
    </TickBox>
  </div>
</template>

<style scoped>
.tables {
  --field: 8rem;
  gap: 0.15rem 0.5rem;
}

.tables :deep(select) {
  min-height: 1.65rem;
  padding: 0 0.2rem;
}

.chosen :deep(select) {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.row.ticks {
  row-gap: 0;
}
</style>
