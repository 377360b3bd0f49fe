// The log's entries: a roll on its own, or all the rolls of one fight or of one check that everybody rolled.

/** What it takes to tell which entry a roll is in. */
export interface RollSummary {
  id: string
  /** When it was rolled, as a Unix time. */
  seconds: number
  partOf?: string
  /** Only a fight's rolls have one. */
  round?: number
}

export interface LogPage {
  /** The newest first, and so are the ids in each. */
  entries: { ids: string[]; isFight: boolean }[]
  hasMore: boolean
}

const LONGEST_PAUSE_SECONDS = 60 * 60

/** For the rolls of releases that did not note the encounter. */
const isSameFight = (earlier: RollSummary, later: RollSummary): boolean =>
  (earlier.round ?? 0) <= (later.round ?? 0) && later.seconds - earlier.seconds < LONGEST_PAUSE_SECONDS

/** Takes no more of the rolls than `limit` entries need. */
export function pageOfLog(newestFirst: Iterable<RollSummary>, limit: number): LogPage {
  const entries = new Map<string, LogPage['entries'][number]>()
  let unnamed: { key: string; last: RollSummary } | undefined
  for (const roll of newestFirst) {
    const isFight = roll.round !== undefined
    let key = roll.partOf ?? roll.id
    if (isFight && !roll.partOf) {
      if (unnamed && isSameFight(roll, unnamed.last)) key = unnamed.key
      unnamed = { key, last: roll }
    }
    if (!entries.has(key) && entries.size === limit) return { entries: [...entries.values()], hasMore: true }
    const entry = entries.get(key) ?? { ids: [], isFight }
    entry.ids.push(roll.id)
    entries.set(key, entry)
  }
  return { entries: [...entries.values()], hasMore: false }
}
