// What a tactic, a situation, a status or a fortély does to a fighter.
import type { ActiveEntry } from '../schema'

/** Amounts, which add up over all that a fighter has. */
export interface EffectAmounts {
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

export interface FightEffect extends Partial<EffectAmounts> {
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
  forces?: ActiveEntry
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
