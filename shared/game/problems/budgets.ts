import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../attributes'
import { attributeLimits, hmGapLimit } from '../character/budgets'
import type { Budget } from '../character/kp'
import type { Values } from '../sheet'
import { fieldOf, over, type Field, type Finding, type Findings, type ProblemCode } from './problem'

export function budgetFindings({ character, budgets }: Values): Findings {
  const overspent = (code: ProblemCode, field: Field, { spent, total }: Budget, name?: string): Finding | false =>
    over(code, field, spent.total, total.total, name)
  const outsideLimits = ATTRIBUTES.map((id): Finding | false => {
    const [min, max] = attributeLimits(character, id)
    const value = character.attributes[id]
    const excess = Math.max(min - value, value - max)
    const params = { name: ATTRIBUTE_NAMES[id], value, min, max }
    return excess > 0 && { code: 'attribute-outside-race-limit', field: fieldOf('attributes', id), params, excess }
  })
  return [
    overspent('kp-overspent', 'skills', budgets.kp),
    overspent('primer-kp-overspent', 'skills', budgets.primerKp),
    overspent('attribute-points-overspent', 'attributes', budgets.attributePoints),
    ...outsideLimits,
    overspent('hm-over-limit', 'hm', budgets.hm),
    over('hm-imbalance', 'hm', Math.abs(character.hm.te - character.hm.ve), hmGapLimit(character)),
    overspent('cm-over-limit', 'cm', budgets.cm),
    overspent('free-picks-exceeded', 'kiemelt', budgets.kulturkor, 'Kultúrkör'),
    overspent('free-picks-exceeded', 'kiemelt', budgets.helyismeret, 'Helyismeret'),
    overspent('language-points-overspent', 'kiemelt', budgets.languages),
  ]
}
