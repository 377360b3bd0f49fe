import { FileLock, FileOutput } from '@lucide/vue'
import type { Documents, ActionResult, Edit } from '@shared/api/actions'
import { takenCampaignNames } from '@shared/api/campaign-names'
import { creationOf } from '@shared/api/edits'
import type { Campaign } from '@shared/api/index'
import { sameButForCase } from '@shared/core/names'
import { freeName } from '@shared/core/numbering'
import type { Audience } from '@shared/game/players-view'
import { useActions } from '../app/actions'
import { askForName, showDialog } from '../app/dialogs'
import { useDocuments } from '../app/documents'
import { newId } from '../app/ids'
import { launched } from '../app/launch'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import type { MenuItem } from '../ui/menu'

export async function openCampaign(id: string): Promise<void> {
  await Promise.all([launched, router.push('/')])
  await useSession().open(id)
}

export const campaignLabel = ({ name, edition }: Pick<Campaign, 'name' | 'edition'>): string => `${name} (${edition})`

export const createSampleParty = (): Promise<void> => showDialog(import('./NewCampaignDialog.vue'), { sample: true })
export const newCampaign = (): Promise<void> => showDialog(import('./NewCampaignDialog.vue'), {})

/** Why a typed name cannot be used. */
export function objectionToName(name: string, edition: string, ownId?: string): string | undefined {
  const isTaken = takenCampaignNames(useSession().campaigns, edition, ownId).some((other) =>
    sameButForCase(other, name),
  )
  return isTaken ? t('roster.campaignNameTaken') : undefined
}

/** Makes a campaign, with whatever else `fill` puts in it, and opens it. A name that is taken gets a number. */
export async function createCampaign(
  wanted: string,
  edition: string,
  fill?: (id: string) => Edit[],
): Promise<ActionResult> {
  const campaignId = newId()
  const name = freeName(wanted, takenCampaignNames(useSession().campaigns, edition))
  const done = await useActions().perform(
    { campaignId, name: t('actions.create', { name }) },
    creationOf('campaign', campaignId, { name, edition, deleted: false }),
    ...(fill?.(campaignId) ?? []),
  )
  await openCampaign(campaignId)
  return done
}

async function editCampaign(
  campaignId: string,
  name: string,
  set: Partial<Documents['campaign']>,
): Promise<ActionResult> {
  const key = { kind: 'campaign', id: campaignId } as const
  await useDocuments().load([key])
  return useActions().perform({ campaignId, name, screen: set.deleted ? 'campaigns' : undefined }, { ...key, set })
}

export function renameCampaign(): Promise<void> {
  const { campaign, campaignId } = useSession()
  return askForName({
    title: t('roster.renameCampaign'),
    label: t('roster.campaignName'),
    confirm: t('app.rename'),
    initial: campaign?.name,
    objection: (name) => objectionToName(name, campaign?.edition ?? '', campaignId),
    onDone: (name) => editCampaign(campaignId, t('actions.rename', { from: campaign?.name ?? '', name }), { name }),
  })
}

export async function restoreCampaign(campaignId: string): Promise<void> {
  const { campaigns } = useSession()
  const { name: old = '', edition = '' } = campaigns.find(({ id }) => id === campaignId) ?? {}
  const name = freeName(old, takenCampaignNames(campaigns, edition, campaignId))
  await editCampaign(campaignId, t('actions.restore', { name }), { name, deleted: false })
  await openCampaign(campaignId)
}

export async function deleteCampaign(): Promise<void> {
  const { campaignId, campaign } = useSession()
  const name = campaign ? campaignLabel(campaign) : ''
  await router.push('/')
  offerUndo(
    t('roster.deleted', { name }),
    await editCampaign(campaignId, t('actions.delete', { name }), { deleted: true }),
  )
}

export const exportCampaign = (audience: Audience): Promise<void> =>
  showDialog(import('./ExportCampaignDialog.vue'), { audience })

export const exportCampaignItems = (): MenuItem[] => [
  { label: t('share.kmExport'), icon: FileLock, run: () => exportCampaign('km') },
  { label: t('share.playersExport'), icon: FileOutput, run: () => exportCampaign('players') },
]
