<script setup lang="ts">
import { Check, ChevronsUpDown, Pencil, Plus, RotateCcw, Sparkles, Trash2 } from '@lucide/vue'
import { byName } from '@shared/core/names'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import { sharePartyItems } from '../share/actions'
import ActionMenu from '../ui/ActionMenu.vue'
import type { MenuItem } from '../ui/menu'
import { convertItems } from './convert/actions'
import * as actions from './campaign-actions'

const session = useSession()

function groups(): MenuItem[][] {
  const campaigns = session.campaigns.toSorted(byName)
  return [
    campaigns
      .filter(({ deleted }) => !deleted)
      .map(({ id, ...campaign }) => ({
        label: actions.campaignLabel(campaign),
        icon: id === session.campaignId ? Check : undefined,
        run: () => actions.openCampaign(id),
      })),
    [
      { label: t('roster.newCampaign'), icon: Plus, run: actions.newCampaign },
      { label: t('roster.addSample'), icon: Sparkles, run: actions.createSampleParty },
    ],
    session.campaign
      ? [
          ...sharePartyItems(),
          ...actions.exportCampaignItems(),
          ...convertItems(),
          { label: t('roster.renameCampaign'), icon: Pencil, run: actions.renameCampaign },
          { label: t('roster.deleteCampaign'), icon: Trash2, run: actions.deleteCampaign },
        ]
      : [],
    campaigns
      .filter(({ deleted }) => deleted)
      .map(({ id, ...campaign }) => ({
        label: t('roster.restoreNamed', { name: actions.campaignLabel(campaign) }),
        icon: RotateCcw,
        run: () => actions.restoreCampaign(id),
      })),
  ]
}
</script>

<template>
  <ActionMenu v-slot="trigger" :groups="groups">
    <button v-bind="trigger" type="button" class="campaign row">
      <span class="grow">
        <span class="caption">{{ t('roster.campaign') }}</span>
        <span class="name clip">{{ session.campaign?.name ?? t('roster.noCampaign') }}</span>
      </span>
      <span v-if="session.campaign" class="chip">{{ session.campaign.edition }}</span>
      <ChevronsUpDown class="muted" />
    </button>
  </ActionMenu>
</template>

<style scoped>
.campaign {
  padding: 0.2rem 0.5rem;
  border-radius: 6px;
}

.campaign:hover {
  background: var(--surface);
}

.name {
  display: block;
  font: 700 1.15rem/1.2 var(--serif);
}
</style>
