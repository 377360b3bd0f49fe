// The list of what was left out, as a block in the builder's `jegyzetek`. Reading takes it off again.
import { describeLeftOut, type LeftOut } from '../../game/web-builder'

const OPENING = '=== Ezek csak a Szilánk Karakterlapon szerepelnek ==='
const CLOSING = '=== A lista vége ==='

export function withoutNotice(notes: string): string {
  const start = notes.indexOf(OPENING)
  const end = start < 0 ? -1 : notes.indexOf(CLOSING, start)
  return end < 0 ? notes : notes.slice(0, start).replace(/\n\n$/, '') + notes.slice(end + CLOSING.length)
}

/** In Hungarian, as the builder is. */
export function withNotice(notes: string, leftOut: LeftOut[]): string {
  if (leftOut.length === 0) return notes
  const lines = leftOut.map((note) => `- ${describeLeftOut(note, 'hu').replaceAll(CLOSING, '')}`)
  return `${notes && `${notes}\n\n`}${[OPENING, ...lines, CLOSING].join('\n')}`
}
