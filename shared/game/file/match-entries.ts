// Finds which entry here each entry of a file or of a base is, where no uid says so.
import { groupedBy } from '../../core/keys'
import { isDeepEqual, keysOfBoth } from '../../core/patches'
import { isObject } from '../../core/json'

export interface MatchableEntry {
  uid?: string
}

interface Lists<Each> {
  ours: Each[]
  carried: Each[]
  theirs: Each[]
  bases: Each[][]
}

export interface Matching<Each> {
  /** What two entries must share to be taken for one that has changed. */
  nameOf(entry: Each): string
  /** Whether its name alone says what it is, as with a weapon of the book. */
  isKnownByName(entry: Each): boolean
  /** Their uids came from here, so an entry with another uid is another entry. */
  sharesUids: boolean
  /** Whether the two sides may each have added one that is just like it. */
  mayHaveTwin?(entry: Each): boolean
  /** Collects the uids that were given on a guess. */
  unsure: Set<string>
}

/** Starts the uid of an entry that has none on any side. It holds only during the merge. */
const STAND_IN = '#'

export const withoutStandIn = <Each extends MatchableEntry>(entry: Each): Each =>
  entry.uid?.startsWith(STAND_IN) ? { ...entry, uid: undefined } : entry

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value

export const contentOf = ({ uid, ...content }: MatchableEntry): string => JSON.stringify(content, inKeyOrder)

const fieldsApart = (first: object, other: object): number =>
  keysOfBoth(first, other).filter((key) => !isDeepEqual(Reflect.get(first, key), Reflect.get(other, key))).length

/** The uid of each entry so far, by its place. No uid is given twice. */
class Uids<Each extends MatchableEntry> {
  readonly found = new Map<number, string | undefined>()
  private readonly used = new Set<string | undefined>()

  constructor(private readonly entries: Each[]) {}

  give(place: number, uid: string | undefined): void {
    if (uid === undefined || this.used.has(uid)) return
    this.found.set(place, uid)
    this.used.add(uid)
  }

  open(): [number, Each][] {
    return [...this.entries.entries()].filter(([place]) => !this.found.has(place))
  }

  free(known: Each[] = []): Each[] {
    return known.filter(({ uid }) => !this.used.has(uid))
  }

  byContent(known: Each[], mayMatch: (entry: Each) => boolean = () => true): void {
    const open = this.open().filter(([, entry]) => mayMatch(entry))
    if (open.length === 0) return
    const alike = groupedBy(known, contentOf)
    for (const [place, entry] of open) this.give(place, this.free(alike.get(contentOf(entry)))[0]?.uid)
  }

  /** Returns the uids among which it had to guess. */
  byName(known: Each[], matching: Matching<Each>, mayMatch: (entry: Each) => boolean = () => true): string[] {
    const open = this.open().filter(([, entry]) => mayMatch(entry))
    if (open.length === 0) return []
    const named = groupedBy(known, matching.nameOf)
    return [...groupedBy(open, ([, entry]) => matching.nameOf(entry))].flatMap(([name, namesakes]) => {
      const candidates = this.free(named.get(name))
      for (const [place, entry] of namesakes) {
        const nearest = this.free(candidates).sort((one, other) => fieldsApart(one, entry) - fieldsApart(other, entry))
        this.give(place, nearest[0]?.uid)
      }
      const uids = new Set(candidates.flatMap(({ uid }) => uid ?? []))
      // If it has changed here too, theirs may be another thing of that name, which our change is not meant for.
      const isPlain = candidates.every(matching.isKnownByName) || new Set(candidates.map(contentOf)).size === 1
      return namesakes.length === 1 && uids.size === 1 && isPlain ? [] : [...uids]
    })
  }
}

/** The same lists, in which one entry has one uid on every side: by its uid, else whole, else by its name. */
export function matchedLists<Each extends MatchableEntry>(lists: Lists<Each>, matching: Matching<Each>): Lists<Each> {
  let standIns = 0
  function matched(entries: Each[], match: (uids: Uids<Each>) => void): Each[] {
    const uids = new Uids(entries)
    match(uids)
    for (const [place, { uid }] of uids.open()) uids.give(place, uid)
    return entries.map((entry, place) => ({ ...entry, uid: uids.found.get(place) ?? `${STAND_IN}${(standIns += 1)}` }))
  }
  const byOwnUid = (uids: Uids<Each>): void => uids.open().forEach(([place, { uid }]) => uids.give(place, uid))

  // A wrong guess only matters where there is something of ours to put on the wrong entry.
  const contents = (entries: Each[]): string => entries.map(contentOf).join()
  function guess(uids: string[]): void {
    if (uids.length === 0 || lists.bases.every((base) => contents(base) === contents(lists.ours))) return
    for (const uid of uids) matching.unsure.add(uid)
  }
  // What left from here was ours, however it has changed since.
  const ofOurOwn = { ...matching, isKnownByName: () => true }

  const ours = matched(lists.ours, byOwnUid)
  const carried = matched(lists.carried, (uids) => {
    byOwnUid(uids)
    uids.byContent(ours)
    guess(uids.byName(ours, ofOurOwn))
  })
  const past: Each[] = []
  const seen = new Set<string>()
  const bases = lists.bases.map((base) => {
    const entries = matched(base, (uids) => {
      byOwnUid(uids)
      uids.byContent([...carried, ...past])
      guess(uids.byName([...carried, ...past], ofOurOwn))
    })
    for (const entry of entries) if (seen.size < seen.add(entry.uid + contentOf(entry)).size) past.push(entry)
    return entries
  })
  const uidsOf = (entries: Each[]): Set<string | undefined> => new Set(entries.map(({ uid }) => uid))
  const [known, exchanged, namedByUid] = [uidsOf([...ours, ...past]), uidsOf(past), uidsOf(lists.bases.flat())]
  // What came in a link had no uid, so the one that it has on their side is not known here.
  const cameWithoutUid = past.filter(({ uid }) => !namedByUid.has(uid))
  // What has never left from here cannot be what they have.
  const addedHere = carried.filter((entry) => !exchanged.has(entry.uid) && matching.mayHaveTwin?.(entry))
  const shared = carried.filter((entry) => !addedHere.includes(entry))
  const isAnonymous = ({ uid }: Each): boolean => uid === undefined || !matching.sharesUids
  const theirs = matched(lists.theirs, (uids) => {
    for (const [place, { uid }] of uids.open()) if (known.has(uid)) uids.give(place, uid)
    uids.byContent(shared, isAnonymous)
    uids.byContent(past)
    guess(uids.byName([...shared, ...past], matching, isAnonymous))
    guess(uids.byName(cameWithoutUid, matching))
  })
  // Yet both may have added the same one, after hearing of it.
  const twinNames = new Set(addedHere.map(matching.nameOf))
  for (const [place, entry] of lists.theirs.entries()) {
    const uid = theirs[place]?.uid
    if (uid && !known.has(uid) && isAnonymous(entry) && twinNames.has(matching.nameOf(entry))) matching.unsure.add(uid)
  }
  return { ours, carried, theirs, bases }
}

/** Whether any entry of theirs has a uid that is known here. */
export function sharesUids(theirs: MatchableEntry[], known: MatchableEntry[]): boolean {
  const uids = new Set(known.flatMap(({ uid }) => uid ?? []))
  return theirs.some(({ uid }) => uid !== undefined && uids.has(uid))
}
