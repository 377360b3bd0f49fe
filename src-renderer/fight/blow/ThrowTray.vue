<script setup lang="ts">
// Takes a step's dice. The button rolls them all; a typed die leads on to the next one that the table throws.
import { computed, onMounted, useTemplateRef } from 'vue'
import { loggedRole } from '@shared/game/fight/logging'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { Encounter } from '@shared/game/fight/schema'
import type { DiceStepResult } from '@shared/game/fight/state/steps'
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

const MAIN_DICE: DieRole[] = ['luck', 'dodge', 'attack', 'damage', 'manover']

/** `subject` names the attack: dice that were typed for another one are not its own. */
const { step, subject } = defineProps<{ step: (throws: DiceSource) => DiceStepResult<unknown>; subject: string }>()
const emit = defineEmits<{ settled: [encounter: Encounter] }>()
const kept = useSavedSetup(useSession().campaignId, 'fight')

const typed = computed(() => (kept.now.value.thrown?.of === subject ? kept.now.value.thrown.dice : undefined))
const forget = (): void => typed.value && kept.change({ thrown: undefined })

offerUnfinished(() => {
  const hadDice = typed.value !== undefined
  forget()
  return hadDice
})

/** A typed die outlasts a change to the attack, as long as the attack still calls for such a die. */
const soFar = computed(() => {
  let answer = step({})
  for (const die of typed.value ?? []) {
    const { asks, thrown } = answer
    if (asks?.role !== die.role || asks.faces !== die.faces || asks.advantage !== die.advantage) break
    answer = step({ faces: [...thrown, die] })
  }
  return answer
})
const faces = computed(() => soFar.value.thrown)
const asked = computed(() => soFar.value.asks)
const dice = computed((): Die[] =>
  asked.value
    ? [{ role: loggedRole(asked.value.role), faces: asked.value.faces, advantage: asked.value.advantage, terms: [] }]
    : [],
)

function take(shown: TypedFaces): void {
  const given = [...faces.value, ...rollDiceWith(rollDie, dice.value, shown).dice]
  const isByHand = given.at(-1)?.typed === true
  let next = step({ faces: given, roll: isByHand ? undefined : rollDie })
  while (next.asks && !kept.now.value.everyDie && !MAIN_DICE.includes(next.asks.role)) {
    given.push(...rollDiceWith(rollDie, [next.asks]).dice)
    next = step({ faces: given })
  }
  if (next.asks) kept.change({ thrown: { of: subject, dice: next.thrown } })
  else {
    emit('settled', next.encounter)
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
    <DiceTray v-if="asked" :dice="dice" @throw="take" />
    <form v-else @submit.prevent="take([])">
      <button class="button primary">{{ t('fight.settle') }}</button>
    </form>
  </div>
</template>
