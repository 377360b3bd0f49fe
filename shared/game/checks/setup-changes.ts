// What follows when the KM changes one thing in a check.
import type { Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import type { CheckSetup, Side } from '../table/schema'
import { attributeBonuses } from './attribute-check'
import { chosenRows, type Circumstance } from './circumstances'

/** A fortély or a circumstance that the new attribute does not offer is no longer called. */
function asOffered<Own extends Side>(rules: Rulebook, side: Own): Own {
  if (side.skill) return side
  const offered = attributeBonuses(rules, side.attributes).map(({ fortely }) => fortely.id)
  const arises = (id: Circumstance): boolean =>
    side.attributes.some((attribute) => rules.edition.checks.circumstances[id]?.on.includes(attribute))
  return {
    ...side,
    called: side.called.filter(({ id }) => offered.includes(id)),
    circumstances: side.circumstances?.filter(arises),
  }
}

/** A row that is a difficulty sets the target, and another target lets go of that row. */
function withDifficulty(rules: Rulebook, setup: CheckSetup, changes: Partial<CheckSetup>): Partial<CheckSetup> {
  const { circumstances = setup.circumstances, target } = changes
  const row = chosenRows(rules, circumstances).find(({ to }) => to === 'difficulty')
  if (!row) return changes
  if (target === undefined || target === row.amount) return { ...changes, target: row.amount }
  return { ...changes, circumstances: circumstances?.filter((id) => id !== row.id) }
}

export function changedSetup(rules: Rulebook, setup: CheckSetup, asked: Partial<CheckSetup>): CheckSetup {
  const changes = withDifficulty(rules, setup, asked)
  const { min, max } = SCALES.target
  // The further rolls keep their distance from the first.
  const shift = (changes.target ?? setup.target) - setup.target
  const then = setup.then?.map((target) => Math.min(max, Math.max(min, target + shift)))
  // With another attribute it is no longer the check for life or consciousness.
  const next = { ...setup, then, vital: changes.attributes ? undefined : setup.vital, ...changes }
  return {
    ...(changes.attributes ? asOffered(rules, next) : next),
    opposing: next.opposing && asOffered(rules, next.opposing),
  }
}

/** A further roll is one step easier. */
export const furtherTarget = (target: number, isSkill: boolean): number =>
  Math.max(SCALES.target.min, target - (isSkill ? 3 : 1))
