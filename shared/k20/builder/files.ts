// The files and share links of the official web builder. They name no edition: they are always k20.
import { z } from 'zod'
import { MAX_BUILDER_CHARACTERS } from '../../core/limits'
import { Refusal } from '../../core/refusal'
import { MAX_LIST_LENGTH } from '../../core/scale'
import { isObject } from '../../core/json'
import { looseGet, looseNumber } from '../../core/normalize-input'
import type { Character } from '../../game/character/schema'
import { refuseSharedIds } from '../../game/file/campaign-file'
import type { ReadCharacter } from '../../game/file/character-file'
import { parseAsTyped, parseStrictly } from '../../game/file/parse'
import type { BuilderFormat } from '../../game/web-builder'
import { characterFrom, choicesFrom } from './character'
import { expanded } from './link'
import { withoutNotice } from './notice'
import { BACKUP_VERSION, SCHEMA_VERSION, builderSchema, type BuilderCharacter } from './schema'
import { backupText, linkJson, writeBuilderFile } from './write'

export { K20 as edition } from '../edition'
export { leftOutOf } from './left-out'
export { payloadsIn } from './find-links'
export { writeBuilderFile, writeShareLink } from './write'

const SHOWN_NAME_LENGTH = 60

function refuseNewer(typed: unknown, limit: number): void {
  const version = looseNumber(typed)
  if (typeof version === 'number' && version > limit) throw new Refusal('newer-version', { version, limit })
}

export function refuseTooMany(characters: unknown[]): void {
  if (characters.length > MAX_BUILDER_CHARACTERS)
    throw new Refusal('too-many-characters', { limit: MAX_BUILDER_CHARACTERS })
}

/** Even the keys have accents, which some systems store as separate marks. */
function composed(value: unknown): unknown {
  if (typeof value === 'string') return value.normalize()
  // A longer list is refused, or is none of ours to read.
  if (Array.isArray(value)) return value.length > MAX_LIST_LENGTH ? value : value.map(composed)
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key.normalize(), composed(inner)]))
}

function parsed(json: Record<string, unknown>): BuilderCharacter {
  refuseNewer(looseGet(json, 'schema_version'), SCHEMA_VERSION)
  const notes = typeof json.jegyzetek === 'string' && { jegyzetek: withoutNotice(json.jegyzetek.normalize()) }
  return parseAsTyped(builderSchema, composed({ ...json, ...notes }))
}

/** One bad character refuses them all, by its place and name, so that none goes missing unseen. */
function readAll(all: Record<string, unknown>[], source: BuilderFormat, newId: () => string): ReadCharacter[] {
  if (all.length === 0) throw new Refusal('no-characters')
  const characters = all.map((json, index) => {
    try {
      return characterFrom(parsed(json), source, newId)
    } catch (error) {
      if (!(error instanceof Refusal) || all.length === 1) throw error
      const name = looseGet(json, 'név')
      const entry = `#${index + 1} ${typeof name === 'string' ? name.slice(0, SHOWN_NAME_LENGTH) : ''}`.trim()
      throw new Refusal(error.code, { ...error.params, entry })
    }
  })
  refuseSharedIds(characters)
  return characters
}

function readBackup(json: Record<string, unknown>, newId: () => string): ReadCharacter[] {
  refuseNewer(looseGet(json, 'verzió'), BACKUP_VERSION)
  const karakterek = looseGet(json, 'karakterek')
  if (Array.isArray(karakterek)) refuseTooMany(karakterek)
  const backup = parseStrictly(z.object({ karakterek: z.array(z.looseObject({})) }), { karakterek })
  return readAll(backup.karakterek, 'file', newId)
}

/** A character or a backup; nothing when the JSON is not the builder's. */
export function readBuilderJson(json: unknown, newId: () => string): ReadCharacter[] | undefined {
  if (!isObject(json)) return undefined
  const has = (key: string): boolean => looseGet(json, key) !== undefined
  if (has('szilánk_backup')) return readBackup(json, newId)
  const isCharacter = ['schema_version', 'tsz', 'tulajdonságok', 'képzettségek'].filter(has).length > 1
  return isCharacter ? readAll([json], 'file', newId) : undefined
}

/** `links` are the unpacked JSON of each. */
export function readShareLinks(links: unknown[], newId: () => string): ReadCharacter[] {
  for (const link of links) if (isObject(link)) refuseNewer(link.sv, SCHEMA_VERSION)
  return readAll(links.map(expanded), 'link', newId)
}

/** `at` is an ISO time. */
export function writeBuilderBackup(characters: Character[], at: string): string {
  if (characters.length === 0) throw new Refusal('no-characters')
  refuseTooMany(characters)
  return backupText(characters, at)
}

export function afterBuilderRoundTrip(character: Character, via: BuilderFormat): Character {
  const json = via === 'file' ? JSON.parse(writeBuilderFile(character)) : expanded(JSON.parse(linkJson(character)))
  return choicesFrom(parsed(json), via, () => character.id).character
}
