<script setup lang="ts">
// One melee attack from the play view, in an encounter that is not kept.
import { computed, shallowRef, watch } from 'vue'
import type { BlowDraft } from '@shared/game/fight/attack/draft'
import { DUEL_ATTACK, stageDuel } from '@shared/game/fight/turns/duel'
import { latestEvents } from '@shared/game/fight/view/outcome'
import { CAMPS } from '@shared/game/table/camps'
import { newId } from '../../app/ids'
import { runCommand } from '../../app/run-command'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import RerollButton from '../../szilank/RerollButton.vue'
import CharacterPicker from '../../table/CharacterPicker.vue'
import { useLog } from '../../table/dice/log'
import SecretTick from '../../table/dice/SecretTick.vue'
import { useParty } from '../../table/party'
import { currentFightContext, type ResolvedStep } from '../steps'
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
  return { foeId: foe.id, side, encounter: stageDuel(context.value, encounterId, own, foe, side) }
})

const blow = shallowRef<BlowDraft>({})
const isSecret = shallowRef(false)
const rollId = shallowRef<string>()
watch(targetId, () => {
  blow.value = {}
  rollId.value = undefined
})

/** The duel after the blow that stands in the log, which a Szilánk may have rolled again. */
const last = computed(() => {
  const { about, dice } = useLog().standingRollOf(rollId.value) ?? {}
  if (!duel.value || about?.kind !== 'fight') return undefined
  const story = about.events.map((event, index) => (index === 0 ? { ...event, dice } : event))
  return { ...duel.value.encounter, story }
})

function settle({ move, thrown: kept }: ResolvedStep): void {
  if (!duel.value) return
  const { foeId, side } = duel.value
  blow.value = {}
  rollId.value = runCommand(id, {
    kind: 'duel',
    id: encounterId,
    foeId,
    side,
    move,
    kept,
    secret: isSecret.value,
  }).rollId
}
</script>

<template>
  <div class="card stack">
    <CharacterPicker v-model="targetId" :label="t('fight.target')" />
    <AttackForm
      v-if="duel"
      v-model="blow"
      :context="context"
      :encounter="duel.encounter"
      :attack="DUEL_ATTACK"
      :subject="`${id}/${duel.foeId}`"
      @settled="settle"
    />
    <p v-else class="muted">{{ t('fight.pickTarget') }}</p>
    <SecretTick v-if="duel" v-model="isSecret" />
    <OutcomeCard v-if="last" :encounter="last" :events="latestEvents(last)">
      <div><RerollButton :character-id="id" /></div>
    </OutcomeCard>
  </div>
</template>
