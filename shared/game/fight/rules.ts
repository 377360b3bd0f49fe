// What an edition gives the fight: its catalog as lists of effects, a few numbers, and a few procedures.
import type { Roller } from '../../core/dice'
import type { NameIndex, Named } from '../../core/names'
import type { Phrase } from '../../core/phrase'
import type { DamageType } from '../catalog/vocabulary'
import type { Sheet } from '../sheet'
import type { Profile } from './profile'
import type { Choice } from './schema'

/** Amounts, which add up over all that a fighter has. */
export interface Amounts {
  ke: number
  te: number
  ve: number
  sp: number
  /** Steps of Előny on initiative, on the attack, on a shot, on damage and on an Ellenpróba. */
  keSteps: number
  teSteps: number
  ceSteps: number
  damageSteps: number
  manoverSteps: number
  /** On an Ellenpróba. */
  manover: number
  /** On its own first attack of a round, if it is not yet wounded in that round. */
  firstTe: number
  /** Against each foe's first attack. */
  firstVe: number
  /** On the attacks at it. */
  foeTe: number
  /** Against those outside its grapple. */
  outsiderVe: number
  /** For the blows at the one it guards. */
  wardVe: number
  /** F4: the SP of both blows of a charge, whose VÉ loss is doubled. */
  clash: number
  /** On its own charging blow only. */
  chargeSp: number
  /** Added to the VÉ that its misses take, and to that of its Fárasztó. */
  tires: number
  tiresMore: number
  /** Taken off the VÉ that a miss costs it. */
  eases: number
  /** Fatigue that returns each round, and that declaring costs. */
  regains: number
  costs: number
  /** ÉP that grow back each round. */
  heals: number
  attacks: number
  harckeret: number
  blade: number
  woundEase: number
  /** Attacks a round that felling a foe earns. */
  cleaves: number
  /** Cancels so many steps of an unseen foe's Előny. */
  senses: number
  /** The VÉ that its shield has lost. */
  shieldDamage: number
  /** Added to its last wound column. */
  boxes: number
}

export interface Effect extends Partial<Amounts> {
  /** Its own VÉ losses are doubled. */
  doubled?: boolean
  /** It loses no VÉ at all. */
  tireless?: boolean
  mostAttacks?: number
  place?: 'first' | 'last'
  /** The foe's shield counts for nothing. */
  noShield?: boolean
  /** In place of the foe's VÉ; no other bonus to the attack counts then. */
  foeVe?: number | 'bare'
  surprises?: boolean
  unseen?: boolean
  behind?: boolean
  /** Nobody gets behind it. */
  circles?: boolean
  /** Its blows wear the foe down, or only touch. */
  mode?: 'tire' | 'touch'
  /** A smaller damage die; with 0 the weapon's own SP is all. */
  damageFaces?: number
  /** Each of its attacks costs it what the shortest reach would take. */
  strains?: boolean
  /** Misses at it take the least. */
  guarded?: boolean
  cramped?: boolean
  flanks?: boolean
  grapples?: boolean
  /** The skill that keeps it in the saddle. */
  rides?: string
  noTactics?: boolean
  forces?: Choice
  /** The charge that it must declare, once, when a round begins. */
  charges?: string
  /** It draws its weapon: a `lead` of so much in initiative strikes first, and a smaller one may cost an attack. */
  draws?: { lead: number; costsAttack: boolean }
  /** The simplified rule of a battle of many. */
  massBattle?: MassBattle
  out?: boolean
  undead?: boolean
  /** In Teljes védekezés the last round's fatigue returns. */
  regainsRound?: boolean
  /** Added to a k20 of SP at each round's end. */
  burns?: number
  /** 1 ÉP in every so manyth round. */
  bleeds?: number
  /** Marks FP to the end of this wound column when it is gained. */
  fpColumn?: number
}

export interface MassBattle {
  /** Values and the die count in tens, rounded up from this last digit. */
  roundsUpFrom: number
  /** The boxes that so much SP marks; nothing if it kills. */
  boxesOf(sp: number): number | undefined
}

