<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { checkPenaltyLines } from '../labels'
import { woundMarks } from './marks'

const { sheet } = defineProps<{ sheet: Sheet }>()

const columns = computed(() => {
  const marks = woundMarks(sheet)
  return sheet.life.columns.map((column, index) => ({
    ...column,
    name: `S${index + 1}`,
    marks: marks[index] ?? [],
    penalties: checkPenaltyLines(column),
    isCurrent: sheet.life.state === index + 1,
  }))
})
</script>

<template>
  <table class="table wounds">
    <thead>
      <tr>
        <td />
        <th v-for="{ name, isCurrent } in columns" :key="name" :class="{ current: isCurrent }">{{ name }}</th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">ÉP</th>
        <td v-for="{ name, marks, isCurrent } in columns" :key="name" :class="{ current: isCurrent }">
          <span
            class="boxes"
            role="img"
            :aria-label="t('sheet.boxesMarked', { marked: marks.filter(Boolean).length, boxes: marks.length })"
          >
            <span v-for="(mark, box) in marks" :key="box" :class="{ wound: mark === '×', fatigue: mark === 'F' }">
              {{ mark }}
            </span>
          </span>
        </td>
      </tr>
      <tr>
        <th scope="row">TÉ</th>
        <td v-for="{ name, te, isCurrent } in columns" :key="name" :class="{ current: isCurrent }">
          <ExplainedValue :label="`${name} TÉ`" :of="te" />
        </td>
      </tr>
      <tr v-for="([label], line) in columns[0]?.penalties" :key="label">
        <th scope="row">{{ label }}</th>
        <td v-for="column in columns" :key="column.name" :class="{ current: column.isCurrent }">
          {{ column.penalties[line]?.[1] }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.wounds td,
.wounds thead th {
  text-align: center;
}

.wounds tbody th {
  overflow-wrap: normal;
}

.current {
  background: var(--danger-wash);
}

.boxes {
  display: inline-flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px;
  vertical-align: middle;
}

.boxes span {
  width: 1.15rem;
  height: 1.15rem;
  border: 1px solid var(--edge);
  border-radius: 2px;
  background: var(--surface);
  font-size: 0.85rem;
  font-weight: 600;
  line-height: 1.05rem;
}

.boxes .wound {
  border-color: var(--danger);
  background: var(--danger);
  color: var(--surface);
}

.boxes .fatigue {
  border-color: var(--danger);
  color: var(--danger);
}
</style>
