// What a status, a spell, a poison, a tactic, a situation or a combat fortély does: a list of changes, each to one target.
import type { z } from 'zod'
import type { changeSchema } from './change-schema'

/** An `amount` is added to the value, and `steps` go on the roll that it is added to. */
export const VALUE_TARGETS = ['ke', 'te', 've', 'ce', 'sp', 'sfe', 'attacks', 'manover', 'magicResistance'] as const

/** These take an `amount` or `steps`, or the roll `fails`. */
export const CHECK_TARGETS = [
  'check',
  'skillCheck',
  'attributeCheck',
  'nonCombatSkillCheck',
  'physicalCheck',
  'socialCheck',
  'mentalCheck',
  'casting',
] as const

/** What a `ban` can take away, besides `casting`. */
const ABILITY_TARGETS = ['fighting', 'moving', 'speaking', 'seeing', 'pszi', 'combatAcrobatics'] as const

/** What goes on in the body. Each has an `amount`, but for `undead`. */
const BODY_TARGETS = [
  /** 1 ÉP in every so many rounds. */
  'bleeding',
  /** Added to a k20 of SP at each round's end. */
  'burning',
  /** ÉP at each round's end, of the fallen too. */
  'healing',
  /** ÉP and VÉ at each round's start, while it stands. */
  'epRegeneration',
  'veRegeneration',
  /** Up to so many ÉP of each melee wound that it deals heal it. */
  'lifeDrain',
  /** So many wound columns fill with FP when it begins. */
  'fpColumns',
  /** Boxes added to the last wound column. */
  'extraEp',
  /** Added to the ÉP. */
  'maxEp',
  /** Added to the level of the Szféra that is its `skill`. */
  'szfera',
  /** An SFÉ over the whole body, in place of a lesser one. */
  'conjuredArmour',
  /** So much SP strikes when its rounds are over. */
  'lightning',
  'woundPenaltyReduction',
  'undead',
] as const

/** What only a fight knows. A change with neither an amount nor a ban says that its target holds. */
const FIGHT_TARGETS = [
  'harckeret',
  'bladeLength',
  'shieldDamage',
  'maxAttacks',
  /** They never take the last attack. */
  'lostAttacks',
  'attacksAfterFelling',
  /** Its own first attack of a round, while it is unwounded in that round; and each foe's first attack at it. */
  'teOnFirstAttack',
  'veAgainstFirstAttack',
  'veAgainstOutsiders',
  'veWhenGuarding',
  'foeTe',
  /** In place of the foe's VÉ; no other bonus to the attack counts then. */
  'foeVeFixed',
  'foeVeUnarmed',
  /** F4: on both blows of a charge, whose VÉ loss is doubled; and on the charger's own only. */
  'chargeExchangeSp',
  'chargeSp',
  /** Its faces; with 0 the weapon's own SP is all. */
  'damageDie',
  /** Added to what its misses take, and to what its Fárasztó takes. */
  'foeVeLoss',
  'foeVeLossWhenTiring',
  'veLossReduction',
  'veLossDoubled',
  'veLossMinimal',
  /** Each attack costs it what the shortest reach would take. */
  'veLossOnAttacking',
  'veLossOnDeclaring',
  'lastRoundsVeLossReturns',
  'actsFirst',
  'actsLast',
  /** The lead in initiative with which a drawn weapon strikes first. */
  'leadNeededToDraw',
  'slowDrawCostsAttack',
  'onlyTires',
  'onlyTouches',
  'surprising',
  'unseen',
  'unseenFoeStepsIgnored',
  'behindFoe',
  'cramped',
  'flanking',
  'grappling',
  /** With the `skill` that keeps it in the saddle. */
  'riding',
  /** With the `tactic`, and its grade as the amount. A forced charge is declared once, when a round begins. */
  'forcedTactic',
  'forcedCharge',
  'massBattle',
  'foeShieldHalved',
  /** Added to a wound of at least 11 SP after armour. */
  'deepWoundSp',
  /** After a wound the weapon sticks on a k6 of at most this. */
  'sticking',
  /** An attack die of at most this wounds the attacker too. */
  'selfWounding',
  /** What follows from a hit, or from a wound. */
  'startsGrapple',
  'poisoning',
  /** The target of the Fájdalomtűrés check that it must pass each round to act. */
  'painCheck',
  // These are banned.
  'tactics',
  /** It fights bare-handed; or, of two weapons, with the second. */
  'weapons',
  'mainWeapon',
  'veLoss',
  'foeShield',
  /** The weapon's own values. */
  'weaponTe',
  'weaponVe',
  'formation',
  'attacksFromBehind',
  'beingDisarmed',
] as const

export const TARGETS = [
  ...VALUE_TARGETS,
  ...CHECK_TARGETS,
  ...ABILITY_TARGETS,
  ...BODY_TARGETS,
  ...FIGHT_TARGETS,
] as const
export type Target = (typeof TARGETS)[number]
export type Change = z.infer<typeof changeSchema>

/** A place in a list of changes; false stands for a rule that does not arise. */
export type Changes = (Change | false | undefined)[]
type Narrowing = Pick<Change, 'skill' | 'attribute' | 'tactic' | 'when'>

export const add = (target: Target, amount: number, only?: Narrowing): Change => ({ target, amount, ...only })
export const steps = (target: Target, count: number, only?: Narrowing): Change => ({ target, steps: count, ...only })
export const fails = (target: Target, only?: Narrowing): Change => ({ target, fails: true, ...only })
export const ban = (target: Target): Change => ({ target, ban: true })
export const bans = (...targets: Target[]): Change[] => targets.map(ban)
export const holds = (target: Target): Change => ({ target })
