// How an edition's checks differ.
import type { Skill } from '../catalog/schema'
import type { CharacterContext } from '../character/knowledge'
import type { Rulebook } from '../rulebook'
import type { Term, TermSource, Terms } from '../terms'
import type { Circumstance, CircumstanceRule } from './circumstances'
import type { Call, HeldCall } from './extensions'
import type { Obstacle } from './rolls'
import type { CheckResult, SkillCheck, CheckParticipant } from './skill-check'

export const GROUP_KINDS = ['physical', 'mental'] as const
export type GroupKind = (typeof GROUP_KINDS)[number]

/** What a character's state is judged by. */
export interface CheckTask {
  kind: 'skill' | 'attribute'
  /** It involves movement. */
  physical: boolean
  /** It decides whether the character stays conscious or alive. */
  vital?: boolean
}

export interface CheckRules {
  /** Whether dice are thrown with Előny and Hátrány. */
  hasAdvantage: boolean
  /** Whether a helper may lend a fortély that the roller lacks. */
  lending: boolean
  isVallalasFirst: boolean
  /** A skill check that is made or missed by this much is an outstanding one. */
  outstandingMargin?: number
  /** Erő against Erő is decided without dice. */
  settlesEroContest: boolean
  /** The lengths of a complex opposed check. */
  series: number[]
  /** The book's word for a third of one skill standing in for another. */
  substitute: TermSource
  /** What a missing Normál extension costs, and what each fok above the first gives. */
  extension: Record<'missing' | 'perFok', Pick<Term, 'amount' | 'advantage'>>
  /** Of the extensions held, lowest fok first, the one whose fok gives the bonus. */
  deciding(rising: HeldCall[]): HeldCall | undefined
  /** The level that a skill's extenders ask for, though they work below it. */
  extenderGates: Record<string, number>
  circumstances: Partial<Record<Circumstance, CircumstanceRule>>
  involvesMovement(skill: Skill): boolean
  /** What wounds, armour and a shield cost. */
  hindrances(context: CharacterContext, task: CheckTask): { terms: Terms; obstacle?: Obstacle }
  /** Whether a group's leader can be left out of the count, as for a new team. */
  hasLeaders: boolean
  group(
    rules: Rulebook,
    check: SkillCheck,
    calls: Call[],
    kind: GroupKind,
    members: [CheckParticipant, ...CheckParticipant[]],
  ): CheckResult
}
