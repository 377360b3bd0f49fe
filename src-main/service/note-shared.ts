import type { Character } from '@shared/game/character/schema'
import { campaignStateOf } from '../importing/updates'
import { log } from '../log'
import { recordExchange } from '../storage/exchanges'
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
      for (const character of characters)
        recordExchange(db, character.id, withKmNotes ? character : { ...character, kmNotes: '' })
      if (campaignId) recordExchange(db, campaignId, campaignStateOf(db, campaignId))
    })()
  } catch (error) {
    // An export is also how an edit is rescued from a database that cannot be written.
    void log('warn', 'The exchange was not noted', error)
  }
}
