// What may take the place of something that k20 has changed. All of it is only suggested.
import type { NameIndex, Named } from '../core/names'
import { TRADITION, entryKey, fokOf, skillLevel, type CatalogChoice } from '../game/character/knowledge'
import { KP_PER_FOK } from '../game/character/kp'
import type { Character, FortelyEntry, SkillEntry } from '../game/character/schema'
import { bookOptions } from '../game/options'
import { rangedWeapons, type Sheet } from '../game/sheet'
import { K20 } from '../k20/edition'
import { conversionChange, type ConversionChange, type Successor } from './changes'
import { NEW, oldTradition } from './counterparts'

const LISTS = { race: NEW.races, skill: NEW.skills, fortely: NEW.fortelyok, weapon: NEW.ranged }

export function successor(kind: Successor['kind'], id: string, value = 1, subject?: string): Successor {
  const index: NameIndex<Named> = LISTS[kind]
  const entry = index.get(id)
  if (!entry) throw new Error(`No such ${kind}: ${id}`)
  return { key: `${kind}/${entryKey({ id, subject }, true)}/${value}`, kind, id, name: entry.name, subject, value }
}

const fortelyok = (...ids: string[]): Successor[] => ids.map((id) => successor('fortely', id))
const PSZI = ['pszi-telepatia', 'pszi-telekinezis']

export function skillSuccessors(skill: SkillEntry): Successor[] {
  switch (oldTradition(skill)?.id ?? skill.id) {
    case 'slan':
      return [successor('skill', 'faj-miszterium-ember-slan', skill.level)]
    case 'fejvadasz':
      return [successor('skill', TRADITION, skill.level, NEW.traditions.get('orgyilkos-magia')?.name)]
    case 'idomitas':
      return fortelyok('haziallatok-idomitasa', 'vadallat-idomitasa')
    case 'pszi-hasznalat':
      return fortelyok(...PSZI)
    default:
      return []
  }
}

const levelFor = (kp: number): number => K20.tables.skillCosts(bookOptions(K20)).findLastIndex((cost) => cost <= kp)

export function fortelySuccessors({ id, fok }: FortelyEntry): Successor[] {
  switch (id) {
    case 'alakzatharc':
    case 'harci-laz':
      // Now skills; the level offered is what the foks' KP buy.
      return [successor('skill', id, levelFor(fok * KP_PER_FOK))]
    case 'koordinator':
      return fortelyok(...NEW.fortelyok.all.map((each) => each.id).filter((each) => each.startsWith('vezeto-')))
    case 'barlangi-tajekozodas':
      return fortelyok('iranyerzek', 'tajtipus-barlangi')
    case 'pszi-kiterjesztes':
      return fortelyok(...PSZI)
    default:
      return []
  }
}

/** For a Szakma that has no Kézműves fortély: Hivatalnok, for one, is a fortély by its own name. */
export function craftSuccessors({ subject = '' }: CatalogChoice): Successor[] {
  const namesake = NEW.fortelyok.find(subject)
  return namesake ? fortelyok(namesake.id) : []
}

const SPELL_RANGES = ['magiatav-ii', 'magiatav-iii', 'magiatav-iv']

/** The offers that follow from the original as a whole, and not from a dropped entry. */
export function suggestions(original: Sheet): ConversionChange[] {
  const { character, weapons } = original
  // A creature has no people and no schooling.
  if (character.creature) return []
  const throws =
    skillLevel(original, 'hajitas') > 0 || rangedWeapons(weapons).some(({ weapon }) => weapon.type === 'thrown')
  const spellRange = SPELL_RANGES.slice(0, fokOf(character, 'magikus-lovesz')).at(-1)
  return [
    character.race === 'ember' && conversionChange('race-assumed', {}, [successor('race', 'ember-deli')]),
    fokOf(character, 'irastudo') === 0 && conversionChange('everyone-reads', {}, fortelyok('analfabeta')),
    fokOf(character, 'gyors-loves') > 0 && conversionChange('bows-only', {}, throws ? fortelyok('gyors-hajitas') : []),
    spellRange !== undefined && conversionChange('spell-range', {}, [successor('weapon', spellRange)]),
  ].filter((offer) => offer !== false)
}

/** An entry that the character already has is raised, never doubled. */
function withEntry<Entry extends CatalogChoice>(
  entries: Entry[],
  added: Entry,
  raise: (held: Entry) => Entry,
): Entry[] {
  const held = entries.find((entry) => entryKey(entry, true) === entryKey(added, true))
  return held ? entries.map((entry) => (entry === held ? raise(held) : entry)) : [...entries, added]
}

export function withSuccessor(character: Character, { kind, id, name, subject, value }: Successor): Character {
  switch (kind) {
    case 'race':
      return { ...character, race: id }
    case 'skill': {
      const raise = (held: SkillEntry): SkillEntry => ({ ...held, level: Math.max(held.level, value) })
      return { ...character, skills: withEntry(character.skills, { id, name, subject, level: value }, raise) }
    }
    case 'fortely': {
      const raise = (held: FortelyEntry): FortelyEntry => ({ ...held, fok: Math.max(held.fok, value) })
      return { ...character, fortelyok: withEntry(character.fortelyok, { id, name, fok: value }, raise) }
    }
    case 'weapon': {
      const weapon = { id, name, kind: 'ranged' as const, mesterfegyver: 0, quality: 0 }
      return { ...character, weapons: withEntry(character.weapons, weapon, (held) => held) }
    }
  }
}
