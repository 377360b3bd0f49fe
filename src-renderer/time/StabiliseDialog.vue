<script setup lang="ts">
// 061_03: somebody's check, or the KM's word, stabilises one who is dying.
import { computed, ref, watch } from 'vue'
import type { Edit } from '@shared/api/actions'
import { attemptBy, byBestChance, diceOfAttempt } from '@shared/game/checks/attempt'
import { canAct } from '@shared/game/health/life'
import { stabilised, stabilisingCheck } from '@shared/game/health/tending'
import type { TypedFaces } from '@shared/game/table/dice'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { chanceText, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { presentJkIds } from '../roster/present-jks'
import DiceTray from '../table/dice/DiceTray.vue'
import { useLog } from '../table/dice/log'
import { recordOf } from '../table/dice/roll'
import { useParty } from '../table/party'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const rules = useRules().rulebook
const setup = stabilisingCheck(rules)
watch(presentJkIds, characters.load, { immediate: true })

const patient = computed(() => characters.getUndeleted(id))
const name = computed(() => (patient.value ? displayName(patient.value) : ''))
const attempts = computed(() =>
  presentJkIds()
    .flatMap((healer) => characters.getUndeleted(healer) ?? [])
    .filter((character) => canAct({ rules, character }))
    .map((healer) => attemptBy({ rules, setup, opponent: 0 }, healer))
    .sort(byBestChance),
)
const healerId = ref<string>()
const attempt = computed(() => attempts.value.find(({ roller }) => roller.id === healerId.value) ?? attempts.value[0])
const healers = computed(() =>
  attempts.value.map(({ roller, chance }) => ({
    value: roller.id,
    label: `${displayName(roller)}, ${chanceText(chance)}`,
  })),
)

async function settle(succeeds: boolean, ...log: Edit[]): Promise<void> {
  const character = patient.value
  if (!character) return
  const { effects } = stabilised({ rules, character })
  const edits = succeeds ? characters.editFor(id, (draft) => (draft.effects = effects)) : []
  const told = t(succeeds ? 'time.stabilised' : 'time.notStabilised', { name: name.value })
  emit('close')
  offerUndo(told, await useParty().perform(told, ...log, ...edits))
}

function roll(typed: TypedFaces): Promise<void> | undefined {
  if (!attempt.value) return undefined
  const { skill, attributes, called } = setup
  const about = { kind: 'check', skill, attributes, called } as const
  const record = recordOf([attempt.value.roller], about, diceOfAttempt(attempt.value), typed)
  return settle(record.outcome === 'success', useLog().creationFor(record))
}
</script>

<template>
  <ModalDialog :title="t('time.stabilising', { name })" width="34rem" @close="emit('close')">
    <template v-if="attempt">
      <SelectField
        :model-value="attempt.roller.id"
        :label="t('time.healer', { skill: setup.skill?.name ?? '', target: setup.target })"
        :options="healers"
        @update:model-value="healerId = $event"
      />
      <DiceTray :dice="diceOfAttempt(attempt)" @throw="roll" />
    </template>
    <template #actions>
      <button type="button" class="button" @click="settle(true)">{{ t('time.withoutRoll') }}</button>
    </template>
  </ModalDialog>
</template>
