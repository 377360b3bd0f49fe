// 030_06_02, 030_06_03, K28: one member rolls for the group, and a leader adds 2 a fok.
import { fokOf, fortelyTermAt } from '../../game/character/knowledge'
import type { CheckRules, GroupKind } from '../../game/checks/check-rules'
import {
  resolveCheck,
  soloContributors,
  type CheckResult,
  type SkillCheck,
  type CheckParticipant,
} from '../../game/checks/skill-check'
import type { Rulebook } from '../../game/rulebook'
import { suppressIf, type Term } from '../../game/terms'

/** The Vezető fortély of each skill that has one. */
export const LEADERS: Record<GroupKind, Partial<Record<string, string>>> = {
  physical: {
    'lopakodas-rejtozes': 'vezeto-fejvadasz-strategis',
    lovaglas: 'vezeto-lovaskapitany',
    leglovaglas: 'vezeto-leglovaskapitany',
    eloadomuveszet: 'vezeto-rendezo',
    hajozas: 'vezeto-hajoskapitany',
  },
  mental: {
    eszleles: 'vezeto-testorparancsnok',
    kvantikum: 'vezeto-tudosprofesszor',
    lexikum: 'vezeto-bolcseszprofesszor',
    nyomozas: 'vezeto-nyomozo',
    orvoslas: 'vezeto-orvosprofesszor',
  },
}

function leaderTerm(rules: Rulebook, check: SkillCheck, kind: GroupKind, members: CheckParticipant[]): Term | false {
  const id = LEADERS[kind][check.skill.id]
  if (id === undefined || members.length < 2) return false
  const fok = Math.max(...members.map(({ character }) => fokOf(character, id)))
  return fok > 0 && suppressIf(fortelyTermAt(rules, id, fok, 2 * fok), check.withoutLeader && 'switched-off')
}

/** Extensions are dice here, so members are compared by their chance. One who may not roll has the lowest. */
const weakerFirst = (first: CheckResult, other: CheckResult): number =>
  Number(!first.obstacle) - Number(!other.obstacle) ||
  first.chance - other.chance ||
  first.rolls[0].base.total - other.rolls[0].base.total

export const resolveGroup: CheckRules['group'] = (rules, check, calls, kind, members) => {
  const extra = [leaderTerm(rules, check, kind, members)]
  const order = kind === 'physical' ? 1 : -1
  return members
    .map((member) => resolveCheck(rules, check, calls, { ...soloContributors(member), extra }))
    .reduce((roller, next) => (order * weakerFirst(next, roller) < 0 ? next : roller))
}
