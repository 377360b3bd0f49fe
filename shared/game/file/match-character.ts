// Gives the entries of a character's several states the same uids, so that they can be compared.
import { foldName } from '../../core/names'
import { isDeepEqual } from '../../core/patches'
import type { Build, Character } from '../character/schema'
import { entryIdentity } from '../identity'
import { contentOf, matchedLists, sharesUids, withoutStandIn, type MatchableEntry } from './match-entries'

export interface States {
  ours: Character
  carried: Character
  theirs: Character
  bases: Character[]
}

interface List {
  of(character: Character): MatchableEntry[] | undefined
  /** The entries are those of `of`, with other uids. */
  put(character: Character, entries: MatchableEntry[]): Character
}

const ownList = (key: 'weapons' | 'spareArmours' | 'spareShields' | 'equipment' | 'hatterek' | 'effects'): List => ({
  of: (character) => character[key],
  put: (character, entries) => ({ ...character, [key]: entries }),
})
const LISTS: List[] = [
  ownList('weapons'),
  ownList('spareArmours'),
  ownList('spareShields'),
  ownList('equipment'),
  ownList('hatterek'),
  ownList('effects'),
  {
    of: ({ caster }) => caster?.spells,
    put: (character, spells) => ({ ...character, caster: { ...character.caster, spells } }) as Character,
  },
  {
    of: ({ creature }) => creature?.attacks,
    put: (character, attacks) => ({ ...character, creature: { ...character.creature, attacks } }) as Character,
  },
]

const entriesIn = (character: Character): MatchableEntry[] => LISTS.flatMap((list) => list.of(character) ?? [])

export const withoutStandIns = (character: Character): Character =>
  LISTS.reduce((result, list) => {
    const entries = list.of(result)
    return entries ? list.put(result, entries.map(withoutStandIn)) : result
  }, character)

/** A page of the ledger that is ours but for its weapons' uids is ours. */
function withOurLedger(character: Character, ours: Character): Character {
  const plain = (build: Build): object => ({ ...build, weapons: build.weapons.map(contentOf) })
  const ourPage = (page: Build): Build =>
    ours.milestones.find((own) => own.level === page.level && isDeepEqual(plain(own), plain(page))) ?? page
  return character.milestones === ours.milestones
    ? character
    : { ...character, milestones: character.milestones.map(ourPage) }
}

/** `isTraced` if the file is known to come from one that had our uids. */
export function matchedStates(states: States, isTraced: boolean): States & { unsure: Set<string> } {
  const matching = {
    nameOf: (entry: MatchableEntry) => entryIdentity({ ...entry, uid: undefined }),
    isKnownByName: (entry: MatchableEntry) => 'id' in entry,
    sharesUids: isTraced || sharesUids(entriesIn(states.theirs), [states.ours, ...states.bases].flatMap(entriesIn)),
    unsure: new Set<string>(),
  }
  const { ours, carried, theirs, bases } = LISTS.reduce((all: States, list): States => {
    const of = (character: Character): MatchableEntry[] => list.of(character) ?? []
    const put = (character: Character, entries: MatchableEntry[] = []): Character =>
      entries.length > 0 ? list.put(character, entries) : character
    const found = matchedLists(
      { ours: of(all.ours), carried: of(all.carried), theirs: of(all.theirs), bases: all.bases.map(of) },
      matching,
    )
    return {
      ours: put(all.ours, found.ours),
      carried: put(all.carried, found.carried),
      theirs: put(all.theirs, found.theirs),
      bases: all.bases.map((base, index) => put(base, found.bases[index])),
    }
  }, states)
  return {
    ours,
    carried,
    theirs: withOurLedger(theirs, ours),
    bases: bases.map((base) => withOurLedger(base, ours)),
    unsure: matching.unsure,
  }
}

/** The builder has a row for each piece. Like rows are one item again, unless we keep several of that name. */
export function withItemCounts(character: Character, ours: Character): Character {
  type Item = Character['equipment'][number]
  const isLike = (item: Item) => (other: Item) =>
    foldName(other.name) === foldName(item.name) && other.size === item.size
  const equipment = character.equipment.flatMap((item) => {
    if (ours.equipment.filter(isLike(item)).length > 1) return item
    const rows = character.equipment.filter(isLike(item))
    return rows[0] === item ? { ...item, count: rows.reduce((sum, { count }) => sum + count, 0) } : []
  })
  return { ...character, equipment }
}
