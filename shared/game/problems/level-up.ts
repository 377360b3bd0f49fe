// What may change from one level to the next. The first level on record is free.
import { fullName } from '../../core/names'
import { ATTRIBUTE_NAMES } from '../attributes'
import { TRADITION, fokOf, mesterfegyverOf, skillLevel } from '../character/knowledge'
import { buildsOf } from '../character/ledger'
import type { Build, Character } from '../character/schema'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import { fieldOf, over, type Field, type Findings } from './problem'

/** A skill rises by 2 a level, or from nothing to 3. */
const highestSkill = (from: number, levels: number): number => from + 2 * levels + (from === 0 ? 1 : 0)

function findingsSince(rules: Rulebook, before: Build, now: Character): Findings {
  const { atCreationOnly } = rules.edition.tables
  const levels = now.level - before.level
  const tooLate = (field: Field, name: string): Findings[number] => ({ code: 'creation-only', field, params: { name } })
  const skills = now.skills.flatMap((entry, index): Findings => {
    const field = fieldOf('skills', index)
    const name = fullName({ name: skillOf(rules, entry).name, subject: entry.subject })
    const from = skillLevel({ rules, character: before }, entry.id, entry.subject)
    return [
      now.kind === 'jk' && over('raised-too-fast', field, entry.level, highestSkill(from, levels), name),
      entry.id === TRADITION && from === 0 && entry.level > 0 && tooLate(field, name),
    ]
  })
  const fortelyok = now.fortelyok.map((entry, index): Findings[number] => {
    const field = fieldOf('fortelyok', index)
    const { name: bare, group } = fortelyOf(rules, entry)
    const name = fullName({ name: bare, subject: entry.subject })
    const from = fokOf(before, entry.id, entry.subject)
    if (entry.gift || entry.fok <= from) return false
    if (group === 'hatrany' || atCreationOnly.fortelyok.includes(entry.id)) return tooLate(field, name)
    return over('raised-too-fast', field, entry.fok, from + levels, name)
  })
  const masteries = now.weapons.map((entry, index) => {
    const name = `Mesterfegyver: ${weaponOf(rules, entry).name}`
    return over(
      'raised-too-fast',
      fieldOf('weapons', index),
      entry.mesterfegyver,
      mesterfegyverOf(before, entry) + levels,
      name,
    )
  })
  const attributes = atCreationOnly.attributes.map((id) =>
    over('attribute-fixed', fieldOf('attributes', id), now.attributes[id], before.attributes[id], ATTRIBUTE_NAMES[id]),
  )
  return [...attributes, ...skills, ...fortelyok, ...masteries]
}

/** Only the latest level-up is judged: an earlier one can no longer be mended. */
export function levelUpFindings(rules: Rulebook, character: Character): Findings {
  const before = buildsOf(character).at(-2)
  return before ? findingsSince(rules, before, character) : []
}
