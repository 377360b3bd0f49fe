// The entries of an edition's fight catalog: tactics, situations, statuses and Manőverek.
import type { Named } from '../../../core/names'
import type { Phrase } from '../../../core/phrase'
import type { CharacterContext } from '../../character/knowledge'
import type { Changes } from '../../effects/vocabulary'
import type { CombatProfile } from '../state/combat-profile'

/** Who has an entry. */
export interface EffectOwner extends CharacterContext {
  profile: CombatProfile
  fok(fortely: string): number
  /** Whether it has this tactic, situation or status. */
  has(id: string): boolean
}

interface Described extends Named {
  page: string
  /** N is applied, K is applied once the KM has answered `question`, and T is a reminder. */
  class: 'N' | 'K' | 'T'
  description: Phrase
  question?: Phrase
}

export interface FightEntry extends Described {
  kind: 'tactic' | 'situation' | 'status'
  grades?: { min: number; max: number; usual?: number }
  /** The highest grade that this fighter may take. */
  cap?(owner: EffectOwner): number
  changes?(grade: number, owner: EffectOwner): Changes
  /** Its owner's next blow, a charge's exchange, or so many rounds after this one, by grade. */
  lasts?: 'blow' | 'exchange' | number[]
  /** Of a tactic: those that it may be combined with. F3: either one's list allows a pair. */
  pairs?: string[]
  /** Situations and statuses that it cannot be had with. */
  excludes?: string[]
  /** Why this fighter cannot have it. */
  bars?(owner: EffectOwner): Phrase | false
  oncePerFight?: boolean
  /** It is about a second fighter, who has it too or is guarded. */
  other?: 'mutual' | 'ward'
  /** The app sees for itself whether it holds. */
  derived?: boolean
}

/** A combat fortély that the sheet's values do not already hold. The book's catalog describes it. */
export type FortelyChanges = (fok: number, owner: EffectOwner) => Changes | false

export const MANOVER_GROUPS = ['general', 'grappling', 'riding'] as const

export interface Manover extends Described {
  group: (typeof MANOVER_GROUPS)[number]
  /** In order: the foe's Megakasztás, one's own (`O`), Végrehajtás and Ellenpróba. */
  phases: ('M' | 'O' | 'V' | 'E')[]
  /** The usual Nehézség; the `question` may lead to another. */
  difficulty: number
  /** What the two fighters add to it. `odds` is how many fight the foe, and `foes` how many the actor. */
  harder?(actor: EffectOwner, foe: EffectOwner, numbers: { odds: number; foes: number }): number
  /** Its attack has no bonus. */
  plain?: boolean
  /** The fortély that adds 2 a fok to the Ellenpróba, from its first fok or a later one. */
  helpedBy?: string
  helpedFrom?: number
  /** The tactics that go with it besides the usual ones. */
  tactics?: string[]
  /** Its prerequisites; without them the target is higher. */
  meets?(actor: EffectOwner, foe: EffectOwner): boolean
  /** Why it cannot be tried at all. */
  bars?(actor: EffectOwner, foe: EffectOwner): Phrase | false
  /** Against an unaware victim only its Ellenpróba is rolled. */
  pounces?: boolean
  /** An Ellenpróba won by this much succeeds despite a Megakasztás. */
  forcedBy?: number
  result?: ManoverResult
}

export interface ManoverResult {
  gains?: string[]
  loses?: string[]
  foeGains?: string[]
  foeLoses?: string[]
  /** What the actor gains is for its next attack only. */
  once?: boolean
  /** What the foe gains lasts only while the actor stands. */
  holds?: boolean
  ep?: number
  kills?: boolean
  damage?: 'weapon' | 'aimed' | 'fist' | 'knockout' | 'shield' | 'sweep'
  /** The foe loses an attack, if the wound is at least this. */
  stalls?: number
  /** A failure lets each foe strike. */
  provokes?: boolean
  severs?: boolean
  /** The target of the victim's check against the pain. */
  painTarget?(actor: EffectOwner): number
}
