// The entries of an edition's fight catalog: tactics, situations, statuses and Manőverek.
import type { Named } from '../../../core/names'
import type { Phrase } from '../../../core/phrase'
import type { DamageType } from '../../catalog/vocabulary'
import type { CharacterContext } from '../../character/knowledge'
import type { Changes } from '../../effects/vocabulary'
import type { MeleeValues } from '../../melee/weapon'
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
  /** 065_02: a tactic that may be taken up or dropped between attacks. */
  changesMidRound?: boolean
  /** It is about a second fighter, who has it too or is guarded. */
  other?: 'mutual' | 'ward'
  /** A situation that whole groups are often in, so it is offered first. */
  frequent?: boolean
  /** The app sees for itself whether it holds. */
  derived?: boolean
}

/** A combat fortély that the sheet's values do not already hold. The book's catalog describes it. */
export type FortelyChanges = (fok: number, owner: EffectOwner) => Changes | false

/** What a weapon's note says that the sheet's values do not already hold. */
export interface WeaponNote {
  /** `foe` is the one whom its wielder strikes or is struck by. */
  changes?(owner: EffectOwner, values: MeleeValues, foe?: EffectOwner): Changes
  /** Why its wielder cannot attack with it now. */
  bars?(owner: EffectOwner): Phrase | false
}

export const MANOVER_GROUPS = ['general', 'grappling', 'riding'] as const

/** What a Manőver depends on besides the two fighters. */
export interface ManoverSetting {
  /** All whom it is tried against, the named foe first. */
  foes: EffectOwner[]
  /** How many of the actor's side fight them too. */
  allies: number
  /** The actor's blade less the longest of theirs, with what a mount, a grapple or Közrefogás makes of it. */
  gap: number
  /** The foe is elfszabású, or the actor knows its anatomy. */
  isHumanoid: boolean
}

export type ManoverRule<Result> = (actor: EffectOwner, foe: EffectOwner, setting: ManoverSetting) => Result

export interface Manover extends Described {
  group: (typeof MANOVER_GROUPS)[number]
  /** In order: the foe's Megakasztás, one's own (`O`), Végrehajtás and Ellenpróba. */
  phases: ('M' | 'O' | 'V' | 'E')[]
  /** The usual Nehézség; a variant or the `question` may lead to another. */
  difficulty: number
  /** What the fighters add to it. */
  harder?: ManoverRule<number>
  /** Its attack has no bonus. */
  plain?: boolean
  /** On the foe's Megakasztás. */
  foeTe?: number
  /** The fortély that helps the Ellenpróba, and by how much. */
  helpedBy?: { fortely: string; amount: ManoverRule<number> }
  /** The tactics that go with it besides the usual ones; with `none`, not even those. */
  tactics?: string[] | 'none'
  /** Its prerequisites; without them the target is higher. */
  meets?: ManoverRule<boolean>
  /** Why it cannot be tried at all. */
  bars?: ManoverRule<Phrase | false>
  /** It is tried against several foes: once against the best of them, or against each in turn. */
  against?: 'best' | 'each'
  /** It matters whether the foe is elfszabású. */
  anatomical?: boolean
  /** Against an unaware victim only its Ellenpróba is rolled. */
  pounces?: boolean
  /** A foe that it is behind gets no Megakasztás. */
  needsToBeSeen?: boolean
  /** An Ellenpróba won by this much succeeds despite a Megakasztás. */
  forcedBy?: number
  /** The first that is not barred is the usual one. */
  variants?: ManoverVariant[]
  result?: ManoverResult
}

/** One way of trying a Manőver, with what it has differently. */
export interface ManoverVariant extends Partial<Pick<Manover, 'phases' | 'harder' | 'foeTe' | 'bars' | 'result'>> {
  id: string
  label: Phrase
  difficulty?: ManoverRule<number>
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
  /** One who is elfszabású. */
  kills?: boolean
  damage?: 'weapon' | 'fist' | 'knockout' | 'shield'
  type?: DamageType
  /** Whether the place that it strikes is bare, and what it adds to the damage there. */
  avoidsArmour?(foe: EffectOwner): boolean
  bareSp?: ManoverRule<number>
  /** It takes no VÉ, whether it succeeds or fails. */
  takesNoVe?: boolean
  /** The foe loses an attack, if the wound is at least this. */
  stalls?: number
  /** A failure gives each foe a Megakasztás. */
  provokes?: boolean
  /** A wound of the victim's ÉP divided by this takes the limb off. */
  seversFrom?: number
  /** The target of the victim's check against the pain. */
  painTarget?(actor: EffectOwner): number
}
