<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ImportBatch } from '@shared/api'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import { useSession } from '../../app/session'
import { houseRuleFacts } from '../../house-rules/facts'
import { t } from '../../locales/index'
import DifferenceList from '../../ui/DifferenceList.vue'
import { differences } from '../../ui/facts'
import TickBox from '../../ui/TickBox.vue'
import ImportCandidateCard from './ImportCandidateCard.vue'
import { isNewCampaign, type Plan } from './plan'

const SHOWN_AT_FIRST = 20

const { batch, plan } = defineProps<{ batch: ImportBatch; plan: Plan }>()
const emit = defineEmits<{ change: [plan: Plan] }>()
const session = useSession()

const shown = ref(SHOWN_AT_FIRST)
const rules = computed(() => createRulebook(plan.adoptRules ? batch.mergedRules : batch.currentRules))
const ruleChanges = computed(() =>
  differences(houseRuleFacts(batch.currentRules ?? noHouseRules()), houseRuleFacts(batch.mergedRules)),
)
const title = computed(() => {
  if (!batch.campaign) return t('roster.intoCampaign', { name: session.campaign?.name ?? t('roster.firstCampaign') })
  return t(isNewCampaign(batch) ? 'roster.newCampaignNamed' : 'roster.knownCampaign', { name: batch.campaign.name })
})
</script>

<template>
  <p>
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
