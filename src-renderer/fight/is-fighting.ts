import { idInCampaign } from '@shared/api/keys'
import { isFightingIn, isRunning } from '@shared/game/fight/state/running'
import { ask } from '../app/bridge'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { view } from '../device/view'

/** `isInLoadedFight` knows only the fights that the window holds. */
export async function loadRunningFights(): Promise<void> {
  const { campaignId } = useSession()
  const { listed } = await ask('table.encounters', { campaignId, limit: 1 })
  await useDocuments().load(
    listed.filter(isRunning).map(({ id }) => ({ kind: 'encounter', id: idInCampaign(campaignId, id) })),
  )
}

export const isInLoadedFight = (characterId: string): boolean =>
  view.value.shared?.fight?.fighters.some((fighter) => fighter.characterId === characterId) ??
  [...useDocuments().held.encounter.values()].some(
    (fight) => !fight.deleted && fight.campaignId === useSession().campaignId && isFightingIn(fight, characterId),
  )
