// What a seat's command may touch, and what the seat is told so that it can give one.
import { contextOfOpenRoll, waitingIds } from '../../game/checks/everybody'
import { attemptBy, diceOfAttempt } from '../../game/checks/attempt'
import { hasMoney } from '../../game/money/coins'
import { PURSE } from '../../game/money/treasure'
import { characterForPlayers } from '../../game/players-view'
import { dieForPlayer } from '../../game/table/dice'
import type { RollSubject } from '../../game/table/roll-subject'
import type { Die } from '../../game/table/schema'
import { isVitalCheck, vitalCheckDue } from '../../game/table/situations'
import type { LoggedRoll, CampaignData } from '../campaign-data'
import type { SeatRolling } from '../view-types'
import type { Command } from './command'
import { isFighting, refuseUnless, type CommandState } from './context'
import { fightCommandOfSeat, refuseInMidBlow } from './fight/guards'
import { isSeatFightCommand } from './fight/schema'
import { lastRollOf } from './rerolls'
import type { SeatCommand } from './schema'

/** A secret roll is not the player's to reroll, and does not stand in the way of one that is. */
export const stateForSeats = (state: CommandState): CommandState => ({
  ...state,
  *rolls() {
    for (const roll of state.rolls()) if (!roll.secret) yield roll
  },
})

/** One who is not in the party is refused like one who does not exist. */
export function commandOfSeat(data: CampaignData, characterId: string, command: SeatCommand): Command {
  const character = data.characterOf(characterId)
  refuseUnless(character && !character.archived)
  if (isSeatFightCommand(command)) return fightCommandOfSeat(data, characterId, command)
  if (command.kind !== 'answer') refuseInMidBlow(data, characterId)
  const isInParty = (id: string): boolean => data.party.some((jk) => jk.id === id)
  const ownRoll = (id: string, kind: RollSubject['kind']): LoggedRoll | undefined =>
    [...data.rolls].find(
      (roll) =>
        roll.id === id && roll.about?.kind === kind && roll.by?.[0] === characterId && !roll.secret && !roll.struck,
    )
  switch (command.kind) {
    case 'check': {
      if (!command.setup.vital) return { ...command, targetShown: true }
      const due = vitalCheckDue({ rules: data.rules, character })
      refuseUnless(due && isVitalCheck({ rules: data.rules, character }, command.setup))
      return { ...command, setup: { ...due, ticked: command.setup.ticked }, targetShown: true }
    }
    case 'answer':
      refuseUnless(!data.table.openRoll?.secret)
      return command
    case 'shot':
      refuseUnless(!isFighting(data, characterId))
      return { ...command, targetShown: true }
    case 'damage':
      refuseUnless(!command.hitId || ownRoll(command.hitId, 'shot')?.outcome === 'success')
      return { ...command, targetShown: true }
    case 'blow':
      refuseUnless(command.hitId ? ownRoll(command.hitId, 'blow') : !isFighting(data, characterId))
      return command
    case 'cast': {
      const { targets, receiver = characterId } = command.order
      refuseUnless(!isFighting(data, characterId) && [...targets, receiver].every(isInParty))
      return command
    }
    case 'szilank':
      return command
    case 'pay': {
      const { bill, payeeId = PURSE } = command
      refuseUnless(hasMoney(bill) && payeeId !== characterId && (payeeId === PURSE || isInParty(payeeId)))
      return command
    }
  }
}

/** The host throws whichever dice come after these. */
const upToOthers = (dice: Die[]): Die[] => {
  const others = dice.findIndex(({ role }) => ['opponent', 'dodge', 'armour', 'resistance'].includes(role))
  return (others < 0 ? dice : dice.slice(0, others)).map(dieForPlayer)
}

export function seatRolling(data: CampaignData, state: CommandState, characterId: string): SeatRolling {
  const character = data.characterOf(characterId)
  const open = data.table.openRoll
  const isCalled = character && open && !open.secret && waitingIds(open).includes(characterId)
  const attempt = isCalled && attemptBy(contextOfOpenRoll(data.rules, open), characterForPlayers(character))
  const last = lastRollOf(stateForSeats(state), characterId)
  return {
    call: attempt ? { bonus: attempt.rolls.rolls[0].base.total, dice: upToOthers(diceOfAttempt(attempt)) } : undefined,
    reroll: last && { id: last.id, dice: upToOthers(last.repeat.dice) },
  }
}
