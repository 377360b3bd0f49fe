// What becomes of each character of an import: who it is here, and whether it is added, merged or left out.
import type { ImportDecisions, ImportCandidate } from '@shared/api/importing'
import type { RosterEntry } from '@shared/api/index'
import type { ListedScene } from '@shared/api/scenes'
import { sameName } from '@shared/core/names'
import { isDeepEqual } from '@shared/core/patches'
import { schemaFor } from '@shared/edition-schemas'
import type { Character } from '@shared/game/character/schema'
import type { ReadCharacter } from '@shared/game/file/character-file'
import { mergeResultOf, type Merge, type Picks } from '@shared/game/file/merge-lines'
import type { Rulebook } from '@shared/game/rulebook'
import { sceneHolding, withoutScene } from '@shared/game/scenes/cast'
import { deriveSheet } from '@shared/game/sheet'
import { readOrFailure } from '../storage/documents'
import { cameByUndoneImport, idsArrivedAs } from '../storage/exchanges'
import { compareCharacter, overwriteWithIncoming, type ComparedCharacter, type FileOrigin } from './compare-character'
import type { HaveBothClocksMoved } from './compare-clocks'
import type { ImportContext } from './comparisons'

export interface Incoming extends ReadCharacter, FileOrigin {
  key: string
  /** Which of the files it was in. */
  file: number
  /** The file's scenes say where it appears, so its `scene` is not looked at. */
  isCastByScenes: boolean
}

export interface PlannedCharacter extends Incoming, Pick<ImportCandidate, 'fate' | 'doubt'> {
  match?: { merge: Merge<Character>; by: 'id' | 'name' | 'choice'; picks: Picks; result: Character; isDeleted: boolean }
}

/** Of one that is not left out. */
export const changesAnything = ({ fate, match }: PlannedCharacter): boolean =>
  fate !== 'update' || !match || match.isDeleted || !isDeepEqual(match.result, match.merge.ours)

interface Destination extends ImportContext {
  rules: Rulebook
  roster: Map<string, RosterEntry>
  scenes: ListedScene[]
  /** A campaign file knows its characters by id alone, and does not bring back one who was deleted here. */
  isCampaignFile: boolean
  /** Only a campaign file has a clock. */
  clocks?: HaveBothClocksMoved
}

function findHere(
  { db, roster, isCampaignFile }: Destination,
  { character, hadId }: Incoming,
): ['id' | 'name', RosterEntry] | [] {
  const ids = hadId ? [character.id, ...idsArrivedAs(db, character.id)] : []
  const known = ids.flatMap((id) => roster.get(id) ?? [])
  const byId = known.find(({ deleted }) => !deleted) ?? known[0]
  if (byId) return ['id', byId]
  const named =
    isCampaignFile && hadId
      ? []
      : [...roster.values()].filter(({ name, deleted }) => !deleted && sameName(name, character.name))
  const byName = named.find(({ name }) => name === character.name) ?? named[0]
  return byName ? ['name', byName] : []
}

/** Positive if the first has come further. */
function lead(rules: Rulebook, first: Character, other: Character): number {
  const spent = (character: Character): number => deriveSheet(rules, character).budgets.kp.spent.total
  return first.level - other.level || spent(first) - spent(other)
}

const isSamePerson = (first: Incoming, other: Incoming): boolean =>
  first.file !== other.file &&
  (first.hadId && other.hadId
    ? first.character.id === other.character.id
    : sameName(first.character.name, other.character.name))

/** Of several files of one character the furthest counts, and of equals the one whose format holds most. */
function doubtAmong(rules: Rulebook, all: Incoming[], own: Incoming): PlannedCharacter['doubt'] {
  const rank = (each: Incoming): number =>
    ['own', 'file', 'link', 'spreadsheet'].indexOf(each.source) * all.length + all.indexOf(each)
  const twins = all.filter((other) => isSamePerson(own, other))
  const leads = twins.map((twin) => lead(rules, twin.character, own.character))
  if (leads.some((ahead) => ahead > 0)) return 'older'
  return twins.some((twin, index) => leads[index] === 0 && rank(twin) < rank(own)) ? 'twice' : undefined
}

/** Ours as its file would be. Of several scenes it gets the one that theirs names, since that is then no change. */
function withSceneLike(theirs: Character, ours: Character, scenes: ListedScene[]): Character {
  if (sceneHolding(scenes, ours.id, theirs.scene)) return { ...ours, scene: theirs.scene }
  const first = scenes.find(({ name, cast }) => name && cast.includes(ours.id))
  return first ? { ...ours, scene: first.name } : ours
}

/** Nothing for a damaged one, which is repaired on its own page. */
async function compare(
  { db, exchanges, clocks, scenes }: Destination,
  incoming: Incoming,
  { id, deleted }: RosterEntry,
): Promise<(ComparedCharacter & { wasDeleted: boolean }) | undefined> {
  const stored = readOrFailure(db, { kind: 'character', id }).value as Character | undefined
  if (!stored) return undefined
  const own = schemaFor(stored).parse(stored)
  const theirs = incoming.isCastByScenes ? withoutScene(incoming.character) : incoming.character
  const ours = incoming.isCastByScenes ? own : withSceneLike(theirs, own, scenes)
  if (deleted && exchanges.of(id).length === 0 && cameByUndoneImport(db, id))
    return { ...overwriteWithIncoming(ours, theirs), wasDeleted: false }
  return { ...(await compareCharacter(db, exchanges, ours, theirs, incoming, clocks)), wasDeleted: deleted }
}

export async function planCharacters(
  destination: Destination,
  all: Incoming[],
  decisions: ImportDecisions['characters'],
): Promise<PlannedCharacter[]> {
  const { rules, roster, isCampaignFile, once, report } = destination
  const updatedIds = new Set<string>()
  const planned: PlannedCharacter[] = []
  for (const incoming of all) {
    report(planned.length / all.length)
    const { fate: chosen, targetId = '', picks = {} } = decisions[incoming.key] ?? {}
    const picked = roster.get(targetId)
    const [by, entry] = picked ? (['choice', picked] as const) : findHere(destination, incoming)
    // No two files update one character.
    const isFree = entry && !updatedIds.has(entry.id)
    const compared = isFree && (await once(incoming.character, entry.id, () => compare(destination, incoming, entry)))
    let doubt = isCampaignFile ? undefined : doubtAmong(rules, all, incoming)
    let match: PlannedCharacter['match']
    if (compared && by) {
      const { merge, isOlder, wasDeleted } = compared
      match = { merge, by, picks, result: mergeResultOf(merge, picks), isDeleted: entry.deleted }
      if (by === 'name' && incoming.character.race !== merge.ours.race) doubt ??= 'namesake'
      if (isOlder) doubt ??= 'older'
      if (wasDeleted && isCampaignFile) doubt ??= 'deleted'
    }
    const wanted = chosen ?? (doubt === 'namesake' ? 'add' : doubt ? 'skip' : 'update')
    const fate = wanted === 'update' && !match ? 'add' : wanted
    if (fate === 'update' && entry) updatedIds.add(entry.id)
    planned.push({ ...incoming, fate, doubt, match })
  }
  return planned
}
