<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { afterBoxToggled } from '@shared/game/health/boxes'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import RuleCaption from '../../lookup/RuleCaption.vue'
import type { CharacterRecipe } from '../../roster/characters'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { woundMarks } from './marks'
import { checkPenaltyLines } from './wound-labels'
import { changeOfWounds } from './wounding'

const { sheet } = defineProps<{ sheet: Sheet }>()

const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

function toggle(box: number, { shiftKey }: MouseEvent): void {
  const shown = sheet.character.wounds
  emit(
    'change',
    changeOfWounds(sheet, (now) => afterBoxToggled(now, box, shiftKey ? 'fp' : 'ep', shown)),
  )
}

/** Tab stops at the last wound and at the box after it; the arrows reach the rest. */
const isTabStop = (box: number): boolean =>
  [0, 1].includes(box - Math.min(sheet.character.wounds.ep, sheet.life.ep.total))
const grid = useTemplateRef('grid')
const focusBox = (box: number): void => grid.value?.querySelector<HTMLElement>(`[data-box="${box}"]`)?.focus()

const columns = computed(() => {
  const marks = woundMarks(sheet)
  return sheet.life.columns.map((column, index) => ({
    ...column,
    name: `S${index + 1}`,
    marks: marks[index] ?? [],
    first: marks.slice(0, index).flat().length + 1,
    penalties: checkPenaltyLines(column),
    isCurrent: sheet.life.state === index + 1,
  }))
})
</script>

<template>
  <table ref="grid" class="table wounds">
    <thead>
      <tr>
        <td />
        <th v-for="{ name, isCurrent } in columns" :key="name" :class="{ current: isCurrent }">
          <RuleCaption :text="name" />
        </th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">ÉP</th>
        <td v-for="{ name, marks, first, isCurrent } in columns" :key="name" :class="{ current: isCurrent }">
          <span
            class="boxes"
            role="group"
            :title="t('play.boxHint')"
            :aria-label="t('sheet.boxesMarked', { marked: marks.filter(Boolean).length, boxes: marks.length })"
          >
            <button
              v-for="(mark, place) in marks"
              :key="place"
              type="button"
              :class="{ wound: mark === '×', fatigue: mark === 'F' }"
              data-repeats
              :data-box="first + place"
              :tabindex="isTabStop(first + place) ? 0 : -1"
              :aria-label="t(mark === 'F' ? 'play.fpBox' : 'play.box', { box: first + place })"
              :aria-pressed="mark !== ''"
              @click="toggle(first + place, $event)"
              @keydown.left="focusBox(first + place - 1)"
              @keydown.right="focusBox(first + place + 1)"
            >
              {{ mark }}
            </button>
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
.wounds {
  table-layout: fixed;
}

.wounds thead td {
  width: 5.4rem;
}

.wounds td,
.wounds thead th {
  padding-inline: 0.3rem 0;
}

.wounds tbody th {
  padding-inline: 0;
  overflow-wrap: normal;
  font-size: 0.8rem;
  white-space: nowrap;
}

.wounds tbody td {
  border-left: 1px solid var(--line);
}

.current {
  background: var(--danger-wash);
}

.boxes {
  display: block;
  line-height: 0;
  /* Nine boxes wrap as five and four, at any width. */
  text-wrap: balance;
}

.boxes button {
  width: 1.2rem;
  margin: 0 1px 1px 0;
  vertical-align: top;
  height: 1.2rem;
  border: 1px solid var(--edge);
  border-radius: 2px;
  background: var(--surface);
  font-size: 0.85rem;
  font-weight: 600;
  line-height: 1;
  text-align: center;
}

.boxes button:hover {
  border-color: var(--danger);
  box-shadow: 0 0 0 1px var(--danger);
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
