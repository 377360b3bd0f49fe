// A waiver covers the breach that the KM saw, and no other.
import type { Sheet } from '../sheet'
import type { Finding, Problem, Waiver } from './problem'

/** What makes a breach the one it is. The text is stored, so these keys and their order never change. */
const TELLING_KEYS = ['value', 'limit', 'race', 'unmet', 'type', 'id', 'ids', 'min', 'max', 'of']

const breachOf = ({ params, unmet }: Finding): string => JSON.stringify({ ...params, unmet }, TELLING_KEYS)

const covers = ({ breach, excess }: Waiver, finding: Finding): boolean =>
  breach === undefined ? (finding.excess ?? 0) <= excess : breach === breachOf(finding)

export function withWaiver(waivers: Waiver[], finding: Finding): Problem {
  const key = `${finding.code}/${finding.params.name ?? ''}`
  return { ...finding, key, waiver: waivers.find((waiver) => waiver.problem === key && covers(waiver, finding)) }
}

export const sameWaiver = (first: Waiver, second: Waiver): boolean =>
  first.problem === second.problem && first.breach === second.breach

type Judged = Pick<Sheet, 'character' | 'problems'>

/** Those that cover nothing on the sheet as it is. */
export const dormantWaivers = ({ character, problems }: Judged): Waiver[] =>
  character.waivers.filter((waiver) => !problems.some((problem) => problem.waiver === waiver))

/** The character's waivers with one for this problem, which takes the place of a dormant one for the same rule. */
export function waiversGranting(sheet: Judged, problem: Problem, reason: string): Waiver[] {
  const granted = { problem: problem.key, breach: breachOf(problem), excess: problem.excess ?? 0, reason }
  const replaced = dormantWaivers(sheet).filter((waiver) => waiver.problem === problem.key)
  const kept = sheet.character.waivers.filter((waiver) => !replaced.includes(waiver) && !sameWaiver(waiver, granted))
  return [...kept, granted]
}
