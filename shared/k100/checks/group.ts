// 037, fortelyok.altalanos/koordinator, R24
import { fokOf, fortelyTermAt } from '../../game/character/knowledge'
import type { CheckRules, GroupKind } from '../../game/checks/check-rules'
import { lowest, resolveCheck, type CheckParticipant } from '../../game/checks/skill-check'
import type { Rulebook } from '../../game/rulebook'
import type { Terms } from '../../game/terms'

const CLOSE_ENOUGH = 3
const COMPANION_LIMIT = 3
const COORDINATOR = 'koordinator'

const valueOf = ({ level, attribute }: CheckParticipant): number => level + attribute.amount

function companionTerms(rules: Rulebook, kind: GroupKind, companions: number, coordinatorFok: number): Terms {
  const sign = kind === 'mental' ? 1 : -1
  const plain = Math.min(companions, COMPANION_LIMIT)
  const coordinated = Math.min(companions, Math.max(0, COMPANION_LIMIT + sign * coordinatorFok))
  return [
    companions > 0 && { source: 'companions', value: companions, amount: sign * plain },
    coordinated !== plain && fortelyTermAt(rules, COORDINATOR, coordinatorFok, sign * (coordinated - plain)),
  ]
}

/** In a physical check the weakest rolls and the lowest fok counts; in a mental one the best and the highest. */
export const resolveGroup: CheckRules['group'] = (rules, check, calls, kind, group) => {
  const order = kind === 'physical' ? 1 : -1
  const roller = lowest(group, (member) => order * valueOf(member))
  const companions = group.filter(
    (member) => member !== roller && Math.abs(valueOf(member) - valueOf(roller)) <= CLOSE_ENOUGH,
  )
  const coordinatorFok = Math.max(
    ...group.map(({ character, level }) => (level >= 3 ? fokOf(character, COORDINATOR) : 0)),
  )
  return resolveCheck(rules, check, calls, {
    roller,
    skill: roller,
    attribute: roller,
    secondAttribute: roller,
    foks: calls.map((_, index) => lowest(group, ({ foks }) => order * (foks[index] ?? 0)).foks[index] ?? 0),
    extra: companionTerms(rules, kind, companions.length, coordinatorFok),
  })
}
