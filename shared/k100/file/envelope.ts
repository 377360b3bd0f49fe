// What every JSON file of this app starts with.
import { foldName } from '../../core/names'
import { Refusal } from '../../refusal'
import { EDITION } from '../scales'
import { MAX_DEPTH } from './limits'
import { isObject, looseGet, looseNumber } from './tidy'

export const CHARACTER_FORMAT = 'szilank-character'
export const CAMPAIGN_FORMAT = 'szilank-campaign'
export const FORMAT_VERSION = 1

function isDeeperThan(limit: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner))
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('empty-file')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new Refusal('broken-json', { detail: String(error instanceof Error ? error.message : error) })
  }
  if (isDeeperThan(MAX_DEPTH, json)) throw new Refusal('too-deep', { limit: MAX_DEPTH })
  return json
}

export function hasFormat(json: unknown, format: string): json is Record<string, unknown> {
  const stated = isObject(json) ? looseGet(json, 'format') : undefined
  return typeof stated === 'string' && foldName(stated) === foldName(format)
}

/** Refuses a file of another edition or a later version before anything in it is judged by this one's rules. */
export function checkEnvelope(json: Record<string, unknown>): void {
  const edition = looseGet(json, 'edition') ?? EDITION
  if (typeof edition === 'string' && edition.trim() !== '' && foldName(edition) !== EDITION) {
    throw new Refusal('other-edition', { edition: edition.trim().toLowerCase() })
  }
  const version = looseNumber(looseGet(json, 'version'))
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw new Refusal('newer-version', { version, limit: FORMAT_VERSION })
}
