// What was set to None, by character, so that choosing one again brings back the rest of it.
import type { Character } from '@shared/game/character/schema'

export const armourTakenOff = new Map<string, Character['armour']>()
export const shieldTakenOff = new Map<string, Character['shield']>()
