// Whatever leaves is noted, to be the base of the merge when it comes back.
import { randomUUID } from 'node:crypto'
import type { Character } from '@shared/game/character/schema'
import type { ExchangeKeys } from '@shared/game/file/exchange'
import { characterForPlayers } from '@shared/game/players-view'
import type { BuilderFormat } from '@shared/game/web-builder'
import { readBytes } from '../files/read'
import { exchangeKeysFor, noteShared, noteSharedWithBuilder } from '../importing/departures'
import { log } from '../log'
import { withSceneNames } from '../storage/scene-cast'
import type { Context } from './context'

// An export is also how an edit is rescued from a database that cannot be used, so none of these may fail it.
const warn = (error: unknown): void => void log('warn', 'The exchange was not noted', error)

export function newExchange(context: Context, characters: Character[], withKmNotes: boolean): ExchangeKeys {
  const exportedFor = withKmNotes ? 'km' : 'players'
  try {
    return exchangeKeysFor(
      context.db,
      characters.map(({ id }) => id),
      exportedFor,
    )
  } catch (error) {
    warn(error)
    return { exchange: randomUUID(), exportedFor }
  }
}

export function namingScenes(context: Context, characters: Character[]): Character[] {
  try {
    return withSceneNames(context.db, characters)
  } catch (error) {
    void log('warn', 'The scenes could not be read', error)
    return characters
  }
}

/** The character files of one export or print. */
export async function noteFiles(context: Context, texts: string[]): Promise<void> {
  try {
    const files = await Promise.all(texts.map((text) => readBytes('', Buffer.from(text))))
    const characters = files.flatMap((file) => file.characters)
    if (files[0]) noteShared(context.db, { ...files[0], characters })
  } catch (error) {
    warn(error)
  }
}

export async function noteForBuilder(context: Context, characters: Character[], via: BuilderFormat): Promise<void> {
  try {
    await noteSharedWithBuilder(
      context.db,
      characters.map((character) => characterForPlayers(character)),
      via,
    )
  } catch (error) {
    warn(error)
  }
}
