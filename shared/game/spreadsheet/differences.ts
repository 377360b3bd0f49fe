// Sets the app's numbers beside the results that the spreadsheet last showed, and says why any differ.
import { total } from '../../core/breakdown'
import { numberIn, type Cell, type Tab } from '../../core/grid'
import type { Phrase } from '../../core/phrase'
import type { CombatValue } from '../character/base-values'
import type { DifferenceReason, ImportNote, PartialCause } from '../file/notes'
import type { Sheet } from '../sheet'
import type { Workbook } from './workbook'

/** A reason that only one layout has brings its own sentence. */
export interface OwnReason {
  id: string
  wording: Phrase
  shares?: PartialCause[]
}
type Reason = DifferenceReason | OwnReason

/** The known cause of a difference of this size (ours less theirs), if there is one. */
export type ExplainDifference = (difference: number) => Reason | false | undefined

export interface CellComparison {
  /** A game term, or a key of the wording's list. */
  what: string
  cell: Cell | undefined
  /** When it is not the cell's own number. */
  theirs?: number
  ours: number | undefined
  why?: ExplainDifference
}

export const VALUE_LABELS: Record<CombatValue, string> = { ke: 'KÉ', te: 'TÉ', ve: 'VÉ', ce: 'CÉ' }

export function differencesIn(comparisons: CellComparison[]): ImportNote[] {
  return comparisons.flatMap(({ what, cell, ours, theirs = numberIn(cell), why }): ImportNote[] => {
    if (!cell || ours === undefined || theirs === undefined || ours === theirs) return []
    const reason = cell.computed ? why?.(ours - theirs) || 'unknown' : 'typed-over'
    const params = { what, theirs, ours }
    return typeof reason === 'string'
      ? [{ code: 'number-differs', params: { ...params, reason } }]
      : [
          {
            code: 'number-differs',
            params: { ...params, reason: reason.id },
            wording: reason.wording,
            shares: reason.shares,
          },
        ]
  })
}

export const cachedResultOf = (tab: Tab, label: string): Cell | undefined => tab.after(tab.find(label), 4)

export const baseCell = (combat: Tab, value: CombatValue): Cell | undefined =>
  combat.crossing(`${VALUE_LABELS[value]} alap`, 'Összesen')

type Figure = 'kp' | 'primerKp' | 'attributePoints' | 'hm' | 'ep' | CombatValue

/** What every version shows. A layout's own causes are asked before the common ones. */
export function commonComparisons(
  { basics, combat, play = combat }: Workbook,
  { budgets, purchases, life, base }: Sheet,
  whys: Partial<Record<Figure, ExplainDifference>>,
): CellComparison[] {
  const kpLeft = cachedResultOf(basics, 'Maradt KP')
  const mastery = total(purchases.combat.map(({ kind, cost }) => (kind === 'mesterfegyver' ? cost : 0)))
  return [
    {
      what: 'kp-left',
      cell: kpLeft,
      ours: budgets.kp.left,
      why: (by) => whys.kp?.(by) || (by === -mastery && 'mesterfegyver-free'),
    },
    {
      what: 'primer-kp',
      cell: cachedResultOf(basics, 'Primer ismeretekre költött KP'),
      ours: budgets.primerKp.spent.total,
      why: (by) =>
        whys.primerKp?.(by) ||
        (numberIn(kpLeft) === budgets.kp.left ? 'primer-kinds' : by === mastery && 'mesterfegyver-free'),
    },
    {
      what: 'attribute-points',
      cell: cachedResultOf(basics, 'Maradt pont'),
      ours: budgets.attributePoints.left,
      why: whys.attributePoints,
    },
    { what: 'Max HM', cell: cachedResultOf(combat, 'Max felvehető HM'), ours: budgets.hm.total.total, why: whys.hm },
    { what: 'Max CM', cell: cachedResultOf(combat, 'Max felvehető CM'), ours: budgets.cm.total.total },
    { what: 'ÉP', cell: play.after(play.find('ÉP'), 1), ours: life.ep.total, why: whys.ep },
    ...(['ke', 'te', 've', 'ce'] as const).map((value) => ({
      what: `${VALUE_LABELS[value]} alap`,
      cell: baseCell(combat, value),
      ours: base[value].total,
      why: whys[value],
    })),
  ]
}
