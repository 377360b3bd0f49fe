// The steps that the KM's word takes: corrections, harm from outside the blows, and rest.
import type { Harm } from '../health/damage'
import { SCALES } from '../scales'
import { overruledOf } from './blow'
import type { Throws } from './dice'
import { boxesOf, combatantAt, standNow, type Arena } from './field'
import { regain, suffer, unseat } from './harm'
import type { Encounter, FighterId, Overrules } from './schema'
import { step, stepWithDice, type Rolling } from './steps'

/** The KM's word on a fighter: standing modifiers, and its marks and spent points as they are to be. */
export type Ruling = Overrules & Partial<Record<keyof Harm | 'veLossFromWounds' | 'pointsSpent', number>>

export const overrule = (arena: Arena, encounter: Encounter, id: FighterId, ruling: Ruling): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    const { state } = combatant
    const boxes = boxesOf(combatant)
    const { wounds } = state
    const {
      ep = wounds.ep,
      fp = wounds.fp,
      veLoss = wounds.veLoss,
      veLossFromWounds = wounds.veLossFromWounds ?? 0,
      pointsSpent = state.pointsSpent,
      ...modifiers
    } = ruling
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most))
    wounds.ep = within(ep, boxes)
    wounds.fp = within(fp, boxes - wounds.ep)
    wounds.veLoss = within(veLoss, SCALES.wounds.max)
    wounds.veLossFromWounds = within(veLossFromWounds, wounds.veLoss) || undefined
    state.pointsSpent = Math.max(0, pointsSpent)
    const standing = Object.entries({ ...state.overrules, ...modifiers }).filter(([, value]) => value)
    state.overrules = standing.length > 0 ? Object.fromEntries(standing) : undefined
    state.before = undefined
    field.tell?.({ kind: 'overruled', who: id, overruled: overruledOf(ruling) })
  })

/** Harm from outside the blows, such as a spell's, with the S4 check that it calls for. */
export const harm = (
  arena: Arena,
  encounter: Encounter,
  id: FighterId,
  given: Partial<Harm>,
  throws: Throws,
): Rolling<boolean> =>
  stepWithDice(arena, encounter, throws, (field, dice) => {
    const suffered = { ep: 0, fp: 0, veLoss: 0, ...given }
    const fell = suffer(field, combatantAt(field, id), suffered, dice)
    field.tell?.({ kind: 'harmed', whom: id, harm: suffered })
    if (fell) field.tell?.({ kind: 'fell', who: id })
    return fell
  })

/** 064_02_09: the KM grants the VÉ for felling an equal or better foe. */
export const claimVictory = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    field.tell?.({ kind: 'victory', who: id, amount: regain(combatantAt(field, id), field.fights.victoryVe, true) })
  })

/** 067_01: the KM finds that a rider has failed its check. */
export const throwOff = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    const rider = combatantAt(field, id)
    if (!standNow(rider).all.rides) return
    unseat(field, rider)
    field.tell?.({ kind: 'unhorsed', who: id })
  })

/** F1: a calm round out of danger returns fatigue and Manőver Pontok. */
export const rest = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    combatant.state.pointsSpent = 0
    field.tell?.({ kind: 'rested', who: id, amount: regain(combatant, Infinity) })
  })
