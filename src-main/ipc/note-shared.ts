import type { Character } from '@shared/game/character/schema'
import type { Via } from '@shared/game/web-builder'
import { log } from '../log'
import type { Context } from './context'

/** Every character that reaches a player passes through here. A print has the link, and as a PDF our own file too. */
export function noteShared(_context: Context, characters: Character[], via: Via | 'print'): void {
  if (characters.length > 0) void log('info', `Shared ${characters.length} by ${via}`)
}
