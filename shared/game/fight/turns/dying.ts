// 061_03: one who is at 0 ÉP checks Edzettség every two minutes, until it is stabilised or dead.
import { refusalOf } from '../attack/attack'
import { banWithReason } from '../state/bans'
import { staysAlive } from '../attack/checks'
import { STABILISED } from '../../effects/status'
import type { DiceSource } from '../state/dice'
import { combatantAt, fightStateOf, type FightContext, type Combatant, type FightState } from '../state/fight-state'
import { type Encounter, type FighterId } from '../schema'
import { fighterName } from '../fighter-names'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'
import { conditionOf } from '../view/view'
import { loseEffects } from './effects'

/** F25 */
const ROUNDS_BETWEEN = 12

const isSlipping = (combatant: Combatant): boolean =>
  conditionOf(combatant) === 'dying' &&
  !combatant.members &&
  !combatant.state.effects?.some(({ id }) => id === STABILISED)

/** A life hangs on the die, so the table is asked for it, and it is never rolled unseen. */
export function recordDyingChecksDue(fight: FightState): void {
  const { round } = fight.encounter
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (conditionOf(combatant) !== 'dying') loseEffects(fight, combatant, ({ id }) => id === STABILISED)
    if (!isSlipping(combatant)) delete state.dyingCheck
    else if ((state.dyingCheck ?? 0) <= round) {
      state.dyingCheck = round + ROUNDS_BETWEEN
      fight.record?.({ kind: 'dying', who: state.id, asks: ['dying'] })
    }
  }
}

/** Tells whether it lives on. */
export const checkDying = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  throws: DiceSource,
): DiceStepResult<boolean> =>
  applyStepWithDice(context, encounter, throws, (fight, dice) => {
    const combatant = combatantAt(fight, id)
    if (!isSlipping(combatant)) throw refusalOf(banWithReason('stable'))
    const { state } = combatant
    const lives = staysAlive(combatant, dice)
    if (!lives) state.wounds.state = 'dead'
    state.dyingCheck = encounter.round + ROUNDS_BETWEEN
    fight.record?.({ kind: lives ? 'survived' : 'died', who: id })
    return lives
  })

/** Those who have been asked for the check and have not yet made it. */
export function dyingChecksDue(
  context: FightContext,
  encounter: Encounter,
): { id: FighterId; name: string; isNjk: boolean; step(throws: DiceSource): DiceStepResult<boolean> }[] {
  const isAsked = (id: FighterId): boolean =>
    encounter.story.findLast(({ who, kind }) => who === id && (kind === 'dying' || kind === 'survived'))?.kind ===
    'dying'
  const asked = encounter.fighters.filter(({ id, dyingCheck }) => dyingCheck !== undefined && isAsked(id))
  if (asked.length === 0) return []
  return fightStateOf(context, encounter)
    .combatants.filter((combatant) => asked.includes(combatant.state) && isSlipping(combatant))
    .map(({ state, profile }) => ({
      id: state.id,
      name: fighterName(state),
      isNjk: profile.sheet.character.kind === 'njk',
      step: (throws) => checkDying(context, encounter, state.id, throws),
    }))
}
