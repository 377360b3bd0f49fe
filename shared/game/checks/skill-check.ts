// 036, 038_01
import { total } from '../../core/breakdown'
import { fullName } from '../../core/names'
import { involvesMovement, skillHindrances } from '../../k100/checks/hindrances'
import { ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import { fokOf, skillLevel, type Choice } from '../character/knowledge'
import type { Character } from '../character/schema'
import { skillOf, type Rulebook } from '../rulebook'
import { addUp, suppress, suppressIf, type Term, type Terms } from '../terms'
import { circumstanceTerms, lostSense, type Circumstance } from './circumstances'
import { callsOf, isExtension, outcomeOf, type Call, type Called } from './extensions'
import { SKILL_DIE, rollsOf, type Obstacle, type Rolls, type Setting } from './rolls'

const UNTRAINED_PENALTY = 3

export interface SkillCheck {
  skill: Choice
  /** Of several, the mean counts. */
  attributes: AttributeId[]
  target: number
  called: Called[]
  /** The targets of a complex check's further rolls. */
  then?: number[]
  /** A combined check makes its further rolls with this attribute. */
  secondAttribute?: AttributeId
  modifier?: number
  vallalas?: number
  /** Összhang: a third of this skill may stand in. */
  substitute?: Choice
  /** Whether the task involves movement; by default the skill decides. */
  physical?: boolean
  circumstances?: Circumstance[]
}

/** What one character brings to a check. */
export interface Standing {
  character: Character
  level: number
  skillTerms: Term[]
  attribute: Term
  secondAttribute?: Term
  /** In the order of the calls. */
  foks: number[]
}

export function attributeMean(character: Character, attributes: AttributeId[]): Term {
  const amount = Math.floor(total(attributes.map((id) => character.attributes[id])) / attributes.length)
  const name = attributes.map((id) => ATTRIBUTE_NAMES[id]).join(', ')
  // R23: the mean is rounded down.
  return attributes.length > 1
    ? { source: 'attribute-mean', name, amount }
    : { source: 'attribute', id: attributes[0], name, amount }
}

function sensedAttribute(character: Character, attributes: AttributeId[], circumstances?: Circumstance[]): Term {
  const lost = lostSense(character, { attributes, circumstances })
  if (!lost) return attributeMean(character, attributes)
  if (attributes.length === 1) return lost
  return attributeMean({ ...character, attributes: { ...character.attributes, erzekenyseg: lost.amount } }, attributes)
}

export function standingOf(character: Character, check: SkillCheck): Standing {
  const { skill, substitute, secondAttribute, circumstances } = check
  const learned = skillLevel(character, skill.id, skill.subject)
  const own: Term = { source: 'skill', id: skill.id, name: fullName(skill), value: learned, amount: learned }
  let skillTerms = [own]
  if (substitute) {
    const value = skillLevel(character, substitute.id, substitute.subject)
    const third: Term = {
      source: 'osszhang',
      id: substitute.id,
      name: fullName(substitute),
      value,
      amount: Math.floor(value / 3),
    }
    skillTerms = third.amount > learned ? [suppress(own, 'replaced'), third] : [own, suppress(third, 'not-higher')]
  }
  return {
    character,
    level: addUp(skillTerms).total,
    skillTerms,
    attribute: sensedAttribute(character, check.attributes, circumstances),
    secondAttribute: secondAttribute && sensedAttribute(character, [secondAttribute], circumstances),
    foks: check.called.map(({ id, subject, or }) =>
      Math.max(fokOf(character, id, subject), or ? fokOf(character, or) : 0),
    ),
  }
}

export interface CheckResult extends Rolls {
  roller: Character
  /** Those who take part, with what each lends. */
  helpers: { character: Character; lends: Call[] }[]
  /** Whose skill and attribute count: with helpers, the lowest of each. */
  counted: Record<'skill' | 'attribute', Character>
  missing: Call[]
  /** R30: Emberismeret's extenders ask for level 3, but work below it. */
  belowEmberismeretGate: boolean
}

/** Who rolls, and whose values count. */
export interface Attempt {
  roller: Standing
  skill: Standing
  attribute: Standing
  secondAttribute: Standing
  foks: number[]
  extra?: Terms
}

export const isPhysical = (rules: Rulebook, check: SkillCheck): boolean =>
  check.physical ?? involvesMovement(skillOf(rules, check.skill))

/** What depends on who rolls, whoever helps. */
export const rollersOwnTerms = (rules: Rulebook, check: SkillCheck, roller: Character): Terms => [
  ...circumstanceTerms(roller, check.circumstances ?? []),
  ...skillHindrances(roller, isPhysical(rules, check)),
]

export function resolve(rules: Rulebook, check: SkillCheck, calls: Call[], attempt: Attempt): CheckResult {
  const { then = [], vallalas = 0, modifier = 0 } = check
  const skill = skillOf(rules, check.skill)
  const { level, skillTerms } = attempt.skill
  const { terms: fortelyTerms, missing, blocked } = outcomeOf(calls, attempt.foks)
  const rest: Terms = [
    ...fortelyTerms,
    ...(attempt.extra ?? []),
    ...rollersOwnTerms(rules, check, attempt.roller.character),
    vallalas > 0 && { source: 'vallalas', amount: vallalas },
    modifier !== 0 && { source: 'modifier', amount: modifier },
  ]
  const untrained =
    level === 0 &&
    suppressIf({ source: 'untrained', amount: UNTRAINED_PENALTY }, skill.group === 'fizikai' && 'physical-skill')
  const setting = (attribute: Term, target: number): Setting => ({
    base: addUp([...skillTerms, attribute, ...rest]),
    target: addUp([{ source: 'difficulty', amount: target }, untrained]),
  })
  const obstacles: [Obstacle, boolean][] = [
    ['not-rollable', !skill.rollable],
    ['eros-missing', blocked],
    ['vallalas-in-complex-check', vallalas > 0 && then.length > 0],
    ['vallalas-over-skill', vallalas > level],
  ]
  const { attribute } = attempt.attribute
  const further = then.map((target) => setting(attempt.secondAttribute.secondAttribute ?? attribute, target))
  return {
    ...rollsOf(
      SKILL_DIE,
      [setting(attribute, check.target), ...further],
      vallalas,
      obstacles.find(([, arises]) => arises)?.[0],
    ),
    roller: attempt.roller.character,
    helpers: [],
    counted: { skill: attempt.skill.character, attribute: attempt.attribute.character },
    missing,
    belowEmberismeretGate:
      skill.id === 'emberismeret' &&
      level < 3 &&
      calls.some((call, index) => isExtension(call) && (attempt.foks[index] ?? 0) > 0),
  }
}

/** The called extensions that the helper has and the roller lacks. */
export const lendable = (calls: Call[], roller: Standing, helper: Standing): Call[] =>
  calls.filter((call, index) => isExtension(call) && roller.foks[index] === 0 && (helper.foks[index] ?? 0) > 0)

/** The first of the lowest. */
export const lowest = (team: [Standing, ...Standing[]], valueOf: (standing: Standing) => number): Standing =>
  team.reduce((best, next) => (valueOf(next) < valueOf(best) ? next : best))

/** R2: a helper takes part only by lending; then each fortély counts at its highest, skill and attribute at their lowest. */
export function resolveHelped(
  rules: Rulebook,
  check: SkillCheck,
  calls: Call[],
  roller: Standing,
  offered: Standing[],
): CheckResult {
  const helpers = offered.filter((helper) => lendable(calls, roller, helper).length > 0)
  const team: [Standing, ...Standing[]] = [roller, ...helpers]
  const result = resolve(rules, check, calls, {
    roller,
    skill: lowest(team, ({ level }) => level),
    attribute: lowest(team, ({ attribute }) => attribute.amount),
    secondAttribute: lowest(team, ({ secondAttribute }) => secondAttribute?.amount ?? 0),
    foks: calls.map((_, index) => Math.max(...team.map(({ foks }) => foks[index] ?? 0))),
  })
  return {
    ...result,
    helpers: helpers.map((helper) => ({ character: helper.character, lends: lendable(calls, roller, helper) })),
  }
}

export function evaluateSkillCheck(
  rules: Rulebook,
  check: SkillCheck,
  roller: Character,
  helpers: Character[] = [],
): CheckResult {
  const standings = helpers.map((helper) => standingOf(helper, check))
  return resolveHelped(rules, check, callsOf(rules, check.skill, check.called), standingOf(roller, check), standings)
}
