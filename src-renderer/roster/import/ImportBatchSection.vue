<script setup lang="ts">
import { computed } from 'vue'
import type { ImportDecisions, ImportBatch } from '@shared/api/importing'
import { conversionFrom, editionOf } from '@shared/editions'
import { createRulebook } from '@shared/game/rulebook'
import { useSession } from '../../app/session'
import { houseRuleFacts } from '../../house-rules/facts'
import { t } from '../../locales/index'
import DifferenceList from '../../ui/DifferenceList.vue'
import { differences } from '../../ui/facts'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import { campaignLabel } from '../campaign-actions'
import { notesOnFights, wordedCampaignLines } from './campaign-lines'
import ImportCandidateCard from './ImportCandidateCard.vue'
import MergeLines from './MergeLines.vue'

type Decision = ImportDecisions['batches'][string]

const { batch } = defineProps<{ batch: ImportBatch; newName: string }>()
const decision = defineModel<Decision>({ default: () => ({}) })
const characters = defineModel<ImportDecisions['characters']>('characters', { required: true })
const emit = defineEmits<{ convert: [] }>()
const session = useSession()

const edition = editionOf(batch)
const rules = computed(() => createRulebook(edition, batch.rules))
const decide = (changes: Decision): unknown => (decision.value = { ...decision.value, ...changes })

const merge = computed(() => batch.campaign?.merge)
const lines = computed(() => (merge.value ? wordedCampaignLines(edition, merge.value.ours, merge.value.lines) : []))
const fightNotes = computed(() => (batch.campaign ? notesOnFights(batch.campaign) : []))
const showMore = (pages: 'linePages' | 'characterPages'): unknown =>
  decide({ [pages]: (decision.value[pages] ?? 1) * 2 })

const isOtherEdition = session.campaign !== undefined && session.campaign.edition !== edition.id
const canConvert = isOtherEdition && conversionFrom(edition)?.to.id === session.campaign?.edition
const fitting = computed((): Option<string | null>[] => [
  ...session.campaigns
    .filter((campaign) => !campaign.deleted && campaign.edition === edition.id)
    .map((campaign) => ({ value: campaign.id, label: campaignLabel(campaign) })),
  { value: null, label: t('roster.newOfEdition', { edition: edition.id }) },
])
const labelOf = (name: string): { name: string } => ({ name: campaignLabel({ name, edition: edition.id }) })
</script>

<template>
  <div v-if="isOtherEdition && !batch.campaign" class="banner stack tight">
    <b>{{ t('roster.otherEdition', { edition: edition.id, open: session.campaign?.edition ?? '' }) }}</b>
    <div class="row bottom wrap">
      <SelectField
        :model-value="batch.campaignId ?? null"
        :label="t('roster.goesTo')"
        :options="fitting"
        @update:model-value="decide({ destination: $event })"
      />
      <TextField
        v-if="!batch.campaignId"
        class="grow"
        :model-value="decision.newName ?? newName"
        :label="t('roster.campaignName')"
        @update:model-value="decide({ newName: $event })"
      />
    </div>
  </div>
  <p v-else-if="batch.campaign">
    <b>
      {{ t(batch.campaignId ? 'roster.knownCampaign' : 'roster.newCampaignNamed', labelOf(batch.campaign.name)) }}
    </b>
    <span class="muted">({{ t('importing.holds', batch.campaign.holds) }})</span>
  </p>
  <b v-else>{{ t('roster.intoCampaign', labelOf(session.campaign?.name ?? newName)) }}</b>
  <div v-if="canConvert && batch.characters.length > 0">
    <button type="button" class="button" @click="emit('convert')">
      {{ t('importing.convertOffer', { edition: session.campaign?.edition ?? '' }) }}
    </button>
  </div>
  <p v-if="batch.campaign?.isOlder" class="banner">{{ t('importing.older') }}</p>
  <ul v-if="fightNotes.length > 0" class="banner">
    <li v-for="(note, index) in fightNotes" :key="index">{{ note }}</li>
  </ul>
  <MergeLines
    v-if="lines.length > 0"
    class="card"
    :lines="lines"
    @pick="(key, taken) => decide({ picks: { ...decision.picks, [key]: taken } })"
  />
  <button v-if="merge?.moreLines" type="button" class="button" @click="showMore('linePages')">
    {{ t('importing.moreLines', { count: merge.moreLines }) }}
  </button>
  <div v-if="batch.offeredRules && batch.campaignId" class="banner stack tight">
    <b>{{ t('roster.rulesDiffer') }}</b>
    <DifferenceList
      class="small"
      :differences="
        differences(
          houseRuleFacts(edition, batch.offeredRules.current),
          houseRuleFacts(edition, batch.offeredRules.merged),
        )
      "
    />
    <TickBox
      :model-value="batch.offeredRules.isAdopted"
      :label="t('roster.adoptRules')"
      @update:model-value="decide({ adoptRules: $event })"
    />
  </div>
  <ImportCandidateCard
    v-for="candidate in batch.characters"
    :key="candidate.key"
    :model-value="characters[candidate.key]"
    :candidate="candidate"
    :rules="rules"
    :members="batch.members"
    @update:model-value="characters = { ...characters, [candidate.key]: $event }"
  />
  <p v-if="batch.unchanged > 0" class="muted">{{ t('importing.unchanged', { count: batch.unchanged }) }}</p>
  <button v-if="batch.moreCharacters > 0" type="button" class="button" @click="showMore('characterPages')">
    {{ t('importing.moreCharacters', { count: batch.moreCharacters }) }}
  </button>
</template>
