// When a seat may do what in a fight, and whom it means.
import { isUp, fightStateOf, combatantAt } from '../../../game/fight/state/fight-state'
import { mayBeStruck } from '../../../game/fight/view/on-turn'
import { viewOf } from '../../../game/fight/view/view'
import { refuseUnless } from '../context'
import type { TableFacts } from '../../facts'
import { fighterSeenAs } from '../../view/fight'
import type { FightCommand } from './moves'
import type { SeatFightCommand } from './schema'
import { fightingOf, halfThrownOf, isOnTurn, turnKeyOf, type Fighting } from './turn'

export const seatFighting = (facts: TableFacts, characterId: string): Fighting | undefined =>
  fightingOf({ rules: facts.rules, sheetOf: facts.sheetOf }, facts.runningWithoutStory, characterId)

/** Until the blow is finished the seat can change nothing, or it could try out what hits, or throw anew. */
export function refuseInMidBlow(facts: TableFacts, characterId: string): void {
  const fighting = seatFighting(facts, characterId)
  refuseUnless(!fighting || !halfThrownOf(fighting))
}

const stands = ({ context, encounter, fighter }: Fighting): boolean =>
  isUp(combatantAt(fightStateOf(context, encounter), fighter.id))

export const awaitsInitiative = (fighting: Fighting): boolean =>
  fighting.fighter.now.roll === undefined && stands(fighting)

/** Weapon and tactics are declared while the round waits for initiative, and on one's turn. */
export const mayPrepare = (fighting: Fighting): boolean =>
  isOnTurn(fighting) || (fighting.encounter.phase === 'initiative' && stands(fighting))

export function fightCommandOfSeat(facts: TableFacts, characterId: string, command: SeatFightCommand): FightCommand {
  const fighting = seatFighting(facts, characterId)
  refuseUnless(fighting && turnKeyOf(fighting) === command.turn)
  const begun = halfThrownOf(fighting)
  refuseUnless(command.kind === 'throw' ? begun?.soFar.thrown.length === command.after : !begun)
  function idOf(seenId: string): number {
    const fighter = fighting && fighterSeenAs(facts, fighting.encounter, seenId)
    refuseUnless(fighter && fighter.out !== 'left')
    return fighter.id
  }
  switch (command.kind) {
    case 'initiative':
      refuseUnless(awaitsInitiative(fighting))
      return command
    case 'weapon':
    case 'tactic':
      refuseUnless(mayPrepare(fighting))
      return command
    case 'strike': {
      const target = idOf(command.target)
      const row = viewOf(fighting.context, fighting.encounter).rows.find(({ id }) => id === target)
      refuseUnless(isOnTurn(fighting) && row && mayBeStruck(row))
      return { ...command, target }
    }
    case 'spell': {
      refuseUnless(isOnTurn(fighting))
      const { targets, receiver } = command.order
      const named = { targets: targets.map((id) => String(idOf(id))), receiver: receiver && String(idOf(receiver)) }
      return { ...command, order: { ...command.order, ...named } }
    }
    case 'pass':
      refuseUnless(isOnTurn(fighting))
      return command
    case 'throw':
    case 'dying':
      return command
  }
}
