<script setup lang="ts">
// One melee attack from the play view, in an encounter that is not kept.
import { computed, shallowRef, watch } from 'vue'
import type { BlowDraft } from '@shared/game/fight/attack/draft'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { latestEvents } from '@shared/game/fight/view/outcome'
import { CAMPS } from '@shared/game/table/camps'
import { newId } from '../../app/ids'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { commitRoll } from '../../szilank/fight-rolls'
import RerollButton from '../../szilank/RerollButton.vue'
import CharacterPicker from '../../table/CharacterPicker.vue'
import SecretTick from '../../table/dice/SecretTick.vue'
import { useParty } from '../../table/party'
import { currentFightContext, consequencesOf, nameOfStep, type ResolvedStep } from '../steps'
import AttackForm from './AttackForm.vue'
import OutcomeCard from './OutcomeCard.vue'

const { id } = defineProps<{ id: string }>()
const characters = useCharacters()

const encounterId = newId()
const targetId = shallowRef<string>()
const context = computed(currentFightContext)
const duel = computed(() => {
  const [own, foe] = [characters.getUndeleted(id), characters.getUndeleted(targetId.value)]
  if (!own || !foe || own === foe) return undefined
  const side = CAMPS.indexOf(useParty().campOf(own))
  const staged = joinEncounter(
    context.value,
    joinEncounter(context.value, newEncounter(encounterId, '', ['', '']), own, side),
    foe,
    1 - side,
  )
  // Only a running fight wounds anybody.
  const encounter = { ...staged, phase: 'initiative' as const }
  return { encounter, attack: { attacker: 1, defender: 2 }, subject: `${own.id}/${foe.id}` }
})

const blow = shallowRef<BlowDraft>({})
const isSecret = shallowRef(false)
const last = shallowRef<ResolvedStep['encounter']>()
watch(targetId, () => {
  blow.value = {}
  last.value = undefined
})

function settle(settled: ResolvedStep): void {
  const before = duel.value?.encounter
  if (!before) return
  blow.value = {}
  const secret = isSecret.value
  const commit = (step: ResolvedStep): void => {
    last.value = step.encounter
    void useParty().perform(nameOfStep(before, step.encounter), ...consequencesOf(before, { ...step, secret }))
  }
  commitRoll(1, settled, () => ({ context: currentFightContext(), encounter: before, commit }))
}
</script>

<template>
  <div class="card stack">
    <CharacterPicker v-model="targetId" :label="t('fight.target')" />
    <AttackForm v-if="duel" v-model="blow" :context="context" v-bind="duel" @settled="settle" />
    <p v-else class="muted">{{ t('fight.pickTarget') }}</p>
    <SecretTick v-if="duel" v-model="isSecret" />
    <OutcomeCard v-if="last" :encounter="last" :events="latestEvents(last)">
      <div><RerollButton :character-id="id" /></div>
    </OutcomeCard>
  </div>
</template>
