// Reads JSON as people type it, led by the schema that it has to meet.
import { z } from 'zod'
import { isObject } from './json'
import { MAX_ENTRIES } from './limits'
import { foldName } from './names'
import { Refusal } from './refusal'

type Json = Record<string, unknown>
type Path = PropertyKey[]

export function pathName(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${String(step)}`))
    .join('')
}

/** The value of a key, however the key is spelled. */
export const looseGet = (object: Json, key: string): unknown =>
  Object.entries(object).find(([candidate]) => foldName(candidate) === foldName(key))?.[1]

/** "+2", " 2 " and "−2" are numbers; anything doubtful stays text, for the schema to refuse. */
export function looseNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value
  const text = value.normalize('NFKC').trim().replace(/^[−–]/, '-')
  return /^[+-]?\d+(\.\d{1,2})?$/.test(text) ? Number(text) + 0 : value
}

const BOOLEANS = new Map(
  Object.entries({ true: true, false: false, igen: true, nem: false, yes: true, no: false, 1: true, 0: false }),
)
const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && value.trim() === '')

function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault
  return isWrapper ? unwrapped(schema.unwrap()) : schema
}

function knownKey({ shape }: z.ZodObject, typed: string): string | undefined {
  const keys = Object.keys(shape).filter((key) => key !== 'extra')
  if (keys.includes(typed)) return typed
  // "$id" or "_name" is another program's key, not a slip of the pen.
  const folded = /^\s*\p{L}/u.test(typed) ? foldName(typed) : undefined
  return keys.find((key) => key.toLowerCase() === folded)
}

/** zod judges every entry before it counts them, which for millions takes seconds. */
function refuseOverLong({ length }: unknown[], limit: number, path: Path): void {
  if (length > limit) throw new Refusal('too-long', { field: pathName(path), limit })
}

/** A list of anything has its entries judged later, one by one. */
function limitOf({ def, element }: z.ZodArray): number {
  const most = def.checks?.find((check) => check instanceof z.core.$ZodCheckMaxLength)
  return most?._zod.def.maximum ?? (element instanceof z.ZodUnknown ? Infinity : MAX_ENTRIES)
}

/** For a value that is judged without being tidied. */
export function refuseOverLongLists(value: unknown, path: Path = []): void {
  if (typeof value !== 'object' || value === null) return
  if (Array.isArray(value)) refuseOverLong(value, MAX_ENTRIES, path)
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
    refuseOverLongLists(inner, [...path, key])
}

function tidyObject(schema: z.ZodObject, object: Json, path: Path): Json {
  const known = new Map<string, unknown>()
  const unknown: [string, unknown][] = []
  for (const [typed, value] of Object.entries(object)) {
    const key = knownKey(schema, typed)
    if (key === undefined) unknown.push([typed, value])
    else if (known.has(key)) throw new Refusal('repeated-field', { field: pathName([...path, typed]) })
    else known.set(key, normalizeInput(schema.shape[key], value, [...path, key]))
  }
  return { ...Object.fromEntries(known), extra: unknown.length > 0 ? Object.fromEntries(unknown) : undefined }
}

/** Mends spelling only. Whatever is still wrong is left as it is, for the schema to name, but for an over-long list. */
export function normalizeInput(wrapped: z.core.$ZodType, value: unknown, path: Path = []): unknown {
  const schema = unwrapped(wrapped)
  if (schema instanceof z.ZodNullable) return value === null ? null : normalizeInput(schema.unwrap(), value, path)
  if (schema instanceof z.ZodObject) return isObject(value) ? tidyObject(schema, value, path) : (value ?? undefined)
  if (schema instanceof z.ZodArray) {
    if (!Array.isArray(value)) return value ?? undefined
    refuseOverLong(value, limitOf(schema), path)
    return value.map((item, index) => normalizeInput(schema.element, item, [...path, index]))
  }
  if (!(schema instanceof z.ZodUnknown)) refuseOverLongLists(value, path)
  // A blank where a number belongs is no zero.
  if (schema instanceof z.ZodNumber)
    return value === null && wrapped instanceof z.ZodOptional ? undefined : looseNumber(value)
  if (schema instanceof z.ZodString) return value ?? undefined
  if (isBlank(value)) return undefined
  if (typeof value === 'object') return value
  if (schema instanceof z.ZodGUID) return typeof value === 'string' ? value.trim().toLowerCase() : value
  if (schema instanceof z.ZodBoolean) return BOOLEANS.get(String(value).trim().toLowerCase()) ?? value
  const typed = foldName(String(value))
  const options =
    schema instanceof z.ZodEnum ? schema.options : schema instanceof z.ZodLiteral ? [...schema.values] : []
  return (typeof value === 'string' && options.find((option) => foldName(String(option)) === typed)) || value
}

/** The reverse, for writing: the keys under each `extra` go back beside the known ones. */
export function withExtrasInline(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withExtrasInline)
  if (!isObject(value)) return value
  const { extra, ...known } = value
  const entries = Object.entries(known).map(([key, inner]) => [key, withExtrasInline(inner)])
  const kept = Object.entries(isObject(extra) ? extra : {}).filter(
    ([key]) => !Object.hasOwn(known, key) || known[key] === undefined,
  )
  return Object.fromEntries([...entries, ...kept])
}
