import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../attributes'
import { attributeLimits } from '../character/budgets'
import type { Budget } from '../character/kp'
import type { DerivedValues } from '../sheet'
import {
  sheetFieldOf,
  overLimitFinding,
  type SheetField,
  type Finding,
  type Findings,
  type ProblemCode,
} from './problem'

export function budgetFindings(values: DerivedValues): Findings {
  const { character, budgets } = values
  const { hm, sellsExtraPicks } = values.rules.edition.tables
  const overspent = (code: ProblemCode, field: SheetField, { spent, total }: Budget, name?: string): Finding | false =>
    overLimitFinding(code, field, spent.total, total.total, name)
  const outsideLimits = ATTRIBUTES.map((id): Finding | false => {
    const [min, max] = attributeLimits(values, id)
    const value = character.attributes[id]
    const excess = Math.max(min - value, value - max)
    const params = { name: ATTRIBUTE_NAMES[id], value, min, max }
    return excess > 0 && { code: 'attribute-outside-race-limit', field: sheetFieldOf('attributes', id), params, excess }
  })
  return [
    overspent('kp-overspent', 'skills', budgets.kp),
    overspent('primer-kp-overspent', 'skills', budgets.primerKp),
    overspent('attribute-points-overspent', 'attributes', budgets.attributePoints),
    ...outsideLimits,
    overspent('hm-over-limit', 'hm', budgets.hm),
    overLimitFinding('hm-imbalance', 'hm', Math.abs(character.hm.te - character.hm.ve), hm.gap(character.level)),
    overspent('cm-over-limit', 'cm', budgets.cm),
    !sellsExtraPicks && overspent('free-picks-exceeded', 'kiemelt', budgets.kulturkor, 'Kultúrkör'),
    !sellsExtraPicks && overspent('free-picks-exceeded', 'kiemelt', budgets.helyismeret, 'Helyismeret'),
    overspent('language-points-overspent', 'kiemelt', budgets.languages),
  ]
}
