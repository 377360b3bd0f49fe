// What may change from one level to the next. The first level that was built is free.
import { fullName } from '../../core/names'
import { ATTRIBUTE_NAMES } from '../attributes'
import { TRADITION, fokOf, knownWeapons, mesterfegyverOf, skillLevel } from '../character/knowledge'
import { allPurchases, purchasesOf } from '../character/kp'
import { buildsOf, ledgerOf } from '../character/ledger'
import type { Build, Character } from '../character/schema'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import { sheetFieldOf, overLimitFinding, type SheetField, type Findings } from './problem'

/** A skill rises by 2 a level, or from nothing to 3. */
export const highestSkill = (from: number, levels: number): number => from + 2 * levels + (from === 0 ? 1 : 0)

function findingsSince(rules: Rulebook, before: Build, now: Character, levels: number): Findings {
  const { atCreationOnly } = rules.edition.tables
  const tooLate = (field: SheetField, name: string, value: number): Findings[number] => ({
    code: 'creation-only',
    field,
    params: { name, value },
  })
  const skills = now.skills.flatMap((entry, index): Findings => {
    const field = sheetFieldOf('skills', index)
    const name = fullName({ name: skillOf(rules, entry).name, subject: entry.subject })
    const from = skillLevel({ rules, character: before }, entry.id, entry.subject)
    return [
      now.kind === 'jk' && overLimitFinding('raised-too-fast', field, entry.level, highestSkill(from, levels), name),
      entry.id === TRADITION && from === 0 && entry.level > 0 && tooLate(field, name, entry.level),
    ]
  })
  const fortelyok = now.fortelyok.map((entry, index): Findings[number] => {
    const field = sheetFieldOf('fortelyok', index)
    const { name: bare, group } = fortelyOf(rules, entry)
    const name = fullName({ name: bare, subject: entry.subject })
    const from = fokOf(before, entry.id, entry.subject)
    if (entry.gift || entry.fok <= from) return false
    if (group === 'hatrany' || atCreationOnly.fortelyok.includes(entry.id)) return tooLate(field, name, entry.fok)
    return overLimitFinding('raised-too-fast', field, entry.fok, from + levels, name)
  })
  const masteries = knownWeapons(now).map((entry, index) => {
    const name = `Mesterfegyver: ${weaponOf(rules, entry).name}`
    return overLimitFinding(
      'raised-too-fast',
      index < now.weapons.length ? sheetFieldOf('weapons', index) : 'fortelyok',
      entry.mesterfegyver,
      mesterfegyverOf(before, entry) + levels,
      name,
    )
  })
  const attributes = atCreationOnly.attributes.map((id) =>
    overLimitFinding(
      'attribute-fixed',
      sheetFieldOf('attributes', id),
      now.attributes[id],
      before.attributes[id],
      ATTRIBUTE_NAMES[id],
    ),
  )
  return [...attributes, ...skills, ...fortelyok, ...masteries]
}

/** The latest level-up's levels, and those just before it at which no skill or fortély was raised. */
export function levelsToSpend(rules: Rulebook, character: Character): number {
  const lastSpent = ledgerOf(rules, character)
    .slice(0, -1)
    .findLast(
      ({ fromLevel, changes }) =>
        fromLevel === 0 || changes.some(({ kind, from, to }) => !['hm', 'cm', 'attribute'].includes(kind) && to > from),
    )
  return character.level - (lastSpent?.level ?? 0)
}

/** The build that the latest level-up started from; none while no KP had been spent before it. */
export function builtBefore(rules: Rulebook, character: Character): Build | undefined {
  const earlier = buildsOf(character).slice(0, -1)
  const isBuilt = (build: Build): boolean =>
    build.skills.some(({ level }) => level > 0) || allPurchases(purchasesOf(rules, build)).some(({ cost }) => cost > 0)
  return earlier.some(isBuilt) ? earlier.at(-1) : undefined
}

/** Only the latest level-up is judged: an earlier one can no longer be mended. */
export function levelUpFindings(rules: Rulebook, character: Character): Findings {
  const before = builtBefore(rules, character)
  if (!before) return []
  const findings = findingsSince(rules, before, character, character.level - before.level)
  // Reading the whole ledger for unspent levels costs more than the rest of a sheet, and seldom matters.
  const isTooFast = findings.some((finding) => finding && finding.code === 'raised-too-fast')
  return isTooFast ? findingsSince(rules, before, character, levelsToSpend(rules, character)) : findings
}
