// The caps and prerequisites of skills and fortélyok.
import { fullName } from '../../core/names'
import { skillCap } from '../character/budgets'
import { entryKey, type Holder } from '../character/knowledge'
import { isFreeByTradition } from '../character/kp'
import { fortelyNeeds, skillNeeds, unmetNeeds } from '../character/prerequisites'
import { fortelyOf, skillOf } from '../rulebook'
import { fieldOf, lacking, over, type Field, type Findings } from './problem'

function entryFindings(
  seen: Set<string>,
  field: Field,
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

export function skillFindings(holder: Holder): Findings {
  const { rules, character } = holder
  const seen = new Set<string>()
  return character.skills.flatMap((entry, index): Findings => {
    const skill = skillOf(rules, entry)
    const field = fieldOf('skills', index)
    const name = fullName({ name: skill.name, subject: entry.subject })
    return [
      over('skill-over-cap', field, entry.level, skillCap(character, skill.primer), name),
      lacking(field, name, unmetNeeds(holder, skillNeeds(rules, skill, entry.level, entry.subject)), entry.level),
      ...entryFindings(seen, field, entry, name, skill.repeatable),
    ]
  })
}

export function fortelyFindings(holder: Holder): Findings {
  const { rules, character } = holder
  const seen = new Set<string>()
  return character.fortelyok.flatMap((entry, index): Findings => {
    const fortely = fortelyOf(rules, entry)
    const field = fieldOf('fortelyok', index)
    const name = fullName({ name: fortely.name, subject: entry.subject })
    const needs = isFreeByTradition(holder, fortely) ? [] : fortelyNeeds(fortely, entry.fok)
    return [
      over('fok-over-cap', field, entry.fok, fortely.foks.length, name),
      lacking(field, name, unmetNeeds(holder, needs), entry.fok),
      ...entryFindings(seen, field, entry, name, fortely.repeatable),
    ]
  })
}
