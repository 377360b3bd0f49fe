<script setup lang="ts">
import { computed } from 'vue'
import { diceOfAttempt, type CheckAttempt } from '@shared/game/checks/attempt'
import { DIFFICULTIES, VALLALAS_DIE, chanceWithTargetsMoved } from '@shared/game/checks/rolls'
import { advantageOf, type Breakdown } from '@shared/game/terms'
import { describeObstacle } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { language, percent, t } from '../../locales/index'
import { displayName } from '../../roster/display-name'
import ChanceBars from '../../ui/ChanceBars.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import TermList from '../../ui/TermList.vue'
import { useCheck } from '../check'
import DiceTray from '../dice/DiceTray.vue'
import { useLog } from '../dice/log'
import OddsHeadline from '../dice/OddsHeadline.vue'
import RollLine from '../dice/RollLine.vue'
import EffectTicks from './EffectTicks.vue'
import HelperList from './HelperList.vue'
import { rollAttempt } from './rolling'

const { attempt } = defineProps<{ attempt: CheckAttempt }>()
const check = useCheck()

const rolls = computed(() => attempt.rolls)
const lastRoll = computed(() =>
  check.lastRoll?.setup === check.setup ? useLog().standingRollOf(check.lastRoll.id) : undefined,
)
const main = computed(() => rolls.value.rolls[0])
const obstacle = computed(
  () => rolls.value.obstacle && describeObstacle(rolls.value.obstacle, attempt.skilled?.missing ?? [], language.value),
)
const title = computed(() =>
  check.setup.group ? t('check.rollsForGroup', { name: displayName(attempt.roller) }) : displayName(attempt.roller),
)

const formula = computed(() => {
  const { contest } = attempt
  const side = ({ total, terms }: Breakdown): string =>
    contest?.settled ? String(total) : `${total} + ${describeDie(rolls.value.faces, advantageOf(terms))}`
  if (!contest) return t('check.formula', { own: side(main.value.base), target: main.value.target.total })
  return t('check.contestFormula', { own: side(contest.own), target: side(contest.opposing) })
})
const note = computed(
  () =>
    attempt.contest &&
    t('check.contestOdds', { tie: percent(attempt.contest.tie), lose: percent(attempt.contest.lose) }),
)

const bars = computed(() =>
  DIFFICULTIES[check.kind].map((difficulty) => ({
    label: difficulty,
    chance: chanceWithTargetsMoved(rolls.value, difficulty - check.setup.target),
    current: difficulty === check.setup.target,
  })),
)
</script>

<template>
  <section class="card stack result" :aria-label="t('check.result')">
    <OddsHeadline
      :title="title"
      :formula="formula"
      :chance="attempt.chance"
      :needs="main.needs"
      :advantage="attempt.contest ? 0 : main.advantage"
      :obstacle="obstacle"
      :note="note"
    />
    <EffectTicks
      :side="check.setup"
      :rollers="check.setup.group ? check.candidates : [attempt.roller]"
      @change="check.change"
    />
    <HelperList
      v-if="
        check.checkContext.rules.edition.checks.lending && attempt.skilled && check.skillCheck && !check.setup.group
      "
      :result="attempt.skilled"
      :setup="check.skillCheck"
    />
    <DiceTray v-if="!obstacle && !attempt.contest?.settled" :dice="diceOfAttempt(attempt)" @throw="rollAttempt" />
    <p v-if="lastRoll" class="row wrap" role="status">
      <span class="muted clip">{{ lastRoll.who[0] }}:</span>
      <RollLine :record="lastRoll" />
    </p>
    <div class="columns details">
      <TermList
        class="grow small"
        :terms="(attempt.contest?.own ?? main.base).terms"
        :total="(attempt.contest?.own ?? main.base).total"
        :label="t('check.base')"
      />
      <TermList
        v-if="attempt.contest"
        class="grow small"
        :terms="attempt.contest.opposing.terms"
        :total="attempt.contest.opposing.total"
        :label="t('check.opponent')"
      />
      <ChanceBars v-else :label="t('check.byDifficulty')" :bars="bars" />
    </div>
    <TermList
      v-if="!attempt.contest && main.target.terms.some(({ source }) => source !== 'difficulty')"
      class="small"
      :terms="main.target.terms"
      :total="main.target.total"
      :label="t('check.target')"
    />
    <ol v-if="rolls.rolls.length > 1 && !obstacle" class="small">
      <li v-for="(roll, index) in rolls.rolls" :key="index">
        {{ t('check.rollN', { roll: index + 1 }) }}:
        <ExplainedValue :label="t('check.base')" :of="roll.base" />
        + {{ describeDie(rolls.faces, roll.advantage) }}, {{ t('check.against', { target: roll.target.total }) }}:
        <b>{{ percent(roll.chance) }}</b>
        .
        {{
          roll.needs === 1
            ? t('check.sure')
            : roll.needs
              ? t('check.needs', { needs: roll.needs })
              : t('check.hopeless')
        }}
      </li>
    </ol>
    <p v-if="rolls.vallalas > 0 && !obstacle" class="small danger">
      {{
        t(rolls.isVallalasFirst ? 'check.vallalasRisk' : 'check.mishapRisk', {
          value: rolls.vallalas,
          chance: percent(rolls.vallalas / VALLALAS_DIE),
        })
      }}
    </p>
    <p v-if="attempt.skilled?.unmetGate" class="small danger">
      {{ t('check.unmetGate', { skill: check.setup.skill?.name ?? '', level: attempt.skilled.unmetGate }) }}
    </p>
  </section>
</template>

<style scoped>
.result {
  gap: 0.5rem;
}

.details:has(> figure) {
  --column: 14rem;
}

.details {
  --column: 9rem;
  gap: 0.5rem 0.9rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}
</style>
