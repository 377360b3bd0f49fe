// 061_01, 061_03
import { constant } from '../character/base-values'
import { attributeTerm, skillTerm } from '../character/knowledge'
import type { Character } from '../character/schema'
import { addUp, addUpAtMost, type Breakdown, type Term } from '../terms'

export interface WoundColumn {
  boxes: number
  te: Breakdown
  /** On skill checks. */
  physical: number
  other: number
}

export interface Life {
  ep: Breakdown
  /** S1 to S4. */
  columns: WoundColumn[]
  /** The column of the last marked box, 1 to 4; 0 when unhurt. */
  state: number
  /** What the marked boxes cost now. */
  penalty: Record<'te' | 'physical' | 'other', Term | undefined>
  condition: 'unhurt' | 'hurt' | 'unconscious' | 'dying'
}

export const CHECK_PENALTIES = [
  { physical: 0, other: 0 },
  { physical: -2, other: 0 },
  { physical: -4, other: -1 },
  { physical: -6, other: -3 },
]

export const columnSizes = (ep: number): number[] =>
  CHECK_PENALTIES.map((_, index) => Math.floor(ep / 4) + (index < ep % 4 ? 1 : 0))

export function woundState(ep: number, marked: number): number {
  let state = 0
  let covered = 0
  for (const boxes of columnSizes(ep)) {
    if (covered < marked && boxes > 0) state += 1
    covered += boxes
  }
  return state
}

export function lifeOf(character: Character): Life {
  const ep = addUp([constant(12), attributeTerm(character, 'edzettseg', 2)])
  const endurance = [skillTerm(character, 'fajdalomtures'), attributeTerm(character, 'onuralom')]
  const sizes = columnSizes(ep.total)
  const columns = CHECK_PENALTIES.map((penalties, index) => ({
    ...penalties,
    boxes: sizes[index] ?? 0,
    te: addUpAtMost(0, [{ source: 'wounds', value: index + 1, amount: -10 * index }, ...(index > 0 ? endurance : [])]),
  }))
  const { wounds } = character
  const marked = wounds.ep + wounds.fp
  const state = woundState(ep.total, marked)
  const column = columns[state - 1]
  const term = (amount = 0): Term | undefined => (amount < 0 ? { source: 'wounds', value: state, amount } : undefined)
  const awake = marked > 0 ? 'hurt' : 'unhurt'
  return {
    ep,
    columns,
    state,
    penalty: { te: term(column?.te.total), physical: term(column?.physical), other: term(column?.other) },
    condition: wounds.ep >= ep.total ? 'dying' : marked >= ep.total ? 'unconscious' : awake,
  }
}
