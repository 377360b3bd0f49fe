// What every JSON file of this app starts with.
import { MAX_DEPTH } from '../../core/limits'
import { foldName } from '../../core/names'
import { Refusal } from '../../core/refusal'
import { isObject } from '../../core/json'
import { looseGet, looseNumber } from '../../core/normalize-input'

export const CHARACTER_FORMAT = 'szilank-character'
export const CAMPAIGN_FORMAT = 'szilank-campaign'
export const FORMAT_VERSION = 1

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((letter) =>
  letter.charCodeAt(0),
)

/** On the text, because parsing millions of brackets first takes seconds. */
function isDeeperThan(limit: number, text: string): boolean {
  let depth = 0
  let inString = false
  for (let index = 0; index < text.length && depth <= limit; index += 1) {
    const letter = text.charCodeAt(index)
    if (letter === QUOTE) inString = !inString
    else if (inString) index += letter === BACKSLASH ? 1 : 0
    else if (letter === OPEN_LIST || letter === OPEN_OBJECT) depth += 1
    else if (letter === CLOSE_LIST || letter === CLOSE_OBJECT) depth -= 1
  }
  return depth > limit
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('empty-file')
  if (isDeeperThan(MAX_DEPTH, text)) throw new Refusal('too-deep', { limit: MAX_DEPTH })
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal('broken-json', { detail: String(error instanceof Error ? error.message : error) })
  }
}

const hasText = (value: unknown, text: string): boolean =>
  typeof value === 'string' && foldName(value) === foldName(text)

export const hasFormat = (json: unknown, format: string): json is Record<string, unknown> =>
  isObject(json) && hasText(looseGet(json, 'format'), format)

/** Refuses a file of a later version before anything in it is judged by this one's rules. */
export function checkVersion(json: Record<string, unknown>): void {
  const version = looseNumber(looseGet(json, 'version'))
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw new Refusal('newer-version', { version, limit: FORMAT_VERSION })
}
