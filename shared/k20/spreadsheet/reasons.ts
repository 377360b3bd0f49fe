// Why a number of a 9.x spreadsheet is not the app's. A reason's `origin` is an older version,
// the spreadsheet's own way of showing it, its fault against the book, or one of the k20 rulings (K#).
import { total } from '../../core/breakdown'
import { signed, type Phrase } from '../../core/phrase'
import { phraseOf } from '../../game/catalog/texts'
import type { OwnReason, ExplainDifference } from '../../game/spreadsheet/differences'
import { asSpreadsheetFault } from '../../game/spreadsheet/fault'
import REASONS from './data/reasons.json'

type ReasonId = keyof typeof REASONS

/** A reason, and how much higher it makes the app's number. */
export type SpreadsheetCause = [ReasonId, amount: number]

function wordingOf(id: ReasonId): Phrase {
  const { origin, description } = REASONS[id]
  return origin === 'fault' ? asSpreadsheetFault(phraseOf(description)) : phraseOf(description)
}

export const reason = (id: ReasonId): OwnReason => ({ id, wording: wordingOf(id) })

/** The causes are named only when together they give the whole difference. */
export const because =
  (...causes: SpreadsheetCause[]): ExplainDifference =>
  (difference) => {
    const acting = causes.filter(([, amount]) => amount !== 0)
    if (total(acting.map(([, amount]) => amount)) !== difference) return false
    const sentences = (language: 0 | 1): string =>
      acting
        .map(([id, amount]) => (acting.length > 1 ? `[${signed(amount)}] ` : '') + wordingOf(id)[language])
        .join(' ')
    const shares = acting.length > 1 ? acting.map(([id, amount]) => ({ wording: wordingOf(id), amount })) : undefined
    return { id: acting.map(([id]) => id).join('+'), wording: [sentences(0), sentences(1)], shares }
  }
