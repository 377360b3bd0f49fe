// A skill check is skill + attribute + k10 against the target.
import { total } from '../../core/breakdown'
import { fullName } from '../../core/names'
import { ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import { fokOf, skillLevel, type CatalogChoice, type CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { effectTermsOnCheck, type CheckTraits } from '../effects/on-checks'
import { canAct, incapacityOf } from '../health/life'
import { skillOf, type Rulebook } from '../rulebook'
import { addUp, givenTerms, suppress, suppressIf, type Term, type Terms } from '../terms'
import type { GroupKind, CheckTask } from './check-rules'
import { circumstanceTerms, lostSense, targetTerms, type Circumstance } from './circumstances'
import { callsOf, isExtension, resolveCalls, type Call, type CalledFortely } from './extensions'
import { SKILL_DIE, rollsOf, type Obstacle, type RollAgainst, type CheckRolls } from './rolls'

export const UNTRAINED_PENALTY = 3

export interface SkillCheck {
  skill: CatalogChoice
  /** Of several, the mean counts. */
  attributes: AttributeId[]
  target: number
  called: CalledFortely[]
  /** The targets of a complex check's further rolls. */
  then?: number[]
  /** How many times both sides of a complex opposed check roll. */
  series?: number
  /** A combined check makes its further rolls with this attribute. */
  secondAttribute?: AttributeId
  modifier?: number
  advantage?: number
  vallalas?: number
  /** A third of this skill may stand in. */
  substitute?: CatalogChoice
  /** Whether the task involves movement; by default the skill decides. */
  physical?: boolean
  /** E2: by default the skill decides these too. */
  social?: boolean
  mental?: boolean
  /** It is a spell's Komplexitás. */
  casting?: boolean
  /** E8: the keys of the effects' ticks that the KM has set. */
  ticked?: string[]
  circumstances?: Circumstance[]
  /** It decides whether the character stays conscious or alive. */
  vital?: boolean
  /** The group is not used to its leader. */
  withoutLeader?: boolean
}

/** What one character brings to a check. */
export interface CheckParticipant {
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
  // R23, K29: the mean is rounded down.
  return attributes.length > 1
    ? { source: 'attribute-mean', name, amount }
    : { source: 'attribute', id: attributes[0], name, amount }
}

function sensedAttribute(context: CharacterContext, attributes: AttributeId[], circumstances?: Circumstance[]): Term {
  const { character } = context
  const lost = attributes.includes('erzekenyseg') && lostSense(context, circumstances)
  if (!lost) return attributeMean(character, attributes)
  if (attributes.length === 1) return lost
  return attributeMean({ ...character, attributes: { ...character.attributes, erzekenyseg: lost.amount } }, attributes)
}

export function participantOf(rules: Rulebook, check: SkillCheck, character: Character): CheckParticipant {
  const holder = { rules, character }
  const { skill, substitute, secondAttribute, circumstances } = check
  const learned = skillLevel(holder, skill.id, skill.subject)
  const own: Term = { source: 'skill', id: skill.id, name: fullName(skill), value: learned, amount: learned }
  let skillTerms = [own]
  if (substitute) {
    const value = skillLevel(holder, substitute.id, substitute.subject)
    const third: Term = {
      source: rules.edition.checks.substitute,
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
    attribute: sensedAttribute(holder, check.attributes, circumstances),
    secondAttribute: secondAttribute && sensedAttribute(holder, [secondAttribute], circumstances),
    foks: check.called.map(({ id, subject, or }) =>
      Math.max(fokOf(character, id, subject), or ? fokOf(character, or) : 0),
    ),
  }
}

export interface CheckResult extends CheckRolls {
  roller: Character
  /** Those who take part, with what each lends. */
  helpers: { character: Character; lends: Call[] }[]
  /** Whose skill and attribute count: with helpers, the lowest of each. */
  counted: Record<'skill' | 'attribute', Character>
  missing: Call[]
  /** The level that the called extenders ask for, if the skill is below it. They work all the same. */
  unmetGate?: number
}

/** Who rolls, and whose values count. */
interface Contributors {
  roller: CheckParticipant
  skill: CheckParticipant
  attribute: CheckParticipant
  secondAttribute: CheckParticipant
  foks: number[]
  extra?: Terms
}

export const soloContributors = (roller: CheckParticipant): Contributors => ({
  roller,
  skill: roller,
  attribute: roller,
  secondAttribute: roller,
  foks: roller.foks,
})

const isPhysical = (rules: Rulebook, check: SkillCheck): boolean =>
  check.physical ?? rules.edition.checks.involvesMovement(skillOf(rules, check.skill))

/** E2 */
const SOCIAL_SKILLS = ['befolyasolas', 'emberismeret', 'etikett']
const MENTAL_SKILLS = ['eszleles', 'nyomozas', 'ertekbecsles', 'muveszetismeret', 'nyelvtanulas']
const MENTAL_GROUPS = ['tudomanyos', 'arkanum', 'szfera']

export function traitsOfSkillCheck(rules: Rulebook, check: SkillCheck): CheckTraits {
  const skill = skillOf(rules, check.skill)
  const { attributes, casting = false, vital, ticked } = check
  return {
    skill,
    attributes,
    physical: isPhysical(rules, check),
    social: check.social ?? SOCIAL_SKILLS.includes(skill.id),
    mental: check.mental ?? (casting || MENTAL_SKILLS.includes(skill.id) || MENTAL_GROUPS.includes(skill.group)),
    casting,
    vital,
    ticked,
  }
}

/** What depends on who rolls, whoever helps. */
export function rollerModifiers(
  rules: Rulebook,
  check: SkillCheck,
  character: Character,
): { terms: Terms; obstacle?: Obstacle } {
  const holder = { rules, character }
  const task: CheckTask = { kind: 'skill', physical: isPhysical(rules, check), vital: check.vital }
  const { terms, obstacle } = rules.edition.checks.hindrances(holder, task)
  return {
    terms: [
      ...circumstanceTerms(holder, check.circumstances ?? []),
      ...terms,
      ...effectTermsOnCheck(holder, traitsOfSkillCheck(rules, check)),
    ],
    obstacle: incapacityOf(holder, check.vital) ?? obstacle,
  }
}

export function resolveCheck(rules: Rulebook, check: SkillCheck, calls: Call[], attempt: Contributors): CheckResult {
  const { then = [], series = 1, vallalas = 0 } = check
  const { isVallalasFirst, extenderGates } = rules.edition.checks
  const own = rollerModifiers(rules, check, attempt.roller.character)
  const skill = skillOf(rules, check.skill)
  const { level, skillTerms } = attempt.skill
  const { terms: fortelyTerms, missing, blocked } = resolveCalls(rules.edition, calls, attempt.foks)
  const rest: Terms = [
    ...fortelyTerms,
    ...(attempt.extra ?? []),
    ...own.terms,
    vallalas > 0 && { source: 'vallalas', amount: vallalas },
    ...givenTerms(check),
  ]
  const untrained =
    level === 0 &&
    suppressIf({ source: 'untrained', amount: UNTRAINED_PENALTY }, skill.group === 'fizikai' && 'physical-skill')
  const rollAgainst = (attribute: Term, target: number): RollAgainst => ({
    base: addUp([...skillTerms, attribute, ...rest]),
    target: addUp([...targetTerms(rules, target, check.circumstances), untrained]),
  })
  const obstacles: [Obstacle, boolean][] = [
    ['not-rollable', !skill.rollable],
    ['eros-missing', blocked],
    ['vallalas-in-complex-check', vallalas > 0 && (then.length > 0 || series > 1)],
    ['vallalas-over-skill', vallalas > level],
  ]
  const { attribute } = attempt.attribute
  const further = then.map((target) => rollAgainst(attempt.secondAttribute.secondAttribute ?? attribute, target))
  const gate = extenderGates[skill.id] ?? 0
  const isExtended = calls.some((call, index) => isExtension(call) && (attempt.foks[index] ?? 0) > 0)
  return {
    ...rollsOf(SKILL_DIE, [rollAgainst(attribute, check.target), ...further], {
      vallalas,
      isVallalasFirst,
      obstacle: obstacles.find(([, arises]) => arises)?.[0] ?? own.obstacle,
    }),
    roller: attempt.roller.character,
    helpers: [],
    counted: { skill: attempt.skill.character, attribute: attempt.attribute.character },
    missing,
    unmetGate: level < gate && isExtended ? gate : undefined,
  }
}

/** The called extensions that the helper has and the roller lacks. */
export const lendable = (calls: Call[], roller: CheckParticipant, helper: CheckParticipant): Call[] =>
  calls.filter((call, index) => call.canBeLent && roller.foks[index] === 0 && (helper.foks[index] ?? 0) > 0)

/** The first of the lowest. */
export const lowest = (
  team: [CheckParticipant, ...CheckParticipant[]],
  valueOf: (participant: CheckParticipant) => number,
): CheckParticipant => team.reduce((best, next) => (valueOf(next) < valueOf(best) ? next : best))

/** R2: a helper takes part only by lending; then each fortély counts at its highest, skill and attribute at their lowest. */
export function resolveHelped(
  rules: Rulebook,
  check: SkillCheck,
  calls: Call[],
  roller: CheckParticipant,
  offered: CheckParticipant[],
): CheckResult {
  const helpers = offered.filter((helper) => lendable(calls, roller, helper).length > 0)
  const team: [CheckParticipant, ...CheckParticipant[]] = [roller, ...helpers]
  const result = resolveCheck(rules, check, calls, {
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
  const participants = helpers
    .filter((character) => canAct({ rules, character }))
    .map((helper) => participantOf(rules, check, helper))
  return resolveHelped(
    rules,
    check,
    callsOf(rules, check.skill, check.called),
    participantOf(rules, check, roller),
    participants,
  )
}

export function evaluateGroupCheck(
  rules: Rulebook,
  check: SkillCheck,
  kind: GroupKind,
  members: [Character, ...Character[]],
): CheckResult {
  const [first = members[0], ...others] = members.filter((character) => canAct({ rules, character }))
  return rules.edition.checks.group(rules, check, callsOf(rules, check.skill, check.called), kind, [
    participantOf(rules, check, first),
    ...others.map((member) => participantOf(rules, check, member)),
  ])
}
