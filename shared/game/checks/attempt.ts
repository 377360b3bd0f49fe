// A check as the KM has set it up, worked out for whoever takes part.
import type { CatalogChoice } from '../character/knowledge'
import type { Character } from '../character/schema'
import { resistanceTo } from '../poison/dose'
import { samePair, type Rulebook } from '../rulebook'
import { diceOfCheck, diceOfContest } from '../table/dice'
import type { CheckSetup, Die, Side } from '../table/schema'
import { addUp, givenTerms } from '../terms'
import { evaluateAttributeCheck } from './attribute-check'
import { chosenRows, plainTerm } from './circumstances'
import { contestOf, type Contest } from './opposed'
import { ATTRIBUTE_DIE, SKILL_DIE, rollsOf, type CheckRolls } from './rolls'
import { evaluateSkillCheck, type CheckResult, type SkillCheck } from './skill-check'

export interface CheckAttempt {
  roller: Character
  rolls: CheckRolls
  /** The same, for a skill check. */
  skilled?: CheckResult
  contest?: Contest
  chance: number
}

export interface CheckContext {
  rules: Rulebook
  setup: CheckSetup
  /** In an opposed check: a character, or only the number that is added to the other die. */
  opponent: Character | number
}

/** A house rule may have removed a link since it was ticked. */
function withSkill<Own extends Side>(rules: Rulebook, side: Own, skill: CatalogChoice): Own & { skill: CatalogChoice } {
  const isLinked = ({ id, kind }: Side['called'][number]): boolean =>
    kind !== undefined || rules.links.some((link) => samePair(link, { skill: skill.id, fortely: id }))
  return { ...side, skill, called: side.called.filter(isLinked) }
}

export function skillCheckOf(rules: Rulebook, setup: CheckSetup): SkillCheck | undefined {
  const { skill, opposing, then, series } = setup
  return skill && withSkill(rules, { ...setup, then: opposing ? [] : then, series: opposing && series }, skill)
}

function opposingRolls({ rules, setup, opponent }: CheckContext, opposing: Side): CheckRolls {
  const side = { ...opposing, target: 0, series: setup.series }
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

function attemptOf(
  checkContext: CheckContext,
  roller: Character,
  rolls: CheckRolls,
  skilled?: CheckResult,
): CheckAttempt {
  const { skill, attributes, opposing, series } = checkContext.setup
  if (!opposing) return { roller, rolls, skilled, chance: rolls.chance }
  const isEroContest = !skill && `${attributes}` === 'ero' && `${opposing.attributes}` === 'ero'
  const contest = contestOf(rolls, opposingRolls(checkContext, opposing), {
    withoutDice: isEroContest && checkContext.rules.edition.checks.settlesEroContest,
    series,
  })
  return { roller, rolls, skilled, contest, chance: contest.win }
}

export const attemptFrom = (checkContext: CheckContext, result: CheckResult): CheckAttempt =>
  attemptOf(checkContext, result.roller, result, result)

export function attemptBy(checkContext: CheckContext, roller: Character, helpers: Character[] = []): CheckAttempt {
  const { rules, setup } = checkContext
  if (setup.poison) {
    const rolls = resistanceTo({ rules, character: roller }, { strength: setup.target }, setup)
    return { roller, rolls, chance: rolls.chance }
  }
  const check = skillCheckOf(rules, setup)
  if (check) return attemptFrom(checkContext, evaluateSkillCheck(rules, check, roller, helpers))
  return attemptOf(checkContext, roller, evaluateAttributeCheck(rules, setup, roller))
}

/** The best chance first, and then the highest base. */
export const byBestChance = (first: CheckAttempt, other: CheckAttempt): number =>
  other.chance - first.chance || other.rolls.rolls[0].base.total - first.rolls.rolls[0].base.total

export const diceOfAttempt = ({ rolls, contest }: CheckAttempt): Die[] =>
  contest ? diceOfContest(rolls, contest) : diceOfCheck(rolls)
