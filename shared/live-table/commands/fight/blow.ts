// A blow or a shot of a character on turn. With real dice it waits, in the encounter, for each of the character's own.
import { previewAttack, strike } from '../../../game/fight/attack/attack'
import type { BlowDraft } from '../../../game/fight/attack/draft'
import type { Encounter, FighterState } from '../../../game/fight/schema'
import { rangedAt } from '../../../game/fight/state/fight-state'
import type { DiceStepResult } from '../../../game/fight/state/steps'
import { rerollOf, rerolled, rolledUntil, type DiceStep } from '../../../game/fight/throwing'
import { rollDiceWith, type TypedFaces } from '../../../game/table/dice'
import type { Die, Rolled } from '../../../game/table/die'
import { describeHalfThrown } from '../../../wording/fight-commands'
import { refuseUnless, type CommandContext, type CommandResult } from '../context'
import { onSeenTurn, withSeenTurn } from './seen-turn'
import { resultOfStep, refuseImpossible } from './step'
import { attackOf, halfThrownOf, turnKeyOf, type FighterInEncounter, type PlayersAttack } from './turn'

export interface StrikeCommand extends PlayersAttack {
  kind: 'strike'
  /** Of its first die. In a reroll, of the attack and the damage. */
  typed?: TypedFaces
  /** The dice that stand from before. */
  kept?: Rolled[]
}

export interface ThrowCommand {
  kind: 'throw'
  typed?: TypedFaces
  /** What the KM overrules by now. */
  blow?: BlowDraft
}

const withHalfThrown = (
  encounter: Encounter,
  id: number,
  halfThrown: FighterState['now']['halfThrown'],
): Encounter => ({
  ...encounter,
  fighters: encounter.fighters.map((each) =>
    each.id === id && each.now.halfThrown !== halfThrown ? { ...each, now: { ...each.now, halfThrown } } : each,
  ),
})

/** A die that the host rolls ends the blow, and so do those of others. */
function thrownOn(
  { roll }: CommandContext,
  step: DiceStep,
  by: number,
  command: StrikeCommand,
): DiceStepResult<unknown> {
  const { kept = [], typed } = command
  const isOwn = (die: Die): boolean => die.by === by
  const waiting = rolledUntil(step, kept, roll, isOwn)
  if (!waiting.asks) return waiting
  refuseImpossible([waiting.asks], typed)
  const { dice } = rollDiceWith(roll, [waiting.asks], typed)
  return rolledUntil(step, [...waiting.thrown, ...dice], roll, (die) => isOwn(die) && dice.some((each) => each.typed))
}

export function strikeBlow(
  context: CommandContext,
  fighting: FighterInEncounter,
  command: StrikeCommand,
): CommandResult {
  const { encounter, fighter } = fighting
  const { target, shot, blow, typed, kept = [] } = command
  const sheet = fighting.context.sheetOf(fighter.character)
  refuseUnless(shot ? sheet && rangedAt(sheet, fighter.opensWith) : !fighter.opensWith)
  const attack = attackOf(fighter, command)
  const step: DiceStep = (throws) =>
    onSeenTurn(fighting.context, encounter, (seen) => strike(fighting.context, seen, attack, throws))
  if (context.again) refuseImpossible(context.again.dice, typed)
  const result = context.again
    ? rerolled(step, kept, context.roll, typed)
    : thrownOn(context, step, fighter.id, command)
  if (result.asks) {
    const half = { of: turnKeyOf(fighting), target, shot: shot && { ...shot }, blow, dice: result.thrown }
    return {
      ...resultOfStep(context, fighting, { encounter: withHalfThrown(encounter, fighter.id, half) }),
      name: describeHalfThrown(encounter, fighter, half, context.language),
    }
  }
  const { te, ve } = previewAttack(fighting.context, withSeenTurn(fighting.context, encounter), attack)
  const reroll = rerollOf(step, result.thrown, fighter.id)
  const again: StrikeCommand = { kind: 'strike', target, shot, blow, kept: reroll?.kept }
  return {
    ...resultOfStep(context, fighting, {
      encounter: withHalfThrown(result.encounter, fighter.id, undefined),
      attackDie: { terms: te.terms, target: ve.total, targetTerms: ve.terms },
    }),
    dice: reroll?.dice,
    again,
  }
}

export function throwNext(
  context: CommandContext,
  fighting: FighterInEncounter,
  { typed, blow }: ThrowCommand,
): CommandResult {
  const begun = halfThrownOf(fighting)
  refuseUnless(begun)
  const { soFar, ...attack } = begun
  return strikeBlow(context, fighting, {
    ...attack,
    kind: 'strike',
    blow: blow ?? attack.blow,
    typed,
    kept: soFar.thrown,
  })
}
