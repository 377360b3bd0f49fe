// What becomes of each character of an import: who it is here, and whether it is added, merged or left out.
import type { Decisions, ImportCandidate } from '@shared/api/importing'
import type { RosterEntry } from '@shared/api/index'
import { sameName } from '@shared/core/names'
import { characterSchema, type Character } from '@shared/game/character/schema'
import type { ReadCharacter } from '@shared/game/file/character-file'
import { updatedCharacter, type Source } from '@shared/game/file/character-update'
import type { Picks } from '@shared/game/file/merge-lines'
import type { Rulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import type { Database } from '../storage/database'
import { readForWindow } from '../storage/documents'
import { idsArrivedAs } from '../storage/exchanges'
import { prepareCharacter, type Prepared } from './updates'

export interface Incoming extends ReadCharacter {
  key: string
  source: Source
  /** Which of the files it was in. */
  file: number
}

export interface PlannedCharacter extends Incoming, Pick<ImportCandidate, 'fate' | 'doubt'> {
  match?: Prepared<Character> & { by: 'id' | 'name' | 'choice'; picks: Picks; result: Character }
}

export interface Destination {
  db: Database
  rules: Rulebook
  roster: RosterEntry[]
  /** A campaign file knows its characters by id alone, and does not bring back one who was deleted here. */
  isCampaignFile: boolean
}

function findHere(
  { db, roster, isCampaignFile }: Destination,
  { character, hadId }: Incoming,
): ['id' | 'name', RosterEntry] | [] {
  const ids = hadId ? [character.id, ...idsArrivedAs(db, character.id)] : []
  const known = ids.flatMap((id) => roster.find((entry) => entry.id === id) ?? [])
  const byId = known.find(({ deleted }) => !deleted) ?? known[0]
  if (byId) return ['id', byId]
  const named =
    isCampaignFile && hadId ? [] : roster.filter(({ name, deleted }) => !deleted && sameName(name, character.name))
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

export async function planCharacters(
  destination: Destination,
  all: Incoming[],
  decisions: Decisions['characters'],
): Promise<PlannedCharacter[]> {
  const { db, rules, roster, isCampaignFile } = destination
  const updatedIds = new Set<string>()
  const planned: PlannedCharacter[] = []
  for (const incoming of all) {
    const { fate: chosen, targetId, picks = {} } = decisions[incoming.key] ?? {}
    const picked = roster.find(({ id }) => id === targetId)
    const [by, entry] = picked ? (['choice', picked] as const) : findHere(destination, incoming)
    // A damaged one is repaired on its own page, and no two files update one character.
    const stored = entry && !updatedIds.has(entry.id) && readForWindow(db, { kind: 'character', id: entry.id }).value
    let doubt = doubtAmong(rules, all, incoming)
    let match: PlannedCharacter['match']
    if (stored && by) {
      const ours = characterSchema(rules.edition).parse(stored)
      const merge = await prepareCharacter(db, ours, incoming.character, incoming.source)
      match = { ...merge, by, picks, result: updatedCharacter(merge.update, merge.lines, picks) }
      if (by === 'name' && incoming.character.race !== ours.race) doubt ??= 'namesake'
      if (merge.isOutdated || incoming.character.level < (merge.update.base.level ?? ours.level)) doubt ??= 'older'
      if (entry.deleted && isCampaignFile) doubt ??= 'deleted'
    }
    const wanted = chosen ?? (doubt === 'namesake' ? 'add' : doubt ? 'skip' : 'update')
    const fate = wanted === 'update' && !match ? 'add' : wanted
    if (fate === 'update' && entry) updatedIds.add(entry.id)
    planned.push({ ...incoming, fate, doubt, match })
  }
  return planned
}
