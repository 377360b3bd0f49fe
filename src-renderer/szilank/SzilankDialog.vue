<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue'
import { SCALES } from '@shared/game/scales'
import { costOf, epHealedBySzilank, usesOf, type SzilankUse } from '@shared/game/szilank/szilank'
import type { TypedFaces } from '@shared/game/table/dice'
import { isSeat } from '../app/bridge'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import UndoButtons from '../app/UndoButtons.vue'
import { loadRunningFights } from '../fight/is-fighting'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import DiceTray from '../table/dice/DiceTray.vue'
import { rollLabel, useLog } from '../table/dice/log'
import RollLine from '../table/dice/RollLine.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { joined } from '../ui/joined'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { showNewAdventure } from './actions'
import { useRerolls } from './rerolls'
import { objectionTo, partyPool, setPartyPool, spendSzilankPoints, spendingOf } from './spending'

const props = defineProps<{ characterId?: string; use?: SzilankUse }>()
const emit = defineEmits<{ close: [] }>()
const { edition } = useRules()
const characters = useCharacters()
const undoScope = { campaignId: useSession().campaignId, screen: currentScreen() }

const spenders = useRoster()
  .active.filter(({ id, kind }) => kind === 'jk' || id === props.characterId)
  .map((entry) => ({ value: entry.id, label: displayName(entry) }))
const spenderId = ref(props.characterId ?? spenders[0]?.value ?? '')
const character = computed(() => characters.getUndeleted(spenderId.value))
watch(spenderId, (id) => id && characters.load([id]), { immediate: true })
const areFightsKnown = ref(false)
onMounted(() => Promise.all([loadRunningFights(), useRerolls().loadLatest()]).then(() => (areFightsKnown.value = true)))

const chosenUse = ref(props.use ?? 'story')
const uses = optionsOf(usesOf(edition), (id) => t(`szilank.${id}`, { ep: edition.tables.szilank.healsEp }))
const pool = computed(() => (character.value?.kind === 'jk' ? partyPool() : undefined))
const chosenPayer = ref<boolean>()
/** The party pays by default only for one who cannot. */
const fromPool = computed({
  get() {
    const cost = costOf(chosenUse.value)
    if (pool.value === undefined) return false
    return chosenPayer.value ?? ((character.value?.szilank ?? 0) < cost && pool.value >= cost)
  },
  set: (value) => (chosenPayer.value = value),
})
const payers = computed(() => [
  { value: false, label: t('szilank.own', { points: character.value?.szilank ?? 0 }) },
  { value: true, label: t('szilank.pool', { points: pool.value ?? 0 }) },
])
const note = ref('')

const spending = computed(() => character.value && spendingOf(character.value, chosenUse.value, fromPool.value))
const objection = computed(() => spending.value && objectionTo(spending.value))
const isReady = computed(() => areFightsKnown.value && spending.value !== undefined && !objection.value)
const outcome = computed(() => {
  if (!spending.value) return ''
  const { character: spender, use, pool: points = spender.szilank } = spending.value
  const healed = use === 'heal' && t('szilank.healed', { ep: epHealedBySzilank(edition, spender) })
  return joined([healed, t('szilank.left', { from: points, to: points - costOf(use) })], ' · ')
})
const last = computed(() => (chosenUse.value === 'reroll' ? useRerolls().rollToRepeat(spenderId.value) : undefined))
const lastEntry = computed(() => useLog().rollOf(last.value?.id))

async function confirm(typed?: TypedFaces): Promise<void> {
  const firstId = last.value?.id
  const done = isReady.value && spending.value && spendSzilankPoints(spending.value, note.value, typed)
  if (!done) return
  const spent = outcome.value
  emit('close')
  const action = await done
  const result = useLog().standingRollOf(firstId)?.outcome
  offerUndo(joined([action.name || spent, result && t(`check.${result}`)], ' · '), action)
}
</script>

<template>
  <ModalDialog
    :title="t('szilank.spend')"
    :confirm="chosenUse === 'reroll' ? undefined : t('szilank.spendShort')"
    :disabled="!isReady"
    width="38rem"
    @close="emit('close')"
    @confirm="confirm()"
  >
    <div v-if="!isSeat" class="row bottom">
      <SelectField v-model="spenderId" class="grow" :label="t('szilank.who')" :options="spenders" />
      <NumberField
        v-if="pool !== undefined"
        :model-value="pool"
        :label="t('szilank.partyPool')"
        :scale="SCALES.szilank"
        @update:model-value="setPartyPool"
      />
    </div>
    <ChoiceGroup v-model="chosenUse" :label="t('szilank.use')" :options="uses" />
    <ChoiceGroup v-if="pool !== undefined" v-model="fromPool" :label="t('szilank.payer')" :options="payers" />
    <TextField
      v-if="chosenUse === 'story' || chosenUse === 'major'"
      v-model="note"
      data-first
      :label="t('szilank.note')"
    />
    <p v-if="objection" class="banner danger" role="status">{{ objection }}</p>
    <p v-else class="outcome" role="status">{{ outcome }}</p>
    <template v-if="last && !objection">
      <p v-if="lastEntry?.about" class="muted">{{ rollLabel(lastEntry) }}</p>
      <RollLine v-if="lastEntry" :record="lastEntry" is-plain />
      <p class="small muted">{{ t('szilank.secondStands') }}</p>
      <DiceTray
        :data-first="isSeat ? undefined : true"
        :dice="last.dice"
        :label="t('szilank.rerollButton')"
        @throw="confirm"
        @submit.stop
      />
      <p v-if="last.dice[1]?.role === 'damage' && (last.dice[1].advantage ?? 0) > 0" class="small muted">
        {{ t('szilank.spareDamageDice') }}
      </p>
    </template>
    <template v-if="!isSeat" #actions>
      <UndoButtons :scope="undoScope" />
      <button type="button" class="button" @click="showNewAdventure">{{ t('szilank.newAdventure') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  font-size: 1.5rem;
  font-weight: 600;
}
</style>
