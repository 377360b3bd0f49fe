// The caps and prerequisites of skills and fortélyok: 021, 034, 040, 050, R30.
import { fullName } from '../../core/names'
import { BOOK } from '../../k100/catalog/book'
import { skillCap } from '../character/budgets'
import { TRADITION, entryKey, fokOf, skillLevel, traditionsOf } from '../character/knowledge'
import { isFreeByTradition } from '../character/kp'
import { fortelyNeeds, skillNeeds, unmetNeeds } from '../character/prerequisites'
import type { Character } from '../character/schema'
import { fortelyOf, skillOf, type Rulebook } from '../rulebook'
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

export function skillFindings(rules: Rulebook, character: Character): Findings {
  const seen = new Set<string>()
  return character.skills.flatMap((entry, index): Findings => {
    const skill = skillOf(rules, entry)
    const field = fieldOf('skills', index)
    const name = fullName({ name: skill.name, subject: entry.subject })
    return [
      over('skill-over-cap', field, entry.level, skillCap(character, skill.primer), name),
      lacking(field, name, unmetNeeds(character, skillNeeds(skill, entry.level, entry.subject))),
      ...entryFindings(seen, field, entry, name, skill.repeatable),
    ]
  })
}

export function fortelyFindings(rules: Rulebook, character: Character): Findings {
  const seen = new Set<string>()
  return character.fortelyok.flatMap((entry, index): Findings => {
    const fortely = fortelyOf(rules, entry)
    const field = fieldOf('fortelyok', index)
    const name = fullName({ name: fortely.name, subject: entry.subject })
    const needs = isFreeByTradition(character, entry) ? [] : fortelyNeeds(fortely, entry.fok)
    return [
      over('fok-over-cap', field, entry.fok, fortely.foks.length, name),
      lacking(field, name, unmetNeeds(character, needs)),
      ...entryFindings(seen, field, entry, name, fortely.repeatable),
    ]
  })
}

export function originFindings(character: Character): Findings {
  const race = BOOK.races.get(character.race)
  const senses = Object.keys(race?.senses ?? {})
  const skillField = (id: string): Field =>
    fieldOf(
      'skills',
      character.skills.findLastIndex((entry) => entry.id === id),
    )
  // R30: only an Amund priest has, and so must take, a sense of the race.
  const isLayAmund = race?.id === 'amund' && skillLevel(character, TRADITION) === 0
  const lacksSense = senses.length > 0 && !isLayAmund && senses.every((id) => fokOf(character, id) === 0)
  const options = senses.map((id) => BOOK.fortelyok.get(id)?.name).join(', ')
  return [
    lacksSense && { code: 'sense-required', field: 'fortelyok', params: { name: race?.name ?? '', options } },
    race?.id === 'amund' &&
      skillLevel(character, 'pszi-hasznalat') > 0 && {
        code: 'closed-to-race',
        field: skillField('pszi-hasznalat'),
        params: { name: 'Pszí használat', race: race.name },
      },
    // 053_02 is the book's one exception: a Dzsenn may add Magasmágia.
    over(
      'several-traditions',
      skillField(TRADITION),
      traditionsOf(character).filter(({ tradition }) => tradition?.id !== 'dzsenn').length,
      1,
    ),
  ]
}
