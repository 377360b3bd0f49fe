// How far this level lets each thing be raised.
import type { AttributeId } from '../attributes'
import { skillCap } from '../character/budgets'
import {
  TRADITION,
  fokOf,
  mesterfegyverOf,
  skillLevel,
  type CatalogChoice,
  type CharacterContext,
} from '../character/knowledge'
import type { WeaponEntry } from '../character/schema'
import { builtBefore, highestSkill, levelsToSpend } from '../problems/level-up'

export interface BuildLimits {
  skill(choice: CatalogChoice, primer: boolean): number
  fok(choice: CatalogChoice): number
  mastery(weapon: WeaponEntry): number
  isFixed(attribute: AttributeId): boolean
}

export function buildLimitsOf({ rules, character }: CharacterContext): BuildLimits {
  const { level } = character
  // An NJK has no caps, but is believable only near a JK's.
  const cap = (primer: boolean): number =>
    Math.min(skillCap(character, primer), primer ? Math.max(3, level) : level + 3)
  const before = builtBefore(rules, character)
  if (!before)
    return { skill: (_, primer) => cap(primer), fok: () => level, mastery: () => level, isFixed: () => false }
  const levels = levelsToSpend(rules, character)
  const { atCreationOnly } = rules.edition.tables
  return {
    skill({ id, subject }, primer) {
      const from = skillLevel({ rules, character: before }, id, subject)
      return id === TRADITION && from === 0 ? 0 : Math.min(cap(primer), highestSkill(from, levels))
    },
    fok: ({ id, subject }) => fokOf(before, id, subject) + (atCreationOnly.fortelyok.includes(id) ? 0 : levels),
    mastery: (weapon) => mesterfegyverOf(before, weapon) + levels,
    isFixed: (id) => atCreationOnly.attributes.includes(id),
  }
}
