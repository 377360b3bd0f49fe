// The caps and prerequisites of skills and fortélyok.
import { fullName } from '../../core/names'
import { skillCap } from '../character/budgets'
import { entryKey, type CharacterContext } from '../character/knowledge'
import { isFreeByTradition } from '../character/kp'
import { fortelyNeeds, skillNeeds, unmetNeeds } from '../character/prerequisites'
import { fortelyOf, skillOf } from '../rulebook'
import { sheetFieldOf, unmetFinding, overLimitFinding, type SheetField, type Findings } from './problem'

function entryFindings(
  seen: Set<string>,
  field: SheetField,
  entry: { id: string; subject?: string },
  name: string,
  repeatable: boolean,
): Findings {
  const key = entryKey(entry, repeatable)
  const isRepeat = seen.has(key)
  seen.add(key)
  if (repeatable && !entry.subject) return [{ code: 'subject-missing', field, params: { name } }]
  return [isRepeat && { code: 'duplicate-entry', field, params: { name } }]
}

export function skillFindings(context: CharacterContext): Findings {
  const { rules, character } = context
  const seen = new Set<string>()
  return character.skills.flatMap((entry, index): Findings => {
    const skill = skillOf(rules, entry)
    const field = sheetFieldOf('skills', index)
    const name = fullName({ name: skill.name, subject: entry.subject })
    return [
      overLimitFinding('skill-over-cap', field, entry.level, skillCap(character, skill.primer), name),
      unmetFinding(field, name, unmetNeeds(context, skillNeeds(rules, skill, entry.level, entry.subject)), entry.level),
      ...entryFindings(seen, field, entry, name, skill.repeatable),
    ]
  })
}

export function fortelyFindings(context: CharacterContext): Findings {
  const { rules, character } = context
  const seen = new Set<string>()
  return character.fortelyok.flatMap((entry, index): Findings => {
    const fortely = fortelyOf(rules, entry)
    const field = sheetFieldOf('fortelyok', index)
    const name = fullName({ name: fortely.name, subject: entry.subject })
    const needs = isFreeByTradition(context, fortely) ? [] : fortelyNeeds(fortely, entry.fok)
    return [
      overLimitFinding('fok-over-cap', field, entry.fok, fortely.foks.length, name),
      unmetFinding(field, name, unmetNeeds(context, needs), entry.fok),
      ...entryFindings(seen, field, entry, name, fortely.repeatable),
    ]
  })
}
