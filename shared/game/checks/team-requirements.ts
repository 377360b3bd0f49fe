// R2: a team counts at its lowest skill and attributes and its highest foks. So each chance has a few bars:
// values that every member must reach, and foks that they must have between them.
import type { Rulebook } from '../rulebook'
import { addUp, advantageOf } from '../terms'
import type { Call } from './extensions'
import { fokTiers } from './fok-tiers'
import { resolveCheck, rollerModifiers, type SkillCheck, type CheckParticipant } from './skill-check'

export interface TeamRequirement {
  /** Those who are hindered alike, and so have one chance with one team. */
  rollers: Set<CheckParticipant>
  admits(member: CheckParticipant): boolean
  /** The foks, any one list of which will do. */
  ways: number[][]
}

const levelOf = ({ level }: CheckParticipant): number => level
const attributeOf = ({ attribute }: CheckParticipant): number => attribute.amount
const secondOf = ({ secondAttribute }: CheckParticipant): number => secondAttribute?.amount ?? 0

/** One member for each value, the lowest first. */
const stepsOf = (members: CheckParticipant[], valueOf: (member: CheckParticipant) => number): CheckParticipant[] =>
  [...new Map(members.map((member) => [valueOf(member), member])).values()].sort((a, b) => valueOf(a) - valueOf(b))

/** The lowest bars of every chance above nothing, the best chance first. */
export function requirementsByChance(
  rules: Rulebook,
  check: SkillCheck,
  calls: Call[],
  members: CheckParticipant[],
): TeamRequirement[][] {
  const held = members.map(({ foks }) => foks)
  const tiers = fokTiers(rules.edition, calls, held)
  const [levels, attributes, seconds] = [
    stepsOf(members, levelOf),
    stepsOf(members, attributeOf),
    stepsOf(members, secondOf),
  ]
  // A team's chance is kept at one index, in which each of its four values has a stride.
  const strides = [1, seconds.length, seconds.length * attributes.length] as const
  const tierStride = strides[2] * levels.length
  const alike = new Map<string, { own: number; kind: string; rollers: [CheckParticipant, ...CheckParticipant[]] }>()
  for (const member of members) {
    const { terms, obstacle } = rollerModifiers(rules, check, member.character)
    const sum = addUp(terms)
    const kind = `${advantageOf(sum.terms)} ${obstacle}`
    const key = `${sum.total} ${kind}`
    if (!alike.get(key)?.rollers.push(member)) alike.set(key, { own: sum.total, kind, rollers: [member] })
  }

  // Most teams come to the same few sums, so the rules are asked only once for each.
  const bySums = new Map<string, number>()
  const bars = new Map<number, TeamRequirement[]>()
  for (const { own, kind, rollers } of alike.values()) {
    const chances: number[] = []
    const group = new Set(rollers)
    for (const [tier, { bonus, foks, ways }] of tiers.entries())
      for (const [first, skill] of levels.entries())
        for (const [second, attribute] of attributes.entries())
          for (const [third, secondAttribute] of seconds.entries()) {
            const sum = own + bonus + skill.level
            // Above the highest Vállalás, the level matters only as part of the sum.
            const key = `${kind} ${Math.min(skill.level, check.vallalas || 1)} ${sum + attributeOf(attribute)} ${check.secondAttribute ? sum + secondOf(secondAttribute) : ''}`
            const chance =
              bySums.get(key) ??
              resolveCheck(rules, check, calls, { roller: rollers[0], skill, attribute, secondAttribute, foks }).chance
            bySums.set(key, chance)
            const asGoodBelow = (step: number, stride: number): boolean => step > 0 && chances.at(-stride) === chance
            const isLowest =
              !asGoodBelow(third, strides[0]) &&
              !asGoodBelow(second, strides[1]) &&
              !asGoodBelow(first, strides[2]) &&
              !asGoodBelow(tier, tierStride)
            chances.push(chance)
            if (!isLowest || chance === 0) continue
            const admits = (member: CheckParticipant): boolean =>
              member.level >= skill.level &&
              attributeOf(member) >= attributeOf(attribute) &&
              secondOf(member) >= secondOf(secondAttribute)
            const bar = { rollers: group, admits, ways }
            if (!bars.get(chance)?.push(bar)) bars.set(chance, [bar])
          }
  }
  return [...bars].sort(([first], [other]) => other - first).map(([, ofChance]) => ofChance)
}
