<script setup lang="ts">
// Takes a step's dice. The button rolls them all; a typed die leads on to the next one that the table throws.
import { computed, inject, onMounted, useTemplateRef } from 'vue'
import { dieToType, resumed, rolledUntil, type DiceStep, type FinishedStep } from '@shared/game/fight/throwing'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Die, DieRole } from '@shared/game/table/die'
import { describeDieRole } from '@shared/wording/fights'
import { describeAdvantage } from '@shared/wording/terms'
import { useSession } from '../../app/session'
import { offerUnfinished } from '../../app/undo'
import { language, t } from '../../locales/index'
import DiceTray from '../../table/dice/DiceTray.vue'
import { rollDie, throwLabel } from '../../table/dice/roll'
import { useSavedSetup } from '../../table/saved-setup'
import { TURN_KEY } from './turn-key'

const MAIN_DICE: DieRole[] = ['luck', 'dodge', 'attack', 'damage', 'manover']

/** `subject` names the attack: dice that were typed for another one are not its own. */
const { step, subject } = defineProps<{ step: DiceStep; subject: string }>()
const emit = defineEmits<{ settled: [done: FinishedStep] }>()
const kept = useSavedSetup(useSession().campaignId, 'fight')

const typed = computed(() => (kept.now.value.thrown?.of === subject ? kept.now.value.thrown.dice : undefined))
/** A player's phone may end the turn while the KM types. */
const occasion = inject(TURN_KEY, undefined)
const forget = (): void => typed.value && kept.change({ thrown: undefined })

offerUnfinished(() => {
  const hadDice = typed.value !== undefined
  forget()
  return hadDice
})

const soFar = computed(() => resumed(step, typed.value))
const faces = computed(() => soFar.value.thrown)
const asked = computed(() => soFar.value.asks)
const dice = computed(() => (asked.value ? [dieToType(asked.value)] : []))

function take(shown: TypedFaces): void {
  const given = [...faces.value, ...rollDiceWith(rollDie, dice.value, shown).dice]
  const isByHand = given.at(-1)?.typed === true
  const isThrownAtTable = ({ role }: Die): boolean => kept.now.value.everyDie === true || MAIN_DICE.includes(role)
  const next = rolledUntil(step, given, rollDie, (die) => isByHand && isThrownAtTable(die))
  if (next.asks) kept.change({ thrown: { of: subject, dice: next.thrown } })
  else {
    emit('settled', next)
    forget()
  }
  if (isByHand) focusOn('input')
}

const tray = useTemplateRef('tray')
const focusOn = (control: 'input' | 'button'): void => tray.value?.querySelector(control)?.focus()
onMounted(() => document.activeElement === document.body && focusOn('button'))

/** A digit on the button is the start of a real die. */
function typeAhead({ key, target }: KeyboardEvent): void {
  if (/^\d$/.test(key) && target instanceof HTMLButtonElement) focusOn('input')
}
</script>

<template>
  <div ref="tray" class="stack tight" @keydown="typeAhead">
    <p v-if="faces.length > 0" class="banner row" role="status">
      <span class="grow">
        {{ t('fight.soFar', { faces: faces.map(({ face }) => face).join(', ') }) }}.
        <b v-if="asked">{{ t('fight.asked', { role: describeDieRole(asked.role, language) }) }}</b>
        <template v-if="asked?.advantage">
          {{ describeAdvantage(asked.advantage) }}: {{ throwLabel(asked.advantage) }}
        </template>
      </span>
      <button type="button" class="link small" @click="forget">{{ t('fight.startOver') }}</button>
    </p>
    <DiceTray v-if="asked" :dice="dice" :occasion="occasion" @throw="take" />
    <form v-else @submit.prevent="take([])">
      <button class="button primary">{{ t('fight.settle') }}</button>
    </form>
  </div>
</template>
