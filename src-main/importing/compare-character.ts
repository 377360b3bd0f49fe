// Sets an incoming character against the one that is here, and against every state that it may have started from.
import { isDeepEqual } from '@shared/core/patches'
import { editionOf, webBuilder } from '@shared/editions'
import { schemaFor } from '@shared/edition-schemas'
import type { Character } from '@shared/game/character/schema'
import { characterMerge, type ReturnedCharacter, type FileFormat } from '@shared/game/file/character-update'
import type { ExchangeKeys } from '@shared/game/file/exchange'
import { doubted, type Merge } from '@shared/game/file/merge-lines'
import { isOvertaken, possibleBases } from '@shared/game/file/possible-bases'
import { characterForPlayers } from '@shared/game/players-view'
import type { BuilderFormat } from '@shared/game/web-builder'
import type { Database } from '../storage/database'
import type { Exchanges, StoredExchange } from '../storage/exchanges'
import { listRevisions } from '../storage/history'
import type { HaveBothClocksMoved } from './compare-clocks'

/** What a file says of itself. */
export interface FileOrigin {
  source: FileFormat
  exchange?: ExchangeKeys
}

export interface ComparedCharacter {
  merge: Merge<Character>
  /** A later state of it has come already. */
  isOlder: boolean
}

type Travel = (character: Character, via: BuilderFormat) => Character

const viaOf = ({ source }: FileOrigin): BuilderFormat | undefined =>
  source === 'file' || source === 'link' ? source : undefined

/** A state as the file's format would have carried it. */
function carriedBy(origin: FileOrigin, travel: Travel, character: Character): Character {
  const via = viaOf(origin)
  if (via) return travel(characterForPlayers(character), via)
  return origin.exchange?.exportedFor === 'players' ? characterForPlayers(character, 'all') : character
}

/** Whether anything in `now` is not as in `then`, its entries' uids apart. */
export function differs(then: Character, now: Character, source: FileFormat = 'own'): boolean {
  const states = { ours: then, carried: then, theirs: now, bases: [then] }
  const known = { source, mayHaveNoBase: false, hasExchange: false, isOfItsFormat: true }
  return !isDeepEqual(then, now) && characterMerge({ ...states, ...known }).lines.length > 0
}

/** Everything of theirs comes in, as for one who is not really here. */
export const overwriteWithIncoming = (ours: Character, theirs: Character): ComparedCharacter => ({
  merge: { ours, theirs, lines: [], resultOf: () => ({ ...theirs, id: ours.id }) },
  isOlder: false,
})

export async function compareCharacter(
  db: Database,
  exchanges: Exchanges,
  ours: Character,
  theirs: Character,
  origin: FileOrigin,
  clocks?: HaveBothClocksMoved,
): Promise<ComparedCharacter> {
  if (isDeepEqual(ours, theirs)) return { merge: { ours, theirs, lines: [], resultOf: () => ours }, isOlder: false }
  const travel: Travel = editionOf(ours).webBuilder
    ? (await webBuilder()).afterBuilderRoundTrip
    : (character) => character
  const carried = (character: Character): Character => carriedBy(origin, travel, character)

  const read = new Map<string, Character[]>()
  function statesOf({ stateId, source, isForPlayers }: StoredExchange): Character[] {
    const key = `${stateId}/${source}/${isForPlayers}`
    const known = read.get(key)
    if (known) return known
    const stored = schemaFor(ours).parse(exchanges.state(stateId))
    const state = isForPlayers ? characterForPlayers(stored, 'all') : stored
    // Which format it left in is not known, so it may have lost whatever any of them loses.
    const forms = source === 'unknown' ? [state, travel(state, 'file'), travel(state, 'link')] : [state]
    const states = source === viaOf(origin) ? forms : forms.map(carried)
    read.set(key, states)
    return states
  }

  const all = exchanges.of(ours.id)
  const possible = possibleBases(all, origin, [ours.id, theirs.id])
  const copied = origin.exchange
    ? undefined
    : possible.exchanges.findLast((each) => statesOf(each).some((state) => !differs(state, theirs, origin.source)))
  const lastArrival = all.findLast(({ isArrival }) => isArrival)
  const isOlder = isOvertaken(all, origin) || (copied && lastArrival ? copied.id < lastArrival.id : false)
  // A copy of the very last one brings nothing. An older file is also set against what has come since.
  const chosen = copied && copied.id === all.at(-1)?.id ? [copied] : possible.exchanges
  const started = isOlder && lastArrival ? [...chosen, lastArrival] : chosen
  // The first releases noted no exchanges, but whatever they handed out is in the history.
  const bases =
    all.length > 0
      ? [...new Set(started.toReversed().flatMap(statesOf))]
      : listRevisions(db, ours.id).map(({ character }) => carried({ ...character, kmNotes: '' }))
  const returning: ReturnedCharacter = {
    ours,
    carried: carried(ours),
    theirs,
    bases,
    source: origin.source,
    mayHaveNoBase: possible.mayBeNone,
    hasExchange: origin.exchange !== undefined,
    isOfItsFormat: started.length > 0 && started.every(({ source }) => source === origin.source),
    haveBothClocksMoved: clocks && (started.length > 0 ? started.some(clocks) : clocks()),
  }
  const merge = characterMerge(returning)
  const isBehind = theirs.level < Math.min(ours.level, ...(possible.mayBeNone ? [] : bases.map(({ level }) => level)))
  return { merge: isOlder ? doubted(merge) : merge, isOlder: isOlder || isBehind }
}
