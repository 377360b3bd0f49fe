import type { Sheet } from '@shared/game/sheet'

type Mark = '×' | 'F' | ''

/** Each column's boxes. 061_02: real wounds come first, and FP after them. */
export function woundMarks({ life, character: { wounds } }: Sheet): Mark[][] {
  let box = 0
  const next = (): Mark => (++box <= wounds.ep ? '×' : box <= wounds.ep + wounds.fp ? 'F' : '')
  return life.columns.map(({ boxes }) => Array.from({ length: boxes }, next))
}
