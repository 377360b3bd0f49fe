// Whatever leaves is noted here, as the other side will read it, to be the base of the merge when it comes back.
import { randomUUID } from 'node:crypto'
import { loadAndRoundTrip } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { ExchangeKeys } from '@shared/game/file/exchange'
import { lineageOf } from '@shared/game/file/possible-bases'
import { noHouseRules } from '@shared/game/rulebook'
import type { BuilderFormat } from '@shared/game/web-builder'
import type { Contents } from '../files/read'
import { log } from '../log'
import { undeletedIds } from '../storage/character-rows'
import type { Database } from '../storage/database'
import { Exchanges, packStates, recordExchange, type ExchangedState, type NewExchange } from '../storage/exchanges'
import { campaignStates } from './campaign-states'

/** For a file that is about to be written, of these characters or of this campaign. */
export function exchangeKeysFor(db: Database, ids: string[], exportedFor: ExchangeKeys['exportedFor']): ExchangeKeys {
  const exchanges = new Exchanges(db).ofAny([...ids, ...ids.flatMap((id) => undeletedIds(db, id))])
  return { exchange: randomUUID(), exportedFor, ...lineageOf(exchanges) }
}

export const isForPlayers = ({ source = 'own', exchange }: Pick<Contents, 'source' | 'exchange'>): boolean =>
  source === 'file' || source === 'link' || exchange?.exportedFor === 'players'

function note(db: Database, exchange: NewExchange, states: ExchangedState[]): void {
  try {
    // Before the transaction, or an edit made during a large export would find the database locked.
    const store = packStates(db, states)
    if (states.length > 0) db.transaction(() => recordExchange(db, exchange, store())).immediate()
  } catch (error) {
    // An export is also how an edit is rescued from a database that cannot be written.
    void log('warn', 'The exchange was not noted', error)
  }
}

/** `contents` is what reading the file or link gives. `ids` are those of its characters here, if it carries none. */
export function noteShared(db: Database, contents: Contents, ids: string[] = []): void {
  const { edition, campaign, houseRules = noHouseRules(edition), source = 'own', exchange } = contents
  const characters = contents.characters.map(({ character }, index) => {
    const documentId = ids[index] ?? character.id
    return { documentId, state: { ...character, id: documentId } }
  })
  const members = characters.map(({ documentId }) => documentId)
  note(db, { uuid: exchange?.exchange, source, isForPlayers: isForPlayers(contents) }, [
    ...characters,
    ...(campaign ? campaignStates(campaign.id, campaign, houseRules, members) : []),
  ])
}

export async function noteSharedWithBuilder(db: Database, characters: Character[], via: BuilderFormat): Promise<void> {
  const travelled = await Promise.all(characters.map((character) => loadAndRoundTrip(character, via)))
  const states = travelled.map((state, index) => ({ documentId: characters[index]?.id ?? state.id, state }))
  note(db, { source: via, isForPlayers: true }, states)
}
