import { z } from 'zod'
import { Refusal } from '../../core/refusal'
import { isObject } from '../../core/json'
import { pathName, normalizeInput } from '../../core/normalize-input'
import { ATTRIBUTE_NAMES } from '../attributes'

const SHOWN_LENGTH = 60

function valueAt(root: unknown, path: PropertyKey[]): unknown {
  return path.reduce(
    (value, step) => (typeof value === 'object' && value !== null ? Reflect.get(value, step) : undefined),
    root,
  )
}

/** "skills[2].level (Lövészet)": the path, and the name of the entry that it leads into. */
function fieldName(root: unknown, path: PropertyKey[]): string {
  const names: Record<PropertyKey, string | undefined> = ATTRIBUTE_NAMES
  const shown = path.map((step, index) => (path[index - 1] === 'attributes' ? (names[step] ?? step) : step))
  const owner = path.length > 1 ? valueAt(root, path.slice(0, -1)) : undefined
  const name =
    isObject(owner) && typeof owner.name === 'string' && owner.name ? ` (${owner.name.slice(0, SHOWN_LENGTH)})` : ''
  return pathName(shown) + name
}

function refusalOf(issue: z.core.$ZodIssue, root: unknown): Refusal {
  const found = valueAt(root, issue.path)
  const field = fieldName(root, issue.path)
  if (found === undefined) return new Refusal('missing-field', { field })
  const value = JSON.stringify(found).slice(0, SHOWN_LENGTH)
  switch (issue.code) {
    case 'invalid_type':
      return new Refusal('wrong-type', { field, value, expected: issue.expected })
    case 'invalid_value':
      return new Refusal('not-one-of', { field, value, options: issue.values.join(', ') })
    case 'too_big':
      if (typeof found !== 'number') return new Refusal('too-long', { field, limit: Number(issue.maximum) })
      return new Refusal('above-scale', { field, value, limit: Number(issue.maximum) })
    case 'too_small':
      if (typeof found !== 'number') return new Refusal('missing-field', { field })
      return new Refusal('below-scale', { field, value, limit: Number(issue.minimum) })
    default:
      return new Refusal('invalid-field', { field, value })
  }
}

/** The value as its schema types it, or a refusal that names the first field at fault. */
export function parseStrictly<Schema extends z.core.$ZodType>(schema: Schema, value: unknown): z.infer<Schema> {
  const result = z.safeParse(schema, value)
  if (result.success) return result.data
  throw result.error.issues.map((issue) => refusalOf(issue, value))[0]
}

export const parseAsTyped = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.infer<Schema> =>
  parseStrictly(schema, normalizeInput(schema, value))
