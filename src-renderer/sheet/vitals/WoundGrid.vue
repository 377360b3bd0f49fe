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

const MOST_ACROSS = 4

const { sheet, marking = 'ep' } = defineProps<{ sheet: Sheet; marking?: 'ep' | 'fp' }>()

const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

function toggle(box: number, { shiftKey }: MouseEvent): void {
  const shown = sheet.character.wounds
  emit(
    'change',
    changeOfWounds(sheet, (now) => afterBoxToggled(now, box, shiftKey ? 'fp' : marking, shown)),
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

/** The same in every column, and evenly: six boxes are three and three, nine are three rows of three. */
const boxesAcross = computed(() => {
  const most = Math.max(1, ...columns.value.map(({ marks }) => marks.length))
  return Math.ceil(most / Math.ceil(most / MOST_ACROSS))
})
</script>

<template>
  <table ref="grid" class="table wounds" :style="{ '--across': boxesAcross }">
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
        <td v-for="{ name, te, isCurrent } in columns" :key="name" :class="{ current: isCurrent }" data-label="TÉ">
          <ExplainedValue :label="`${name} TÉ`" :of="te" />
        </td>
      </tr>
      <tr v-for="([label], line) in columns[0]?.penalties" :key="label" class="penalty">
        <th scope="row">{{ label }}</th>
        <td v-for="column in columns" :key="column.name" :class="{ current: column.isCurrent }" :data-label="label">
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
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1.2rem));
  gap: 1px;
  padding-right: 2px;
}

.boxes button {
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

@media (pointer: coarse) {
  .boxes {
    grid-template-columns: repeat(auto-fill, var(--touch, 1.2rem));
  }

  .boxes button {
    width: var(--touch, 1.2rem);
    height: var(--touch, 1.2rem);
  }
}

/* On a phone the boxes take the whole width, two abreast in a column, and the rows' names go into the cells. */
@media (width < 34rem) {
  .wounds {
    display: block;
    width: auto;
    margin-inline: min(0px, 50% - 11rem);
  }

  .wounds :is(thead, tbody) {
    display: block;
  }

  .wounds tr {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .wounds tbody tr,
  .wounds tbody td {
    border: 0;
  }

  .wounds thead td,
  .wounds tbody th {
    display: none;
  }

  .wounds td,
  .wounds thead th {
    padding: 0.1rem 0;
    text-align: center;
  }

  .wounds [data-label]::before {
    margin-right: 0.3em;
    color: var(--muted);
    font-size: 0.75rem;
    content: attr(data-label);
  }

  .wounds .penalty > ::before {
    display: block;
    margin: 0;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(2, 2.75rem);
    justify-content: center;
    gap: 0;
    padding: 0;
  }

  /* The clear border is the gap between the boxes, and takes a touch too. */
  .wounds .boxes button {
    width: 2.75rem;
    height: 2.75rem;
    margin: 0;
    border: solid transparent;
    border-width: 2px 1px 2px 5px;
    border-radius: 9px;
    background-clip: padding-box;
    box-shadow: inset 0 0 0 1px var(--edge);
    font-size: 1.2rem;
  }

  .wounds .boxes button:nth-child(even) {
    border-width: 2px 5px 2px 1px;
  }

  .wounds .boxes [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px var(--danger);
  }
}
</style>
