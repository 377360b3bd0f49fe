// An archetype for a character who already has a name and a level, and nothing else yet.
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { generateCharacter, type GenerationRequest } from './generate'

/** Nothing has been learnt or given that an archetype would replace. */
export const isBlankSheet = ({ skills, fortelyok, equipment }: Character): boolean =>
  skills.length === 0 && equipment.length === 0 && !fortelyok.some(({ gift }) => gift)

export function filledFromArchetype(
  rules: Rulebook,
  blank: Character,
  choice: Pick<GenerationRequest, 'archetype' | 'race' | 'seed'>,
): Character {
  const { id, kind, level } = blank
  const made = generateCharacter(rules, { id, kind, level, ...choice })
  const { race, attributes, hm, cm, skills, fortelyok, weapons, masteries, caster } = made
  const { armour, shield, equipment, money, hatterek } = made
  return {
    ...blank,
    ...{ race, attributes, hm, cm, skills, fortelyok, weapons, masteries, caster },
    ...{ armour, shield, equipment, money, hatterek },
    description: blank.description || made.description,
  }
}
