<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ImportBatch } from '@shared/api'
import { editionOf } from '@shared/editions'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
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
import ImportCandidateCard from './ImportCandidateCard.vue'
import { isNewCampaign, type Plan } from './plan'

const SHOWN_AT_FIRST = 20

const { batch, plan } = defineProps<{ batch: ImportBatch; plan: Plan }>()
const emit = defineEmits<{ change: [plan: Plan]; redirect: [campaignId?: string] }>()
const session = useSession()

const shown = ref(SHOWN_AT_FIRST)
const edition = editionOf(batch)
const rules = computed(() => createRulebook(edition, plan.adoptRules ? batch.mergedRules : batch.currentRules))
const ruleChanges = computed(() =>
  differences(
    houseRuleFacts(edition, batch.currentRules ?? noHouseRules(edition)),
    houseRuleFacts(edition, batch.mergedRules),
  ),
)
/** Loose characters of another edition than the open campaign's. */
const isMisfit = !batch.campaign && session.campaign !== undefined && session.campaign.edition !== edition.id
const fitting = computed((): Option<string | undefined>[] => [
  ...session.campaigns
    .filter((campaign) => !campaign.deleted && campaign.edition === edition.id)
    .map((campaign) => ({ value: campaign.id, label: campaignLabel(campaign) })),
  { value: undefined, label: t('roster.newOfEdition', { edition: edition.id }) },
])
const title = computed(() => {
  const name = campaignLabel({
    name: (batch.campaign ?? session.campaign)?.name ?? plan.campaignName,
    edition: edition.id,
  })
  if (!batch.campaign) return t('roster.intoCampaign', { name })
  return t(isNewCampaign(batch) ? 'roster.newCampaignNamed' : 'roster.knownCampaign', { name })
})
</script>

<template>
  <div v-if="isMisfit" class="banner stack tight">
    <b>{{ t('roster.otherEdition', { edition: edition.id, open: session.campaign?.edition ?? '' }) }}</b>
    <div class="row bottom">
      <SelectField
        :model-value="batch.campaignId"
        :label="t('roster.goesTo')"
        :options="fitting"
        @update:model-value="emit('redirect', $event)"
      />
      <TextField
        v-if="isNewCampaign(batch)"
        class="grow"
        :model-value="plan.campaignName"
        :label="t('roster.campaignName')"
        @update:model-value="emit('change', { ...plan, campaignName: $event })"
      />
    </div>
  </div>
  <p v-else>
    <b>{{ title }}</b>
    <span v-if="batch.campaign" class="muted">
      ({{ t('roster.campaignHolds', { characters: batch.characters.length, rolls: batch.campaign.log.length }) }})
    </span>
  </p>
  <div v-if="ruleChanges.length > 0 && !isNewCampaign(batch)" class="banner stack tight">
    <b>{{ t('roster.rulesDiffer') }}</b>
    <DifferenceList class="small" :differences="ruleChanges" />
    <TickBox
      :model-value="plan.adoptRules"
      :label="t('roster.adoptRules')"
      @update:model-value="emit('change', { ...plan, adoptRules: $event })"
    />
  </div>
  <ImportCandidateCard
    v-for="(candidate, index) in batch.characters.slice(0, shown)"
    :key="index"
    :model-value="plan.decisions[index] ?? 'skip'"
    :candidate="candidate"
    :rules="rules"
    @update:model-value="emit('change', { ...plan, decisions: plan.decisions.with(index, $event) })"
  />
  <button v-if="batch.characters.length > shown" type="button" class="button" @click="shown = Infinity">
    {{ t('roster.showMore', { count: batch.characters.length - shown }) }}
  </button>
</template>
