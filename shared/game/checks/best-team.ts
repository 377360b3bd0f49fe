// Who should try: each member as the roller, with the helpers that give the highest chance.
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { addUp } from '../terms'
import { callsOf, outcomeOf, type Call } from './extensions'
import {
  lendable,
  resolve,
  resolveHelped,
  rollersOwn,
  soloOf,
  standingOf,
  type CheckResult,
  type SkillCheck,
  type Standing,
} from './skill-check'

export interface Team {
  roller: Character
  helpers: Character[]
  chance: number
}

/** A team as the check sees it: whose skill and attributes count, and the highest foks. */
type Pooled = Record<'skill' | 'attribute' | 'secondAttribute', Standing> & { foks: number[] }

const second = ({ secondAttribute }: Standing): number => secondAttribute?.amount ?? 0
const highest = (first: number[], other: number[]): number[] =>
  first.map((fok, index) => Math.max(fok, other[index] ?? 0))
const addsTo = (foks: number[], other: number[]): boolean => other.some((fok, index) => fok > (foks[index] ?? 0))

const joinedBy = (team: Pooled, helper: Standing): Pooled => ({
  skill: helper.level < team.skill.level ? helper : team.skill,
  attribute: helper.attribute.amount < team.attribute.attribute.amount ? helper : team.attribute,
  secondAttribute: second(helper) < second(team.secondAttribute) ? helper : team.secondAttribute,
  foks: highest(team.foks, helper.foks),
})

/** An earlier member who is at least as good in everything would always be chosen instead. */
function worthAsking(members: Standing[]): Standing[] {
  const kept: Standing[] = []
  for (const member of members) {
    const outdoes = (other: Standing): boolean =>
      other.level >= member.level &&
      other.attribute.amount >= member.attribute.amount &&
      second(other) >= second(member) &&
      !addsTo(other.foks, member.foks)
    if (!kept.some(outdoes)) kept.push(member)
  }
  return kept
}

function remembered<Value>(known: Map<string, Value>, key: string, compute: () => Value): Value {
  const value = known.get(key) ?? compute()
  known.set(key, value)
  return value
}

/** Most teams come to the same few sums, so the rules are asked only once for each. */
function chanceFinder(
  rules: Rulebook,
  check: SkillCheck,
  calls: Call[],
): (roller: Standing) => (team: Pooled) => number {
  const bonuses = new Map<string, number>()
  const chances = new Map<string, number>()
  const bonusOf = (foks: number[]): number => {
    const { terms, blocked } = outcomeOf(rules.edition, calls, foks)
    return blocked ? -Infinity : addUp(terms).total
  }
  return (roller) => {
    const own = addUp(rollersOwn(rules, check, roller.character).terms).total
    return (team) => {
      const sum = own + team.skill.level + remembered(bonuses, team.foks.join(), () => bonusOf(team.foks))
      if (sum === -Infinity) return 0
      // Above the highest Vállalás, the level matters only as part of the sum.
      const key = `${Math.min(team.skill.level, check.vallalas || 1)} ${sum + team.attribute.attribute.amount} ${check.secondAttribute ? sum + second(team.secondAttribute) : ''}`
      return remembered(chances, key, () => resolve(rules, check, calls, { roller, ...team }).chance)
    }
  }
}

function bestFor(roller: Standing, lenders: Standing[], chanceOf: (team: Pooled) => number): Team {
  const alone: Pooled = { skill: roller, attribute: roller, secondAttribute: roller, foks: roller.foks }
  const ceiling = lenders.reduce((foks, lender) => highest(foks, lender.foks), roller.foks)
  let best = { helpers: [] as Standing[], chance: chanceOf(alone) }
  const beatsBest = (chance: number, size: number): boolean =>
    chance > best.chance || (chance === best.chance && size < best.helpers.length)

  function extend(team: Pooled, helpers: Standing[], from: number): void {
    if (!beatsBest(chanceOf({ ...team, foks: ceiling }), helpers.length + 1)) return
    for (const [offset, lender] of lenders.slice(from).entries()) {
      if (!addsTo(team.foks, lender.foks)) continue
      const larger = joinedBy(team, lender)
      const chance = chanceOf(larger)
      if (beatsBest(chance, helpers.length + 1)) best = { helpers: [...helpers, lender], chance }
      extend(larger, [...helpers, lender], from + offset + 1)
    }
  }
  extend(alone, [], 0)
  return { roller: roller.character, helpers: best.helpers.map(({ character }) => character), chance: best.chance }
}

/** Each member's best team, by chance; then the smaller team, then the earlier members. */
export function rankTeams(rules: Rulebook, check: SkillCheck, party: Character[]): Team[] {
  const calls = callsOf(rules, check.skill, check.called)
  const members = party.map((character) => standingOf(rules, check, character))
  const candidates = worthAsking(members)
  const chanceWith = chanceFinder(rules, check, calls)
  const teamOf = (roller: Standing): Team => {
    const lenders = candidates.filter((helper) => lendable(calls, roller, helper).length > 0)
    if (lenders.length > 0) return bestFor(roller, lenders, chanceWith(roller))
    return { roller: roller.character, helpers: [], chance: resolve(rules, check, calls, soloOf(roller)).chance }
  }
  return members
    .map(teamOf)
    .sort((first, other) => other.chance - first.chance || first.helpers.length - other.helpers.length)
}

export interface HelpOffer {
  character: Character
  lends: Call[]
  /** The check if this one joins too. */
  result: CheckResult
}

/** Who could lend something that the roller and the helpers so far still lack, the most useful first. */
export function helpOffers(rules: Rulebook, check: SkillCheck, current: CheckResult, party: Character[]): HelpOffer[] {
  const calls = callsOf(rules, check.skill, check.called)
  const roller = standingOf(rules, check, current.roller)
  const helpers = current.helpers.map(({ character }) => standingOf(rules, check, character))
  const isMissing = (call: Call): boolean =>
    current.missing.some(({ id, subject }) => id === call.id && subject === call.subject)
  return party
    .map((character) => standingOf(rules, check, character))
    .flatMap((lender) => {
      const lends = lendable(calls, roller, lender).filter(isMissing)
      return lends.length > 0
        ? [
            {
              character: lender.character,
              lends,
              result: resolveHelped(rules, check, calls, roller, [...helpers, lender]),
            },
          ]
        : []
    })
    .sort((first, other) => other.result.chance - first.result.chance)
}
