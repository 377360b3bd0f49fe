// Two characters in an encounter that is not kept, for a blow outside a fight.
import type { Character } from '../../character/schema'
import type { Encounter } from '../schema'
import type { FightContext } from '../state/fight-state'
import { joinEncounter, newEncounter } from './roster'

export const DUELLIST = 1
export const DUEL_ATTACK = { attacker: DUELLIST, defender: 2 }

export function stageDuel(context: FightContext, id: string, own: Character, foe: Character, side = 0): Encounter {
  const alone = joinEncounter(context, newEncounter(id, '', ['', '']), own, side)
  // Only a running fight wounds anybody.
  return { ...joinEncounter(context, alone, foe, 1 - side), phase: 'initiative' }
}
