// The steps that change several fighters at once. Each of them does as much of it as it can.
import { Refusal } from '../../../core/refusal'
import { referenceTo } from '../../character/weapon-reference'
import { STABILISED } from '../../effects/status'
import type { Harm } from '../../health/damage'
import { afterHealing } from '../../health/wounds'
import { weaponFor, type Arms } from '../../table/arms'
import { recordHarm } from '../attack/harm'
import { isOriginal, type Encounter, type FighterId, type FighterState } from '../schema'
import type { DiceSource } from '../state/dice'
import { boxesOf, combatantAt, fightStateOf, isUp, type FightContext } from '../state/fight-state'
import { sheetOfFighter } from '../state/fighter-sheet'
import { isRunning } from '../state/running'
import { applyStep, applyStepWithDice, type DiceStepResult } from '../state/steps'
import { setUpFighter } from './conditions'
import { loseEffects } from './effects'
import { readyWeapon } from './reloading'

interface ManyChanged {
  encounter: Encounter
  /** Those who stay as they were, with the reason if a rule forbade it. */
  skipped: { id: FighterId; refusal?: Refusal }[]
}

/** `step` gives nothing for a fighter to whom it does not apply. */
export function changeEach(
  before: Encounter,
  ids: FighterId[],
  step: (now: Encounter, id: FighterId) => Encounter | undefined,
): ManyChanged {
  const result: ManyChanged = { encounter: before, skipped: [] }
  for (const id of ids) {
    try {
      const next = step(result.encounter, id)
      if (next) result.encounter = next
      else result.skipped.push({ id })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      result.skipped.push({ id, refusal: error })
    }
  }
  return result
}

/** Nothing if it has no such weapon. A formation fights with its members' weapons, so they change too. */
export function armFighter(
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  arms: Arms,
): Encounter | undefined {
  const { state, profile } = combatantAt(fightStateOf(context, encounter), id)
  const entry = weaponFor(profile.sheet, arms)
  if (!entry) return undefined
  if (arms === 'ranged') return setUpFighter(context, encounter, id, { opensWith: referenceTo(entry) })
  // Without a weapon of the fight's own it holds what its sheet has in hand, which may be a pair.
  const keyOf = (held?: typeof entry): string | undefined => (held && !held.hand ? referenceTo(held) : undefined)
  const armed = setUpFighter(context, encounter, id, { weapon: keyOf(entry), opensWith: undefined })
  if (!state.members) return armed
  return applyStep(context, armed, (fight) => {
    for (const member of fight.encounter.fighters.filter(({ within }) => within === id)) {
      const sheet = sheetOfFighter(context, member)
      member.weapon = keyOf(sheet && weaponFor(sheet, arms))
      readyWeapon(fight.encounter, member, undefined)
    }
  })
}

/** Before the start a character's own wounds are marked on its sheet, and only a copy or a formation has any here. */
export const canBeHurt = (encounter: Encounter, fighter: FighterState): boolean =>
  isRunning(encounter) || (encounter.phase === 'prepared' && !isOriginal(fighter))

/** Harm from outside the blows, with the checks that it calls for. */
export const harmFighters = (
  context: FightContext,
  encounter: Encounter,
  ids: FighterId[],
  given: Partial<Harm>,
  throws: DiceSource,
): DiceStepResult<void> =>
  applyStepWithDice(context, encounter, throws, (fight, dice) => {
    for (const id of ids) recordHarm(fight, combatantAt(fight, id), { ep: 0, fp: 0, veLoss: 0, ...given }, dice)
  })

export const healFighters = (
  context: FightContext,
  encounter: Encounter,
  ids: FighterId[],
  healing: Partial<Harm>,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    for (const id of ids) {
      const combatant = combatantAt(fight, id)
      const { state } = combatant
      const [was, wasUp] = [state.wounds, isUp(combatant)]
      const wounds = afterHealing(was, healing)
      if (wounds.ep + wounds.fp + wounds.veLoss === was.ep + was.fp + was.veLoss) continue
      Object.assign(state, { wounds, before: undefined })
      fight.record?.({ kind: 'healed', who: id })
      if (wounds.ep < boxesOf(combatant)) loseEffects(fight, combatant, (effect) => effect.id === STABILISED)
      if (!wasUp && isUp(combatant)) fight.record?.({ kind: 'returned', who: id })
    }
  })
