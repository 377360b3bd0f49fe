import { unmet } from '../../core/requirements'
import { traditionNamed } from '../catalog/catalog'
import type { Condition, Fortely, Requirement, Skill } from '../catalog/schema'
import type { Rulebook } from '../rulebook'
import { TRADITION, fokOf, skillLevel, traditionLevel, type CharacterContext } from './knowledge'

function holds(context: CharacterContext, condition: Condition): boolean {
  const { character } = context
  switch (condition.type) {
    case 'attribute':
      return character.attributes[condition.id] >= condition.min
    case 'skill':
      return skillLevel(context, condition.id) >= condition.min
    case 'fortely':
      return fokOf(character, condition.id) >= condition.min
    case 'without':
      return fokOf(character, condition.id) === 0
    case 'race':
      return condition.ids.includes(character.race)
    case 'tradition':
      return traditionLevel(context, (known) => condition.ids?.includes(known?.id ?? '') ?? true) >= condition.min
    case 'level':
      return character.level >= condition.min
    case 'note':
      return true
  }
}

/** A condition that a later one of the list asks for again, as high or higher, says nothing new. */
function isSuperseded(need: Requirement, later: Requirement): boolean {
  if ('id' in need && 'min' in need && 'id' in later && 'min' in later)
    return need.id === later.id && later.min >= need.min
  return JSON.stringify(need) === JSON.stringify(later)
}

export function unmetNeeds(context: CharacterContext, needs: Requirement[]): Requirement[] {
  const failing = unmet(needs, (condition: Condition) => holds(context, condition))
  return failing.filter((need, index) => !failing.slice(index + 1).some((later) => isSuperseded(need, later)))
}

export function skillNeeds(rules: Rulebook, skill: Skill, level: number, subject = ''): Requirement[] {
  const tradition = skill.id === TRADITION && level > 0 ? traditionNamed(rules, subject) : undefined
  const steps = skill.requirements.filter((step) => step.level <= level)
  return [...steps.flatMap((step) => step.needs), ...(tradition?.needs ?? [])]
}

export const fortelyNeeds = (fortely: Fortely, fok: number): Requirement[] =>
  fortely.foks.slice(0, fok).flatMap((step) => step.needs)

/** fortelyok.harci/mesterfegyver: four levels of the weapon's own harcmodor for each fok. */
export const mesterfegyverNeeds = (harcmodor: string, fok: number): Requirement[] =>
  fok > 0 ? [{ type: 'skill', id: harcmodor, min: 4 * Math.min(fok, 3) }] : []
