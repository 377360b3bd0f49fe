<script setup lang="ts">
// One character's chance at the open check, or what they rolled.
import { Ban, Dices, Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { outcomeWithoutDice } from '@shared/game/checks/logging'
import { outcomeForParty } from '@shared/game/table/camps'
import { chanceText, t } from '../../locales/index'
import { useCheck } from '../check'
import { useParty } from '../party'
import { useEverybody } from './everybody'
import { rollAttempt } from './rolling'

const { character } = defineProps<{ character: Character }>()
const check = useCheck()
const everybody = useEverybody()
const party = useParty()

const name = computed(() => party.nameOf(character))
const row = computed(() => (everybody.isShown ? everybody.rows.find(({ id }) => id === character.id) : undefined))
const attempt = computed(() => row.value?.attempt ?? check.alone.get(character.id))
const outcome = computed(() => (everybody.isShown ? row.value?.result : check.lastRollOf(character.id))?.outcome)
const isRoller = computed(() => !everybody.isShown && check.attempt?.roller.id === character.id)

function roll(): void {
  if (everybody.isShown || check.kind === 'poison') return void everybody.rollFor(character)
  if (!isRoller.value || check.setup.group) check.chooseTeam(character.id)
  rollAttempt()
}
</script>

<template>
  <span v-if="attempt" class="row row-result">
    <button
      type="button"
      class="odds grow"
      :class="outcome && outcomeForParty(outcome, party.campOf(character))"
      :aria-pressed="isRoller"
      :title="t('check.makeRoller', { name })"
      @click="check.chooseTeam(character.id)"
    >
      <b v-if="outcome">{{ t(`check.${outcome}`) }}</b>
      <Ban v-else-if="attempt.rolls.obstacle" role="img" :aria-label="t('check.noRoll')" />
      <template v-else>
        <span class="bar" :style="{ scale: `${attempt.chance} 1` }" />
        <Hourglass v-if="row" role="img" :aria-label="t('check.waits')" />
        {{ chanceText(attempt.chance) }}
      </template>
    </button>
    <button
      v-if="!row?.result"
      type="button"
      class="button compact"
      :disabled="outcomeWithoutDice(attempt) !== undefined"
      :aria-label="t('check.rollFor', { name })"
      :title="t('check.rollFor', { name })"
      @click="roll"
    >
      <Dices />
    </button>
  </span>
</template>

<style scoped>
.row-result {
  gap: 2px;
  font-size: 0.87rem;
}

.compact {
  min-height: 1.45rem;
  padding: 0 0.25rem;
}

.odds {
  position: relative;
  height: 1.45rem;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  text-align: center;
  white-space: nowrap;
}

.odds:hover {
  border-color: var(--accent);
}

.good {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}

.bad {
  border-color: var(--danger);
  background: var(--danger);
  color: var(--surface);
}

.bar {
  position: absolute;
  inset: auto 0 0;
  height: 2px;
  background: var(--edge);
  transform-origin: left;
}
</style>
