// When a seat may do what in a fight, and whom it means.
import { isUp, fightStateOf, combatantAt } from '../../../game/fight/state/fight-state'
import { mayBeStruck } from '../../../game/fight/view/on-turn'
import { viewOf } from '../../../game/fight/view/view'
import { refuseUnless } from '../context'
import type { CampaignData } from '../../campaign-data'
import { withSetByKm } from '../../shot-set-by-km'
import { fighterSeenAs } from '../../view/fight'
import type { FightCommand } from './moves'
import type { SeatFightCommand } from './schema'
import { findFighter, halfThrownOf, isOnTurn, turnKeyOf, type FighterInEncounter } from './turn'
import { turnCardOf } from './turn-card'

export const fighterOfSeat = (data: CampaignData, characterId: string): FighterInEncounter | undefined =>
  findFighter({ rules: data.rules, sheetOf: data.sheetOf }, data.runningWithoutStory, characterId)

/** Until the blow is finished the seat can change nothing, or it could try out what hits, or throw anew. */
export function refuseInMidBlow(data: CampaignData, characterId: string): void {
  const fighting = fighterOfSeat(data, characterId)
  refuseUnless(!fighting || !halfThrownOf(fighting))
}

const stands = ({ context, encounter, fighter }: FighterInEncounter): boolean =>
  isUp(combatantAt(fightStateOf(context, encounter), fighter.id))

export const awaitsInitiative = (fighting: FighterInEncounter): boolean =>
  fighting.fighter.now.roll === undefined && stands(fighting)

/** Weapon and tactics are declared while the round waits for initiative, and on one's turn. */
export const mayPrepare = (fighting: FighterInEncounter): boolean =>
  isOnTurn(fighting) || (fighting.encounter.phase === 'initiative' && stands(fighting))

export function fightCommandOfSeat(data: CampaignData, characterId: string, command: SeatFightCommand): FightCommand {
  const fighting = fighterOfSeat(data, characterId)
  refuseUnless(fighting && turnKeyOf(fighting) === command.turn)
  const begun = halfThrownOf(fighting)
  refuseUnless(command.kind === 'throw' ? begun?.soFar.thrown.length === command.after : !begun)
  function idOf(seenId: string): number {
    const fighter = fighting && fighterSeenAs(data, fighting.encounter, seenId)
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
      const { blow, dodges, szorzo, shot: set } = turnCardOf(data, fighting).at(target)
      const shot = command.shot && withSetByKm(command.shot, set)
      return { ...command, target, blow, shot: shot && { ...shot, conditions: szorzo ?? shot.conditions, dodges } }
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
      return { ...command, blow: begun && turnCardOf(data, fighting).at(begun.target).blow }
    case 'dying':
      return command
  }
}
