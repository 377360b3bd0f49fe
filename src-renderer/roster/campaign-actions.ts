import type { Campaign } from '@shared/api'
import { ask } from '../app/bridge'
import { askForName, showDialog } from '../app/dialogs'
import { launched } from '../app/launch'
import { notify } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { t } from '../locales/index'

export async function openCampaign(id: string): Promise<void> {
  await Promise.all([launched, router.push('/')])
  await useSession().open(id)
}

export const campaignLabel = ({ name, edition }: Pick<Campaign, 'name' | 'edition'>): string => `${name} (${edition})`

export const createSampleParty = (): Promise<void> => showDialog(import('./NewCampaignDialog.vue'), { sample: true })
export const newCampaign = (): Promise<void> => showDialog(import('./NewCampaignDialog.vue'), {})

/** A player who only wants a sheet should not have to think about campaigns first. */
export async function ensureCampaign(edition: string): Promise<string> {
  const session = useSession()
  if (!session.campaignId)
    await session.open(await ask('campaigns.create', { name: t('roster.firstCampaign'), edition }))
  return session.campaignId
}

export function renameCampaign(): Promise<void> {
  const session = useSession()
  return askForName({
    title: t('roster.renameCampaign'),
    label: t('roster.campaignName'),
    confirm: t('app.rename'),
    initial: session.campaign?.name,
    async onDone(name) {
      await ask('campaigns.rename', { campaignId: session.campaignId, name })
      await session.open()
    },
  })
}

export async function restoreCampaign(campaignId: string): Promise<void> {
  await ask('campaigns.setDeleted', { campaignId, deleted: false })
  await openCampaign(campaignId)
}

export async function deleteCampaign(): Promise<void> {
  const { campaignId, campaign } = useSession()
  await ask('campaigns.setDeleted', { campaignId, deleted: true })
  await openCampaign(campaignId)
  notify({
    text: t('roster.deleted', { name: campaign ? campaignLabel(campaign) : '' }),
    action: { label: t('app.undo'), run: () => restoreCampaign(campaignId) },
  })
}

export const exportCampaign = (): Promise<void> => showDialog(import('./ExportCampaignDialog.vue'), {})
