import type { DerivedValues } from '../sheet'
import { armsFindings } from './arms'
import { budgetFindings } from './budgets'
import { fortelyFindings, skillFindings } from './knowledge'
import { levelUpFindings } from './level-up'
import type { Problem } from './problem'
import { withWaiver } from './waivers'

/** Every broken rule. None of them changes a value: rules warn, they do not block. */
export function problemsOf(values: DerivedValues): Problem[] {
  const { rules, character } = values
  return [
    ...budgetFindings(values),
    ...rules.edition.findings(values),
    ...skillFindings(values),
    ...fortelyFindings(values),
    ...armsFindings(values),
    ...levelUpFindings(rules, character),
  ]
    .filter((finding) => finding !== false && finding !== undefined)
    .map((finding) => withWaiver(character.waivers, finding))
}

export const openProblems = (problems: Problem[]): Problem[] => problems.filter(({ waiver }) => !waiver)
