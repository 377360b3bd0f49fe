// Characters for tests, written the way a player would type them and read like any file.
import type { AttributeId } from '../../game/attributes'
import type { Character } from '../../game/character/schema'
import { readCharacterFile } from '../../game/file/character-file'
import { CHARACTER_FORMAT, FORMAT_VERSION } from '../../game/file/envelope'
import { houseRulesSchema } from '../../game/house-rules'
import { createRulebook, type Rulebook } from '../../game/rulebook'
import { deriveSheet, meleeWeapons, rangedWeapons, type Sheet } from '../../game/sheet'
import type { Breakdown, Term } from '../../game/terms'

export const RULES = createRulebook()
export const ID = '00000000-0000-4000-8000-000000000000'

export const rulesWith = (house: object): Rulebook => createRulebook(houseRulesSchema.parse(house))

/** Names with their level or fok, or with the rest of the entry. */
type Entries = Record<string, number | object>

export interface Spec extends Partial<Record<AttributeId, number>> {
  skills?: Entries
  fortelyok?: Entries
  [key: string]: unknown
}

const listOf = (entries: Entries, key: string) =>
  Object.entries(entries).map(([name, value]) => ({ name, ...(typeof value === 'number' ? { [key]: value } : value) }))

export function character(spec: Spec = {}): Character {
  const { ero, edzettseg, ugyesseg, gyorsasag, intelligencia, emlekezet, onuralom, erzekenyseg, ...others } = spec
  const { skills = {}, fortelyok = {}, ...rest } = others
  const file = {
    format: CHARACTER_FORMAT,
    version: FORMAT_VERSION,
    name: 'Próba',
    attributes: { ero, edzettseg, ugyesseg, gyorsasag, intelligencia, emlekezet, onuralom, erzekenyseg },
    skills: listOf(skills, 'level'),
    fortelyok: listOf(fortelyok, 'fok'),
    ...rest,
  }
  const read = readCharacterFile(JSON.parse(JSON.stringify(file)), () => ID)
  // A misspelt name would otherwise pass as a custom entry, and test nothing.
  const stray = read.notes.find(({ params }) => !String(params.name).startsWith('Saját'))
  if (stray) throw new Error(`Not in the book, and not named "Saját ...": ${JSON.stringify(stray)}`)
  return read.character
}

export const sheetOf = (spec: Spec = {}, rules = RULES): Sheet => deriveSheet(rules, character(spec))

export const melee = (name: string, rest: object = {}) => ({ name, kind: 'melee', ...rest })
export const ranged = (name: string, rest: object = {}) => ({ name, kind: 'ranged', ...rest })

export const wielding = (name: string, spec: Spec = {}, entry: object = {}) =>
  meleeWeapons(sheetOf({ ...spec, weapons: [melee(name, entry)] }).weapons)[0]!
export const aiming = (name: string, spec: Spec = {}, entry: object = {}) =>
  rangedWeapons(sheetOf({ ...spec, weapons: [ranged(name, entry)] }).weapons)[0]!

export const totals = (breakdowns: Record<string, Breakdown>): number[] =>
  Object.values(breakdowns).map(({ total }) => total)

/** Why terms did not count, in their order. */
export const reasons = ({ terms }: { terms: Term[] }) => terms.flatMap(({ suppressed }) => suppressed?.reason ?? [])

export const ALL_PIECES = ['mellvert', 'sisak', 'felkar', 'alkar', 'comb', 'labszar']
