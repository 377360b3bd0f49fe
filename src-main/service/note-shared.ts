import type { Character } from '@shared/game/character/schema'
import { campaignStates } from '../importing/campaign-states'
import { readWholeCampaign } from '../storage/exporting'
import { log } from '../log'
import { recordExchange, storeStates } from '../storage/exchanges'
import type { Context } from './context'

/** Whatever leaves passes through here, to be the base of the merge when it comes back. */
export function noteShared(
  context: Context,
  characters: Character[],
  { withKmNotes = false, campaignId = '' } = {},
): void {
  try {
    const { db } = context
    db.transaction(() => {
      const whole = campaignId ? readWholeCampaign(db, campaignId) : undefined
      const states = [
        ...characters.map((each) => ({ documentId: each.id, state: withKmNotes ? each : { ...each, kmNotes: '' } })),
        ...(whole
          ? campaignStates(
              campaignId,
              whole.campaign,
              whole.houseRules,
              characters.map(({ id }) => id),
            )
          : []),
      ]
      recordExchange(db, { source: 'unknown', isForPlayers: false }, storeStates(db, states))
    })()
  } catch (error) {
    // An export is also how an edit is rescued from a database that cannot be written.
    void log('warn', 'The exchange was not noted', error)
  }
}
