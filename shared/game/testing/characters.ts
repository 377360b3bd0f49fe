// Characters for tests, written the way a player would type them and read like any file.
import type { AttributeId } from '../attributes'
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { readCharacterFile } from '../file/character-file'
import { CHARACTER_FORMAT, FORMAT_VERSION } from '../file/envelope'
import { houseRulesSchema } from '../house-rules'
import { createRulebook, type Rulebook } from '../rulebook'
import { deriveSheet, meleeWeapons, rangedWeapons, type Sheet } from '../sheet'
import type { Breakdown, Term } from '../terms'

export const ID = '00000000-0000-4000-8000-000000000000'

/** Names with their level or fok, or with the rest of the entry. */
type Entries = Record<string, number | object>

export interface Spec extends Partial<Record<AttributeId, number>> {
  skills?: Entries
  fortelyok?: Entries
  [key: string]: unknown
}

const listOf = (entries: Entries, key: string) =>
  Object.entries(entries).map(([name, value]) => ({ name, ...(typeof value === 'number' ? { [key]: value } : value) }))

function characterOf(edition: Edition, spec: Spec): Character {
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
  const read = readCharacterFile(edition, JSON.parse(JSON.stringify(file)), () => ID)
  // A misspelt name would otherwise pass as a custom entry, and test nothing.
  const stray = read.notes.find(({ params }) => !String(params.name).startsWith('Saját'))
  if (stray) throw new Error(`Not in the book, and not named "Saját ...": ${JSON.stringify(stray)}`)
  return read.character
}

export const melee = (name: string, rest: object = {}) => ({ name, kind: 'melee', ...rest })
export const ranged = (name: string, rest: object = {}) => ({ name, kind: 'ranged', ...rest })

export function characterKit(edition: Edition) {
  const RULES = createRulebook(edition)
  const character = (spec: Spec = {}) => characterOf(edition, spec)
  const sheetOf = (spec: Spec = {}, rules = RULES): Sheet => deriveSheet(rules, character(spec))
  return {
    RULES,
    character,
    sheetOf,
    rulesWith: (house: object): Rulebook => createRulebook(edition, houseRulesSchema(edition).parse(house)),
    holder: (spec: Spec = {}) => ({ rules: RULES, character: character(spec) }),
    wielding: (name: string, spec: Spec = {}, entry: object = {}) =>
      meleeWeapons(sheetOf({ ...spec, weapons: [melee(name, entry)] }).weapons)[0]!,
    aiming: (name: string, spec: Spec = {}, entry: object = {}) =>
      rangedWeapons(sheetOf({ ...spec, weapons: [ranged(name, entry)] }).weapons)[0]!,
    shooterOf(name: string, spec: Spec = {}) {
      const sheet = sheetOf({ ...spec, weapons: [ranged(name)] })
      return { rules: RULES, character: sheet.character, values: rangedWeapons(sheet.weapons)[0]! }
    },
  }
}

export const totals = (breakdowns: Record<string, Breakdown>): number[] =>
  Object.values(breakdowns).map(({ total }) => total)

/** Why terms did not count, in their order. */
export const reasons = ({ terms }: { terms: Term[] }) => terms.flatMap(({ suppressed }) => suppressed?.reason ?? [])

export const ALL_PIECES = ['mellvert', 'sisak', 'felkar', 'alkar', 'comb', 'labszar']