/** Who has an entry. */
export interface Bearer {
  profile: Profile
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

export interface Entry extends Described {
  kind: 'tactic' | 'situation' | 'status'
  grades?: { min: number; max: number; usual?: number }
  /** The highest grade that this bearer may take. */
  cap?(bearer: Bearer): number
  effect?(grade: number, bearer: Bearer): Effect
  /** Its bearer's next blow, a charge's exchange, or so many rounds after this one, by grade. */
  lasts?: 'blow' | 'exchange' | number[]
  /** Of a tactic: those that it may be combined with. F3: either one's list allows a pair. */
  pairs?: string[]
  /** Situations and statuses that it cannot be had with. */
  excludes?: string[]
  /** Why this bearer cannot have it. */
  bars?(bearer: Bearer): Phrase | false
  oncePerFight?: boolean
  /** It is about a second fighter, who has it too or is guarded. */
  other?: 'mutual' | 'ward'
  /** The app sees for itself whether it holds. */
  derived?: boolean
}

/** A combat fortély that the sheet's values do not already hold. The book's catalog describes it. */
export type FortelyEffect = (fok: number, bearer: Bearer) => Effect | false

export const MANOVER_GROUPS = ['general', 'grappling', 'riding'] as const

export interface Manover extends Described {
  group: (typeof MANOVER_GROUPS)[number]
  /** In order: the foe's Megakasztás, one's own (`O`), Végrehajtás and Ellenpróba. */
  phases: ('M' | 'O' | 'V' | 'E')[]
  /** The usual Nehézség; the `question` may lead to another. */
  difficulty: number
  /** What the two fighters add to it. `odds` is how many fight the foe, and `foes` how many the actor. */
  harder?(actor: Bearer, foe: Bearer, numbers: { odds: number; foes: number }): number
  /** Its attack has no bonus. */
  plain?: boolean
  /** The fortély that adds 2 a fok to the Ellenpróba, from its first fok or a later one. */
  helpedBy?: string
  helpedFrom?: number
  /** The tactics that go with it besides the usual ones. */
  tactics?: string[]
  /** Its prerequisites; without them the target is higher. */
  meets?(actor: Bearer, foe: Bearer): boolean
  /** Why it cannot be tried at all. */
  bars?(actor: Bearer, foe: Bearer): Phrase | false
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
  painTarget?(actor: Bearer): number
}

/** How two weapons meet. */
export interface Reach {
  gap: number
  guarded: boolean
  /** Which of the two has no room. */
  attackerCramped: boolean
  defenderCramped: boolean
}

export interface FormationRules {
  heads: { min: number; max: number }
  epPerHead: number
  /** The tactics that a formation may take, with their fixed grade, and those that do not work against one. */
  tactics: Record<string, number | undefined>
  proofAgainst: string[]
  level(members: Sheet[], value: 'te' | 've'): number
  headVe(heads: number): number
  missLoss(heads: number, gap: number, foeHeads?: number): number
  /** What is taken off each of its VÉ losses. */
  eases(isGuarded: boolean): number
  tires: number
}

export interface FightRules {
  tactics: NameIndex<Entry>
  /** Situations and statuses. */
  conditions: NameIndex<Entry>
  manovers: NameIndex<Manover>
  fortelyok: Record<string, FortelyEffect>
  faces: number
  /** The lowest face always misses; the highest ignores armour and adds SP, or still harms if it misses. */
  extremes?: { sp: number; miss: { ep: number; fp: number; veLoss: number } }
  /** The most that several tactics may shift VÉ. */
  mostVeShift: number
  victoryVe: number
  /** The one initiative die of all NJKs, where the book offers it. */
  sharedInitiative?(roll: Roller): number
  /** What the `nth` of so many attacks costs. */
  attackTe(nth: number, attacks: number): number
  /** A secondary and an unsuited type of damage. */
  offTypes: [Effect, Effect]
  /** Weapons whose first two types are equal, and those that halve a shield. */
  twoTyped: string[]
  wrapsShield: string[]
  missLoss(face: number, reach: Reach): number
  /** Fárasztó; without `isRolled` the face is 0. */
  tiring: { isRolled: boolean; loss(face: number, isHit: boolean, reach: Reach): number }
  marginSp(margin: number): number
  damageSteps(face: number): number
  /** The gap between two fighters in a grapple, by their blades. */
  grappleGap(blade: number, foeBlade: number): number
  /** The undead regain wound loss too. */
  undeadRegainAll: boolean
  sizeOf?(sheet: Sheet): number
  /** The target of the check that a wound of so many ÉP calls for in the saddle; without one the KM sets it. */
  ridingTarget?(ep: number): number | undefined
  manover: {
    te: number
    perPoint: number
    mostPoints: number
    mostCounter: number
    /** Of a plain NJK. */
    njkPoints: number
    tactics: string[]
    belharc: string
    surprisedDifficulty: number
    /** What a failure without a Végrehajtás takes. */
    failureLoss(reach: Reach): number
    aimedSp(bearer: Bearer): number
    shieldLoss(sp: number, type: DamageType): number
    /** What a weak Leütés leaves. */
    dazed: Choice
  }
  formations?: FormationRules
}

export const SHIELD_DAMAGE = 'serult-pajzs'
export const UNARMED = 'fegyver-nelkul'
export const DISARMED = 'lefegyverezve'
export const TORMENT = 'kin'
export const BEHIND = 'hatulrol-tamadas'
export const RELOADING = 'ujratoltes'
export const STABILISED = 'stabilizalva'
