import type { DocumentKind, Documents } from '@shared/api/actions'
import type { CommandState } from '@shared/live-table/commands/context'
import { isRunning } from '@shared/game/fight/state/running'
import { useDocuments } from './documents'
import { useSession } from './session'

/** The open campaign, as far as the window holds it. */
export function loadedCampaignState(): Omit<CommandState, 'rolls'> {
  const { held } = useDocuments()
  const { campaignId } = useSession()
  return {
    campaignId,
    running: [...held.encounter.values()].filter(
      (fight) => fight.campaignId === campaignId && !fight.deleted && isRunning(fight),
    ),
    document: <Kind extends DocumentKind>(kind: Kind, id: string) => held[kind].get(id) as Documents[Kind] | undefined,
  }
}
