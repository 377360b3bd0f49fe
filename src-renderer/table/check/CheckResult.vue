<script setup lang="ts">
// One roller's check: the outcome first, the chance second, and the sums on a click.
import { computed } from 'vue'
import { diceOfAttempt, type CheckAttempt } from '@shared/game/checks/attempt'
import { outcomeWithoutDice } from '@shared/game/checks/logging'
import { VALLALAS_DIE } from '@shared/game/checks/rolls'
import { advantageOf, type Breakdown } from '@shared/game/terms'
import { describeObstacle } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { isSeat } from '../../app/bridge'
import { language, chanceText, t } from '../../locales/index'
import FoldAway from '../../ui/FoldAway.vue'
import TickBox from '../../ui/TickBox.vue'
import { useCheck } from '../check'
import { useLog } from '../dice/log'
import OddsHeadline from '../dice/OddsHeadline.vue'
import RollBox from '../dice/RollBox.vue'
import SecretTick from '../dice/SecretTick.vue'
import { useParty } from '../party'
import CheckTerms from './CheckTerms.vue'
import HelperList from './HelperList.vue'
import { rollAttempt } from './rolling'

const { attempt } = defineProps<{ attempt: CheckAttempt }>()
const check = useCheck()
const party = useParty()

const rolls = computed(() => attempt.rolls)
const rolled = computed(() => check.lastRollOf(attempt.roller.id))
const main = computed(() => rolls.value.rolls[0])
const obstacle = computed(
  () => rolls.value.obstacle && describeObstacle(rolls.value.obstacle, attempt.skilled?.missing ?? [], language.value),
)
const title = computed(() =>
  check.setup.group ? t('check.rollsForGroup', { name: party.nameOf(attempt.roller) }) : party.nameOf(attempt.roller),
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
    t('check.contestOdds', { tie: chanceText(attempt.contest.tie), lose: chanceText(attempt.contest.lose) }),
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
    <RollBox
      :dice="
        outcomeWithoutDice(attempt) || (isSeat && check.setup.vital && !check.isVital)
          ? undefined
          : diceOfAttempt(attempt)
      "
      :record="rolled"
      :camp="party.campOf(attempt.roller)"
      @throw="rollAttempt"
    />
    <TickBox
      v-if="!isSeat && rolled && !rolled.secret && !attempt.contest"
      class="small"
      :model-value="rolled.targetShown"
      :label="t('seen.target')"
      @update:model-value="useLog().showTarget(rolled, $event)"
    />
    <p v-if="rolls.vallalas > 0 && !obstacle" class="small danger">
      {{
        t(rolls.isVallalasFirst ? 'check.vallalasRisk' : 'check.mishapRisk', {
          value: rolls.vallalas,
          chance: chanceText(rolls.vallalas / VALLALAS_DIE),
        })
      }}
    </p>
    <p v-if="attempt.skilled?.unmetGate" class="small danger">
      {{ t('check.unmetGate', { skill: check.setup.skill?.name ?? '', level: attempt.skilled.unmetGate }) }}
    </p>
    <HelperList
      v-if="
        !isSeat &&
        check.checkContext.rules.edition.checks.lending &&
        attempt.skilled &&
        check.skillCheck &&
        !check.setup.group
      "
      :result="attempt.skilled"
      :setup="check.skillCheck"
    />
    <SecretTick :model-value="check.isSecret" @update:model-value="check.keep({ isSecret: $event })">
      <FoldAway :label="t('check.details')"><CheckTerms :attempt="attempt" /></FoldAway>
    </SecretTick>
  </section>
</template>

<style scoped>
.result {
  gap: 0.5rem;
}
</style>
