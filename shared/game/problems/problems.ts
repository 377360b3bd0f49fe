import type { Character } from '../character/schema'
import type { Values } from '../sheet'
import { armsFindings } from './arms'
import { budgetFindings } from './budgets'
import { fortelyFindings, skillFindings } from './knowledge'
import { levelUpFindings } from './level-up'
import type { Finding, Problem } from './problem'

function withWaiver(character: Character, finding: Finding): Problem {
  const key = `${finding.code}/${finding.params.name ?? ''}`
  const waiver = character.waivers.find(({ problem, excess }) => problem === key && (finding.excess ?? 0) <= excess)
  return { ...finding, key, waiver: waiver && { reason: waiver.reason } }
}

/** Every broken rule. None of them changes a value: rules warn, they do not block. */
export function problemsOf(values: Values): Problem[] {
  const { rules, character } = values
  return [
    ...budgetFindings(values),
    ...rules.edition.findings(values),
    ...skillFindings(values),
    ...fortelyFindings(values),
    ...armsFindings(values),
    ...levelUpFindings(rules, character),
  ].flatMap((finding) => (finding ? [withWaiver(character, finding)] : []))
}

export const openProblems = (problems: Problem[]): Problem[] => problems.filter(({ waiver }) => !waiver)
