// The steps that the KM's word takes: corrections and rest.
import type { Harm } from '../../health/damage'
import { SCALES } from '../../scales'
import { overruledOf } from '../attack/blow'
import { boxesOf, combatantAt, currentModifiers, type FightContext } from '../state/fight-state'
import { regainVe, unseat } from '../attack/harm'
import type { Encounter, FighterId, Overrules } from '../schema'
import { applyStep } from '../state/steps'

/** The KM's word on a fighter: standing modifiers, and its marks and spent points as they are to be. */
export type FighterOverrules = Overrules & Partial<Record<keyof Harm | 'veLossFromWounds' | 'pointsSpent', number>>

export const overrule = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  ruling: FighterOverrules,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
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
    fight.record?.({ kind: 'overruled', who: id, overruled: overruledOf(ruling) })
  })

/** 064_02_09: the KM grants the VÉ for felling an equal or better foe. */
export const claimVictory = (context: FightContext, encounter: Encounter, id: FighterId): Encounter =>
  applyStep(context, encounter, (fight) => {
    fight.record?.({ kind: 'victory', who: id, amount: regainVe(combatantAt(fight, id), fight.fights.victoryVe, true) })
  })

/** 067_01: the KM finds that a rider has failed its check. */
export const throwOff = (context: FightContext, encounter: Encounter, id: FighterId): Encounter =>
  applyStep(context, encounter, (fight) => {
    const rider = combatantAt(fight, id)
    if (!currentModifiers(rider).combined.riding) return
    unseat(fight, rider)
    fight.record?.({ kind: 'unhorsed', who: id })
  })

/** F1: a calm round out of danger returns fatigue and Manőver Pontok. */
export const restFighter = (context: FightContext, encounter: Encounter, id: FighterId): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
    combatant.state.pointsSpent = 0
    fight.record?.({ kind: 'rested', who: id, amount: regainVe(combatant, Infinity) })
  })
