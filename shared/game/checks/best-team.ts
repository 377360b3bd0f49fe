// Who should try: each member as the roller, with the helpers that give the highest chance.
import { setCoverOf, type SetCover } from '../../core/set-cover'
import { memoize } from '../../core/memoize'
import type { Character } from '../character/schema'
import { canAct } from '../health/life'
import type { Rulebook } from '../rulebook'
import { callsOf, type Call } from './extensions'
import {
  lendable,
  resolveHelped,
  participantOf,
  type CheckResult,
  type SkillCheck,
  type CheckParticipant,
} from './skill-check'
import { requirementsByChance, type TeamRequirement } from './team-requirements'

export interface Team {
  roller: Character
  helpers: Character[]
  chance: number
}

/** One way to clear a bar. Foks are bit masks here: a call's bit is set where the way's fok is reached. */
interface Plan {
  lacking(roller: CheckParticipant): bigint
  /** No fewer helpers will do. Shared by all rollers, as it does not ask whether each has something to lend. */
  fewest(lacking: bigint): number
  /** Their places in the party. */
  helpers(roller: CheckParticipant): number[] | false
}

function planner(rules: Rulebook, calls: Call[], members: CheckParticipant[]): (bar: TeamRequirement) => Plan[] {
  const able = members.filter(({ character }) => canAct({ rules, character }))
  const bitOf = calls.map((_, call) => 1n << BigInt(call))
  const maskOf = (has: (call: number) => boolean): bigint =>
    bitOf.reduce((mask, bit, call) => (has(call) ? mask | bit : mask), 0n)
  const lackingFor = memoize((way: number[]) =>
    memoize(({ foks }: CheckParticipant) => maskOf((call) => (foks[call] ?? 0) < (way[call] ?? 0))),
  )
  const lendableOf = memoize(({ foks }: CheckParticipant) =>
    maskOf((call) => calls[call]?.canBeLent === true && foks[call] !== 0),
  )

  return memoize((bar: TeamRequirement) => {
    const admitted = able.filter(bar.admits)
    const highest = calls.map((_, call) => Math.max(0, ...admitted.map(({ foks }) => foks[call] ?? 0)))
    return bar.ways.flatMap((way): Plan[] => {
      const lacking = lackingFor(way)
      const wanted = maskOf((call) => (way[call] ?? 0) > 0)
      const beyondHelp = maskOf((call) => (way[call] ?? 0) > (highest[call] ?? 0))
      let covers: SetCover | undefined
      function fewest(missing: bigint): number {
        if (missing & beyondHelp) return Infinity
        return (covers ??= setCoverOf(admitted.map((member) => wanted & ~lacking(member)))).fewest(missing)
      }
      function helpers(roller: CheckParticipant): number[] | false {
        const lenders = admitted.filter((member) => lendableOf(member) & ~lendableOf(roller))
        const chosen = setCoverOf(lenders.map((member) => lacking(roller) & ~lacking(member))).first(lacking(roller))
        return (
          chosen !== undefined && lenders.flatMap((member, at) => (chosen.includes(at) ? members.indexOf(member) : []))
        )
      }
      return [{ lacking, fewest, helpers: memoize(helpers) }]
    })
  })
}

const earlier = (first: number[], other: number[]): number =>
  first.map((place, index) => place - (other[index] ?? 0)).find(Boolean) ?? 0

/** Each roller with the helpers, in the order of the ranking, so that the rest is not worked out unless asked for. */
function* helpedTeams(
  rules: Rulebook,
  check: SkillCheck,
  calls: Call[],
  members: CheckParticipant[],
): Generator<[CheckParticipant, CheckParticipant[]]> {
  const waiting = new Set(members)
  const plansOf = planner(rules, calls, members)

  function helpersFor(roller: CheckParticipant, bars: TeamRequirement[], size: number): number[] | undefined {
    const plans = bars.filter((bar) => bar.rollers.has(roller) && bar.admits(roller)).flatMap(plansOf)
    if (size === 0) return plans.some((plan) => plan.lacking(roller) === 0n) ? [] : undefined
    const teams = plans.map((plan) => plan.fewest(plan.lacking(roller)) <= size && plan.helpers(roller))
    return teams.flatMap((places) => (places && places.length === size ? [places] : [])).sort(earlier)[0]
  }

  for (const bars of requirementsByChance(rules, check, calls, members)) {
    for (let size = 0; size <= calls.length; size += 1) {
      for (const roller of waiting) {
        const places = helpersFor(roller, bars, size)
        if (!places) continue
        waiting.delete(roller)
        yield [roller, places.flatMap((place) => members[place] ?? [])]
      }
    }
  }
  for (const roller of waiting) yield [roller, []]
}

/** Each member's best team, or the `most` best: by chance, then the smaller team, then the earlier members. */
export function rankTeams(rules: Rulebook, check: SkillCheck, party: Character[], most = Infinity): Team[] {
  const calls = callsOf(rules, check.skill, check.called)
  const members = party.map((character) => participantOf(rules, check, character))
  const teamOf = (roller: CheckParticipant, helpers: CheckParticipant[]): Team => ({
    roller: roller.character,
    helpers: helpers.map(({ character }) => character),
    chance: resolveHelped(rules, check, calls, roller, helpers).chance,
  })
  if (!calls.some(({ canBeLent }) => canBeLent)) {
    const alone = members.map((roller) => teamOf(roller, []))
    return alone.sort((first, other) => other.chance - first.chance).slice(0, most)
  }
  const teams: Team[] = []
  for (const team of helpedTeams(rules, check, calls, members)) if (teams.push(teamOf(...team)) >= most) break
  return teams
}

interface HelpOffer {
  character: Character
  lends: Call[]
  /** The check if this one joins too. */
  result: CheckResult
}

/** Who could lend something that the roller and the helpers so far still lack, the most useful first. */
export function helpOffers(rules: Rulebook, check: SkillCheck, current: CheckResult, party: Character[]): HelpOffer[] {
  const calls = callsOf(rules, check.skill, check.called)
  const roller = participantOf(rules, check, current.roller)
  const helpers = current.helpers.map(({ character }) => participantOf(rules, check, character))
  const isMissing = (call: Call): boolean =>
    current.missing.some(({ id, subject }) => id === call.id && subject === call.subject)
  return party
    .filter((character) => canAct({ rules, character }))
    .map((character) => participantOf(rules, check, character))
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
