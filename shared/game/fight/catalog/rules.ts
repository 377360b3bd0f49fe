// What an edition gives the fight: its catalog, a few numbers, and a few procedures.
import type { Roller } from '../../../core/dice'
import type { NameIndex } from '../../../core/names'
import type { DamageType } from '../../catalog/vocabulary'
import type { Sheet } from '../../sheet'
import type { Change } from '../../effects/vocabulary'
import type { FightEntry, FortelyChanges, Manover, WeaponNote } from './entry'
import type { ActiveEntry } from '../schema'

/** How two weapons meet. */
export interface Reach {
  gap: number
  guarded: boolean
  /** Which of the two has no room. */
  attackerCramped: boolean
  defenderCramped: boolean
}

export type FormationKind = 'foot' | 'archers' | 'riders' | 'fliers'

export interface FormationRules {
  heads: { min: number; max: number }
  epPerHead: number
  /** The tactics that a formation may take, with their fixed grade, and those that do not work against one. */
  tactics: Record<string, number | undefined>
  proofAgainst: string[]
  level(members: Sheet[], value: 'te' | 've' | 'ce', kind: FormationKind): number
  headVe(heads: number): number
  missLoss(heads: number, gap: number, foeHeads?: number): number
  /** What is taken off each of its VÉ losses. */
  lossReduction(isGuarded: boolean): number
  tiringLoss: number
}

/** The simplified rule of a battle of many. */
export interface MassBattle {
  /** Values and the die count in tens, rounded up from this last digit. */
  roundsUpFrom: number
  /** The boxes that so much SP marks; nothing if it kills. */
  boxesOf(sp: number): number | undefined
}

export interface FightRules {
  tactics: NameIndex<FightEntry>
  /** Situations and statuses. */
  conditions: NameIndex<FightEntry>
  manovers: NameIndex<Manover>
  fortelyok: Record<string, FortelyChanges>
  weaponNotes: Record<string, WeaponNote>
  faces: number
  /** E7: of one who cannot fight or move. */
  helplessVe: number | 'unarmed'
  massBattle?: MassBattle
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
  offTypes: [Change, Change]
  /** Weapons whose first two types are equal. */
  twoTyped: string[]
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
    oncePerRound: boolean
    surprisedDifficulty: number
    /** Whether a foe under Meglepetés may spend points. */
    surprisedCounters: boolean
    /** What a failure without a Végrehajtás takes. */
    failureLoss(reach: Reach): number
    shieldLoss(sp: number, type: DamageType): number
    /** What a weak Leütés leaves. */
    dazed: ActiveEntry
  }
  formations?: FormationRules
}
