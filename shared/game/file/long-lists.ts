// A campaign's lists grow without end, so its file is read and written an entry at a time.
import type { z } from 'zod'
import { Refusal } from '../../core/refusal'
import { withExtrasInline } from '../../core/normalize-input'
import { parseAsTyped } from './parse'

const INDENT = '  '

/** `field` is the list's name in a refusal. */
export function readEntries<Schema extends z.ZodType>(
  schema: Schema,
  entries: unknown[],
  field: string,
  step: () => void,
): z.infer<Schema>[] {
  return entries.map((entry, index) => {
    step()
    try {
      return parseAsTyped(schema, entry)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const inner = error.params.field ? `.${error.params.field}` : ''
      throw new Refusal(error.code, { ...error.params, field: `${field}[${index}]${inner}` })
    }
  })
}

function enclosed([open, close]: '[]' | '{}', lines: string[], depth: number): string {
  const start = `\n${INDENT.repeat(depth + 1)}`
  return lines.length === 0
    ? `${open}${close}`
    : `${open}${start}${lines.join(`,${start}`)}\n${INDENT.repeat(depth)}${close}`
}

/** One entry to a line, since indenting them would make the file several times as large. */
export function listText<Entry>(
  entries: Entry[],
  jsonOf: (entry: Entry) => object,
  depth: number,
  step: () => void,
): string {
  const lines = entries.map((entry) => {
    step()
    return JSON.stringify(withExtrasInline(jsonOf(entry)))
  })
  return enclosed('[]', lines, depth)
}

/** Indented JSON, whose keys `written` are text already. `depth` is how far inside the file it stands. */
export function objectText(json: object, written: Record<string, string | undefined>, depth: number): string {
  const indented = (value: unknown): string | undefined =>
    JSON.stringify(value, null, INDENT)?.replaceAll('\n', `\n${INDENT.repeat(depth + 1)}`)
  const plain = Object.entries(withExtrasInline(json) as object).map(([key, value]) => [key, indented(value)] as const)
  const lines = [...new Map([...plain, ...Object.entries(written)])]
    .filter(([, text]) => text !== undefined)
    .map(([key, text]) => `${JSON.stringify(key)}: ${text}`)
  return enclosed('{}', lines, depth)
}
