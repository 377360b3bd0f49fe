// A k20 copy of a k100 character; docs/conversion.md gives the rules. Nothing is spent or trimmed to make it legal.
import { MAX_TEXT_LENGTH } from '../core/scale'
import type { Language } from '../core/text'
import { raceName } from '../game/catalog/catalog'
import { characterSchema, type Character } from '../game/character/schema'
import { EntryReader } from '../game/file/entries'
import { parseStrictly } from '../game/file/parse'
import { unhurt } from '../game/health/schema'
import type { HouseRules } from '../game/house-rules'
import { createRulebook, hasHouseRules } from '../game/rulebook'
import { deriveSheet } from '../game/sheet'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { describeLosses } from '../wording/conversion'
import { SCALE, convertArmour, convertWeapon } from './arms'
import {
  conversionChange,
  changesOfKind,
  inReviewOrder,
  type ConversionChange,
  type SuccessorChoices,
  type ConvertedCharacter,
} from './changes'
import { NEW, OLD, counterpart, renaming } from './counterparts'
import { convertCreature } from './creature'
import { convertFortelyok } from './fortelyok'
import { keyValues } from './key-values'
import { convertSkills, withCrafts } from './skills'
import { withConvertedSpells } from './spells'
import { suggestions, withSuccessor } from './successors'

interface ConversionOptions {
  /** The copy's. */
  id: string
  /** Of what is added to the copy's notes. */
  language: Language
  /** Those that the original is played under. */
  houseRules?: HouseRules
  /** Those that the copy will be played under; without them it is the book. */
  newHouseRules?: HouseRules
}

/** A point cost 2 KP and costs 6; what is left of the division comes back as KP. */
function convertPoints(name: string, from: number, changes: ConversionChange[]): number {
  const to = Math.floor(from / SCALE)
  const kp = from * K100.tables.kpPerModifierPoint - to * K20.tables.kpPerModifierPoint
  if (from > 0) changes.push(conversionChange('points-divided', { name, from, to, kp }))
  return to
}

function convertRace(id: string, changes: ConversionChange[]): string {
  const from = { id, name: raceName(OLD, id) }
  const to = counterpart('races', from) ?? from
  changes.push(...renaming('races', from, to))
  return to.id
}

function convertHatterek({ hatterek }: Character, changes: ConversionChange[]): Character['hatterek'] {
  return hatterek.map((entry) => {
    const to = counterpart('hatterek', entry) ?? entry
    changes.push(...renaming('hatterek', entry, to))
    return { ...entry, ...to, category: NEW.hatterek.get(to.id)?.kind ?? entry.category }
  })
}

function clearings(
  { wounds, effects, milestones, waivers }: Character,
  { houseRules, newHouseRules }: ConversionOptions,
): ConversionChange[] {
  return [
    (wounds.ep + wounds.fp + wounds.veLoss > 0 || wounds.state === 'unconscious') && conversionChange('wounds-cleared'),
    effects.length > 0 && conversionChange('effects-cleared'),
    milestones.length > 0 && conversionChange('milestones-cleared'),
    waivers.length > 0 && conversionChange('waivers-cleared'),
    houseRules !== undefined &&
      !newHouseRules &&
      hasHouseRules(K100, houseRules) &&
      conversionChange('house-rules-cleared'),
  ].filter((cleared) => cleared !== false)
}

function notesWithLosses(notes: string, changes: ConversionChange[], language: Language): string {
  const losses = changesOfKind(changes, 'lost')
  if (losses.length === 0) return notes
  const record = describeLosses(losses, K100.id, language)
  return (notes ? `${notes}\n\n${record}` : record).slice(0, MAX_TEXT_LENGTH)
}

export function convertCharacter(
  stored: Character,
  setting: ConversionOptions,
  choices: SuccessorChoices = [],
): ConvertedCharacter {
  const rules = createRulebook(K100, setting.houseRules)
  // Read as from a file, so that a house rule's entry carries its own price and numbers into the copy.
  const character = new EntryReader(rules, '').build(characterSchema(K100).parse(stored))
  const original = deriveSheet(rules, character)
  const found: ConversionChange[] = []
  const { hm, armour } = character
  const plain: Character = {
    ...character,
    edition: K20.id,
    id: setting.id,
    race: convertRace(character.race, character.creature ? [] : found),
    hm: { ...hm, te: convertPoints('HM (TÉ)', hm.te, found), ve: convertPoints('HM (VÉ)', hm.ve, found) },
    cm: convertPoints('CM', character.cm, found),
    skills: convertSkills(original, found),
    fortelyok: withCrafts(convertFortelyok(original, found), character.skills, found),
    hatterek: convertHatterek(character, found),
    weapons: character.weapons.map((entry) => convertWeapon(entry, found)),
    masteries: character.masteries?.map((entry) => convertWeapon(entry, found)),
    armour: armour && convertArmour(armour, found),
    spareArmours: character.spareArmours?.map((spare) => convertArmour(spare, found)),
    creature: character.creature && convertCreature(character.creature, found),
    wounds: { ...unhurt(), ...(character.wounds.state === 'dead' && { state: 'dead' }) },
    effects: [],
    milestones: [],
    waivers: [],
  }
  found.push(...suggestions(original))
  const picked = inReviewOrder(found)
    .flatMap(({ successors }) => successors)
    .filter(({ key }) => choices.includes(key))
  const newRules = createRulebook(K20, setting.newHouseRules)
  // After the successors, as one of them may be the Tradíció that limits the spells.
  const converted = withConvertedSpells({ rules: newRules, character: picked.reduce(withSuccessor, plain) }, found)
  const changes = inReviewOrder([...found, ...clearings(character, setting)])
  const notes = notesWithLosses(character.notes, changes, setting.language)
  const copy = deriveSheet(newRules, parseStrictly(characterSchema(K20), { ...converted, notes }))
  return {
    from: K100.id,
    character: copy.character,
    changes,
    kpFreed: copy.budgets.kp.left - original.budgets.kp.left,
    values: keyValues(original, copy),
    problems: copy.problems,
  }
}
