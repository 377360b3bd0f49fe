// Which of a record's exchanges a file may have been made from.
import type { FileFormat } from './character-update'
import type { ExchangeKeys } from './exchange'

/** An export, print or share, or an import. */
export interface Exchange {
  /** Rises with time. */
  id: number
  /** None in the builder's formats, in a spreadsheet and in what earlier releases wrote. */
  uuid?: string
  /** Earlier releases did not note in which format a record left. */
  source: FileFormat | 'unknown'
  isForPlayers: boolean
  isArrival: boolean
  /** Of an arrival: the records in which a change was left out without the KM saying so. */
  partlyTaken: string[]
  /** Of an arrival: the exchanges that it was made from and that were not known here. */
  forerunners: string[]
  /** Those of the forerunners that came only by way of a file for the players. */
  withoutSecrets: string[]
}

/** Stands in `basedOn` for an import that had no id. */
const NO_ID = '00000000-0000-0000-0000-000000000000'
/** A shorter list only leaves more bases possible. */
const MOST_NAMED = 500

/** What a file that is written now was made from. `exchanges` are those of its records, the oldest first. */
export function lineageOf(exchanges: Exchange[]): Pick<ExchangeKeys, 'basedOn' | 'partlyBasedOn' | 'withoutSecrets'> {
  const named = new Map<string, string[] | undefined>()
  function name(id: string, partly?: string[]): void {
    named.delete(id)
    named.set(id, partly)
  }
  const withSecrets = new Set<string>()
  for (const { uuid, isArrival, partlyTaken, forerunners, withoutSecrets } of exchanges) {
    const stripped = new Set(withoutSecrets)
    for (const id of forerunners) if (!stripped.has(id)) withSecrets.add(id)
    if (uuid || isArrival) withSecrets.add(uuid ?? NO_ID)
    for (const id of forerunners) if (!named.has(id)) name(id, [])
    if (uuid) name(uuid, partlyTaken.length > 0 ? partlyTaken : undefined)
    else if (isArrival) name(NO_ID, [])
  }
  const latest = [...named].slice(-MOST_NAMED)
  const partly = latest.flatMap(([id, records]) => (records ? [[id, records] as const] : []))
  const withoutSecrets = latest.flatMap(([id]) => (withSecrets.has(id) ? [] : id))
  return {
    basedOn: latest.length > 0 ? latest.map(([id]) => id) : undefined,
    partlyBasedOn: partly.length > 0 ? Object.fromEntries(partly) : undefined,
    withoutSecrets: withoutSecrets.length > 0 ? withoutSecrets : undefined,
  }
}

export interface PossibleBases<Each> {
  exchanges: Each[]
  /** It may have been made from none of them. */
  mayBeNone: boolean
}

/** What reached the file's writer only by way of a file for the players counts as one. */
function asReceived<Each extends Exchange>(exchanges: Each[], { withoutSecrets }: ExchangeKeys): Each[] {
  const stripped = new Set(withoutSecrets)
  return exchanges.map((each) => (stripped.has(each.uuid ?? NO_ID) ? { ...each, isForPlayers: true } : each))
}

/**
 * `known` are the oldest first. `recordIds` are those that the record has here and there. Of a base that
 * `isForPlayers`, only what players see counts.
 */
export function possibleBases<Each extends Exchange>(
  known: Each[],
  file: { source: FileFormat; exchange?: ExchangeKeys },
  recordIds: string[],
): PossibleBases<Each> {
  const all = file.exchange ? asReceived(known, file.exchange) : known
  const found = (exchanges: Each[]): PossibleBases<Each> => ({ exchanges, mayBeNone: exchanges.length === 0 })
  if (!file.exchange) {
    // No spreadsheet leaves from here, so it goes on from those that came.
    const sheets = file.source === 'spreadsheet' ? all.filter(({ source }) => source === file.source) : []
    return found(sheets.length > 0 ? sheets : all)
  }
  const { exchange, basedOn = [], partlyBasedOn = {} } = file.exchange
  const concerns = (records: string[]): boolean => recordIds.some((id) => records.includes(id))
  // What was left open at an import is asked again, until the KM picks a side.
  const itself = all.filter(({ uuid }) => uuid === exchange)
  if (itself.some(({ partlyTaken }) => !concerns(partlyTaken))) return found(itself)

  const places = new Map(basedOn.map((id, place) => [id, place]))
  const placeThere = ({ uuid = NO_ID }: Each): number => places.get(uuid) ?? -1
  function isTakenWhole({ uuid, partlyTaken }: Each): boolean {
    const records = partlyBasedOn[uuid ?? NO_ID]
    return uuid !== undefined && !concerns(partlyTaken) && (!records || (records.length > 0 && !concerns(records)))
  }
  const common = all.filter((each) => placeThere(each) >= 0)
  const certain = common.filter(isTakenWhole).reverse()
  if (certain.length === 0) return { exchanges: all, mayBeNone: common.length === 0 }
  // Two files that crossed on the way are both possible, and one for the players says nothing of the secrets.
  const replaces = (later: Each, each: Each): boolean =>
    later.id > each.id && placeThere(later) > placeThere(each) && (each.isForPlayers || !later.isForPlayers)
  const latest = common.filter((each) => !certain.some((later) => replaces(later, each)))
  // Their file cannot name a link that they have sent since.
  const links = all.filter(({ id, uuid, isArrival }) => isArrival && !uuid && latest.some((each) => each.id < id))
  return found([...new Set([...latest, ...links, ...itself])])
}

/** A later file has come already: one that was made from it, or after it left. */
export function isOvertaken(all: Exchange[], { exchange }: { exchange?: ExchangeKeys }): boolean {
  if (!exchange) return false
  const itself = all.findLast(({ uuid }) => uuid === exchange.exchange)
  return all.some(
    ({ id, isArrival, forerunners }) =>
      forerunners.includes(exchange.exchange) || (isArrival && itself !== undefined && id > itself.id),
  )
}
