import type { Scale } from '@shared/core/scale'

/** The number typed, or nothing if the text is half-typed, malformed, off the step or outside the scale. Spaces may group its digits. */
export function parseNumber(typed: string, { min, max }: Scale, step = 1): number | undefined {
  const text = typed
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=^[+-]?\d{1,3}(\s\d{3})*)\s(?=\d{3}(\s|$))/g, '')
    .replace(',', '.')
  if (!(step < 1 ? /^[+-]?\d+(\.\d)?$/ : /^[+-]?\d+$/).test(text)) return undefined
  // Adding 0 turns "-0" into 0.
  const value = Number(text) + 0
  return value >= min && value <= max && value % step === 0 ? value : undefined
}

/** As `parseNumber`, but "25-7" is worked out. With `before`, a leading sign is a change to that. */
export function parseSum(typed: string, scale: Scale, before?: number): number | undefined {
  const terms = typed
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/([+-])\s+/g, '$1')
    .split(/(?=[+-])/)
  const start = /^[+-]/.test(terms[0] ?? '') ? (before ?? 0) : 0
  const anySize = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }
  const sum = terms.reduce((soFar, term) => soFar + (parseNumber(term, anySize) ?? NaN), start)
  return sum >= scale.min && sum <= scale.max ? sum : undefined
}
