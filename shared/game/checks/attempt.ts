// A check as the KM has set it up, worked out for whoever takes part.
import type { Choice } from '../character/knowledge'
import type { Character } from '../character/schema'
import { samePair, type Rulebook } from '../rulebook'
import { diceOfCheck, diceOfContest } from '../table/dice'
import type { CheckSetup, Die, Side } from '../table/schema'
import { addUp, givenTerms } from '../terms'
import { evaluateAttributeCheck } from './attribute-check'
import { chosenRows, plainTerm } from './circumstances'
import { contestOf, type Contest } from './opposed'
import { ATTRIBUTE_DIE, SKILL_DIE, rollsOf, type Rolls } from './rolls'
import { evaluateSkillCheck, type CheckResult, type SkillCheck } from './skill-check'

export interface Attempt {
  roller: Character
  rolls: Rolls
  /** The same, for a skill check. */
  skilled?: CheckResult
  contest?: Contest
  chance: number
}

export interface Staging {
  rules: Rulebook
  setup: CheckSetup
  /** In an opposed check: a character, or only the number that is added to the other die. */
  opponent: Character | number
}

/** A house rule may have removed a link since it was ticked. */
function withSkill<Own extends Side>(rules: Rulebook, side: Own, skill: Choice): Own & { skill: Choice } {
  const isLinked = ({ id, kind }: Side['called'][number]): boolean =>
    kind !== undefined || rules.links.some((link) => samePair(link, { skill: skill.id, fortely: id }))
  return { ...side, skill, called: side.called.filter(isLinked) }
}

export function skillCheckOf(rules: Rulebook, setup: CheckSetup): SkillCheck | undefined {
  const { skill, opposing, then } = setup
  return skill && withSkill(rules, { ...setup, then: opposing ? [] : then }, skill)
}

function opposingRolls({ rules, setup, opponent }: Staging, opposing: Side): Rolls {
  const side = { ...opposing, target: 0 }
  if (typeof opponent === 'number') {
    const rows = chosenRows(rules, side.circumstances).filter(({ to, amount }) => !to && amount !== 0)
    const base = addUp([
      { source: 'opponent-value', amount: opponent },
      ...rows.map(plainTerm),
      ...givenTerms({ advantage: side.advantage }),
    ])
    return rollsOf(setup.skill ? SKILL_DIE : ATTRIBUTE_DIE, [{ base, target: addUp([]) }])
  }
  if (!side.skill) return evaluateAttributeCheck(rules, side, opponent)
  return evaluateSkillCheck(rules, withSkill(rules, side, side.skill), opponent)
}

function attemptOf(staging: Staging, roller: Character, rolls: Rolls, skilled?: CheckResult): Attempt {
  const { skill, attributes, opposing, series } = staging.setup
  if (!opposing) return { roller, rolls, skilled, chance: rolls.chance }
  const isEroContest = !skill && `${attributes}` === 'ero' && `${opposing.attributes}` === 'ero'
  const contest = contestOf(rolls, opposingRolls(staging, opposing), {
    withoutDice: isEroContest && staging.rules.edition.checks.settlesEroContest,
    series,
  })
  return { roller, rolls, skilled, contest, chance: contest.win }
}

export const attemptFrom = (staging: Staging, result: CheckResult): Attempt =>
  attemptOf(staging, result.roller, result, result)

export function attemptBy(staging: Staging, roller: Character, helpers: Character[] = []): Attempt {
  const { rules, setup } = staging
  const check = skillCheckOf(rules, setup)
  if (check) return attemptFrom(staging, evaluateSkillCheck(rules, check, roller, helpers))
  return attemptOf(staging, roller, evaluateAttributeCheck(rules, setup, roller))
}

/** The best chance first, and then the highest base. */
export const byPromise = (first: Attempt, other: Attempt): number =>
  other.chance - first.chance || other.rolls.rolls[0].base.total - first.rolls.rolls[0].base.total

export const diceOfAttempt = ({ rolls, contest }: Attempt): Die[] =>
  contest ? diceOfContest(rolls, contest) : diceOfCheck(rolls)
