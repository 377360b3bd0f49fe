<script setup lang="ts">
import { computed } from 'vue'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { typeInitiative } from '@shared/game/fight/turns/initiative'
import { initiativeScale } from '@shared/game/table/initiative'
import { describeDie } from '@shared/wording/terms'
import { notify } from '../../app/notices'
import { t } from '../../locales/index'
import { parseDie } from '../../table/dice/typed-die'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { parseNumber } from '../../ui/parse-number'
import { useFight } from '../fight'

const { row } = defineProps<{ row: FighterRowView }>()
const fight = useFight()
const edition = computed(() => fight.context.rules.edition)
const label = computed(() => t('fight.initiativeOf', { name: row.name }))

function take(input: HTMLInputElement): boolean {
  const scale = initiativeScale(edition.value)
  const face = parseDie(input.value, edition.value.initiative.faces) ?? parseNumber(input.value, scale)
  if (face === undefined && input.value.trim() !== '') {
    notify({ text: t('app.wholeRange', { ...scale }) })
    input.value = String(row.state.now.roll ?? '')
    return false
  }
  if (face !== fight.rowOf(row.id)?.state.now.roll)
    fight.act((now) => typeInitiative(fight.context, now, row.id, face), label.value)
  const { faces, rollsTopFaceAgain } = edition.value.initiative
  const goesOn = rollsTopFaceAgain && face !== undefined && face % faces === 0
  if (goesOn) notify({ text: t('fight.rollAgain', { name: row.name, faces }) })
  return !goesOn
}

/** Enter goes on to the next die, and from the last to the button after it. */
function moveOn(input: HTMLInputElement): void {
  const stops = [...(input.closest('[data-order]')?.querySelectorAll<HTMLElement>('input, .button') ?? [])]
  if (take(input)) stops[stops.indexOf(input) + 1]?.focus()
  else input.select()
}
</script>

<template>
  <span class="row sum">
    <ExplainedValue :label="`${row.name} KÉ`" :of="row.ke" />
    +
    <input
      class="input"
      inputmode="numeric"
      data-repeats
      :value="row.state.now.roll"
      :aria-label="label"
      :placeholder="describeDie(edition.initiative.faces, row.keAdvantage)"
      @change="take($event.target as HTMLInputElement)"
      @keydown.enter.prevent="moveOn($event.target as HTMLInputElement)"
    />
    <b>{{ row.initiative === undefined ? '' : `= ${row.initiative}` }}</b>
  </span>
</template>

<style scoped>
.sum {
  flex: none;
}

.input {
  width: 4.5rem;
  text-align: center;
}

b {
  min-width: 2.6rem;
}
</style>
