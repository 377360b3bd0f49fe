<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { ImportCandidate, ImportFile } from '@shared/api'
import { mergedHouseRules, updatedCharacter } from '@shared/k100/file/merging'
import { createRulebook } from '@shared/k100/rulebook'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { notify } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { houseRuleFacts } from '../house-rules/facts'
import { language, t } from '../locales'
import DifferenceList from '../ui/DifferenceList.vue'
import { differences } from '../ui/facts'
import ModalDialog from '../ui/ModalDialog.vue'
import TickBox from '../ui/TickBox.vue'
import { ensureCampaign } from './campaign-actions'
import { useCharacters } from './characters'
import ImportCandidateCard, { type Decision } from './ImportCandidateCard.vue'
import { useRoster } from './roster'

const { files } = defineProps<{ files: ImportFile[] }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()

const candidates = files.flatMap(({ characters }) => characters)
// A like name is only a suggestion, so it never overwrites unasked.
const suggested = ({ existing }: ImportCandidate): Decision =>
  !existing ? 'addNew' : existing.by === 'id' ? 'update' : 'copy'
const decisions = reactive(candidates.map(suggested))
const chosen = computed(() =>
  candidates
    .map((candidate, index) => ({ ...candidate, decision: decisions[index] }))
    .filter(({ decision }) => decision !== 'skip'),
)

const merged = files.reduce(
  (rules, { houseRules }) => (houseRules ? mergedHouseRules(rules, houseRules) : rules),
  session.houseRules,
)
const ruleChanges = computed(() => differences(houseRuleFacts(session.houseRules), houseRuleFacts(merged)))
const adoptRules = ref(false)
const rules = computed(() => (adoptRules.value ? createRulebook(merged) : session.rules))
const isBusy = ref(false)

async function run(): Promise<void> {
  isBusy.value = true
  try {
    const characters = chosen.value.map(({ character, existing, decision }) =>
      existing && decision === 'update'
        ? { character: updatedCharacter(existing.character, character), update: true }
        : { character, update: false },
    )
    const ids = await ask('files.import', {
      campaignId: await ensureCampaign(),
      characters,
      houseRules: adoptRules.value ? merged : undefined,
    })
    await Promise.all([session.open(), useCharacters().reload(ids)])
    emit('close')
    notify({ text: t('roster.imported', { count: ids.length }) })
    const first = ids.find((id) => useRoster().entries.some((entry) => entry.id === id))
    if (first) await router.push(`/character/${first}`)
  } finally {
    isBusy.value = false
  }
}
</script>

<template>
  <ModalDialog
    :title="t('roster.import')"
    :confirm="t('roster.importN', { count: chosen.length })"
    :disabled="chosen.length === 0 || isBusy"
    width="46rem"
    @close="emit('close')"
    @confirm="run"
  >
    <template v-for="{ name, failure } in files" :key="name">
      <p v-if="failure" class="banner danger" role="alert">
        <b>{{ t('roster.refused') }}:</b>
        {{ describeFailure(failure, language) }}
      </p>
    </template>
    <ImportCandidateCard
      v-for="(candidate, index) in candidates"
      :key="index"
      :model-value="decisions[index] ?? 'skip'"
      :candidate="candidate"
      :rules="rules"
      @update:model-value="decisions[index] = $event"
    />
    <div v-if="ruleChanges.length > 0" class="banner stack tight">
      <b>{{ t('roster.rulesDiffer') }}</b>
      <DifferenceList class="small" :differences="ruleChanges" />
      <TickBox v-model="adoptRules" :label="t('roster.adoptRules')" />
    </div>
  </ModalDialog>
</template>
