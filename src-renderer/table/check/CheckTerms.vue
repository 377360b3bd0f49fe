<script setup lang="ts">
// How a check adds up, and its chance at the other difficulties.
import { computed } from 'vue'
import type { CheckAttempt } from '@shared/game/checks/attempt'
import { DIFFICULTIES, chanceWithTargetsMoved } from '@shared/game/checks/rolls'
import { describeDie } from '@shared/wording/terms'
import { chanceText, t } from '../../locales/index'
import ChanceBars from '../../ui/ChanceBars.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import TermList from '../../ui/TermList.vue'
import { useCheck } from '../check'

const { attempt } = defineProps<{ attempt: CheckAttempt }>()
const check = useCheck()

const rolls = computed(() => attempt.rolls)
const main = computed(() => rolls.value.rolls[0])
const own = computed(() => attempt.contest?.own ?? main.value.base)
const bars = computed(() =>
  DIFFICULTIES[check.setup.skill ? 'skill' : 'attribute'].map((difficulty) => ({
    label: difficulty,
    chance: chanceWithTargetsMoved(rolls.value, difficulty - check.setup.target),
    current: difficulty === check.setup.target,
  })),
)

function needed(needs: number | null): string {
  if (needs === 1) return t('check.sure')
  return needs ? t('check.needs', { needs }) : t('check.hopeless')
}
</script>

<template>
  <TermList class="small" :terms="own.terms" :total="own.total" :label="t('check.base')" />
  <TermList
    v-if="attempt.contest"
    class="small"
    :terms="attempt.contest.opposing.terms"
    :total="attempt.contest.opposing.total"
    :label="t('check.opponent')"
  />
  <TermList
    v-else-if="main.target.terms.some(({ source }) => source !== 'difficulty')"
    class="small"
    :terms="main.target.terms"
    :total="main.target.total"
    :label="t('check.target')"
  />
  <ol v-if="rolls.rolls.length > 1 && !rolls.obstacle" class="small">
    <li v-for="(roll, index) in rolls.rolls" :key="index">
      {{ t('check.rollN', { roll: index + 1 }) }}:
      <ExplainedValue :label="t('check.base')" :of="roll.base" />
      + {{ describeDie(rolls.faces, roll.advantage) }}, {{ t('check.against', { target: roll.target.total }) }}:
      <b>{{ chanceText(roll.chance) }}.</b>
      {{ needed(roll.needs) }}
    </li>
  </ol>
  <ChanceBars v-if="!attempt.contest" :label="t('check.byDifficulty')" :bars="bars" />
</template>
