<script setup lang="ts">
// Takes a step's dice. The button rolls them all; a typed die leads on to the next one that the table throws.
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Throws } from '@shared/game/fight/dice'
import type { DieRole, Encounter, ThrownDie } from '@shared/game/fight/schema'
import type { Rolling } from '@shared/game/fight/steps'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Die } from '@shared/game/table/schema'
import { describeDieRole } from '@shared/wording/fights'
import { describeAdvantage } from '@shared/wording/terms'
import { useSession } from '../../app/session'
import { language, t } from '../../locales/index'
import DiceTray from '../../table/dice/DiceTray.vue'
import { rollDie, throwLabel } from '../../table/dice/roll'
import { keptSetup } from '../../table/kept-setup'
import { loggedRole } from '../steps'

const MAIN_DICE: DieRole[] = ['luck', 'attack', 'damage', 'manover']

/** A new `step` is another attack, and the dice typed so far go. */
const { step } = defineProps<{ step: (throws: Throws) => Rolling<unknown> }>()
const emit = defineEmits<{ settled: [encounter: Encounter] }>()
const kept = keptSetup(useSession().campaignId, 'fight')

const faces = shallowRef<Pick<ThrownDie, 'face' | 'typed'>[]>([])
watch(
  () => step,
  () => (faces.value = []),
)
const asked = computed(() => step({ faces: faces.value }).asks)
const dice = computed((): Die[] =>
  asked.value
    ? [{ role: loggedRole(asked.value.role), faces: asked.value.faces, advantage: asked.value.advantage, terms: [] }]
    : [],
)

function take(typed: TypedFaces): void {
  const given = [...faces.value, ...rollDiceWith(rollDie, dice.value, typed).dice]
  const isByHand = given.at(-1)?.typed === true
  let next = step({ faces: given, roll: isByHand ? undefined : rollDie })
  while (next.asks && !kept.now.value.everyDie && !MAIN_DICE.includes(next.asks.role)) {
    given.push(...rollDiceWith(rollDie, [{ ...next.asks, role: 'roll', terms: [] }]).dice)
    next = step({ faces: given })
  }
  faces.value = next.asks ? given : []
  if (!next.asks) emit('settled', next.encounter)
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
    <p v-if="asked && faces.length > 0" class="banner" role="status">
      {{ t('fight.soFar', { faces: faces.map(({ face }) => face).join(', ') }) }}.
      <b>{{ t('fight.asked', { role: describeDieRole(asked.role, language) }) }}</b>
      <template v-if="asked.advantage">
        {{ describeAdvantage(asked.advantage) }}: {{ throwLabel(asked.advantage) }}
      </template>
    </p>
    <DiceTray v-if="asked" :dice="dice" @throw="take" />
    <div v-else>
      <button type="button" class="button primary" @click="take([])">{{ t('fight.settle') }}</button>
    </div>
  </div>
</template>
