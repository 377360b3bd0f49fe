// The lists of skills and fortélyok: a heading, a row of column titles, and a name and a level on each row.
import { below, numberIn, type CellPosition, type Tab } from '../../core/grid'
import { findWithSubject, type NameIndex, type Named } from '../../core/names'
import type { Scale } from '../../core/scale'
import { customId } from '../catalog/custom'

export interface Bought {
  place: CellPosition
  name: string
  level: number
  /** What the spreadsheet charged for the row. */
  kp: number
  nameless: boolean
}

export interface Block {
  heading: CellPosition
  end?: CellPosition
  /** The block whose column titles this one goes by, when it has none. */
  titledBy?: CellPosition
}

const MOST_FOKS_SET_ASIDE = 99

/** The table of shares at the side has the same words higher up. */
export const combatFortelyHeading = (basics: Tab): CellPosition =>
  basics.need('Harci fortélyok', basics.need('Maradt pont'))

/** What was paid for stays even without a name. */
export const unnamed = (tab: Tab, place: CellPosition): string => `Névtelen tétel (${tab.address(place)} cella)`

/** The rows with a level. A name without one stays unread. */
export function boughtIn(tab: Tab, { heading, end, titledBy }: Block, title: 'Szint' | 'Fok', scale: Scale): Bought[] {
  const levels = tab.need(title, below(titledBy ?? heading), /^(szint|fok)$/)
  const prices = tab.need('KP', levels)
  const top = { row: Math.max(heading.row, levels.row), column: heading.column }
  return tab.placesUnder(top, end).flatMap((place) => {
    const { row } = place
    // These two are results that stand among the inputs.
    if (/^(Manőver Pont|Mesterfegyver fortély fokai)/.test(tab.peek(place))) return []
    const name = tab.peek(place)
    // Players set KP aside by typing a sum of foks on a nameless row.
    const limits = name === '' && title === 'Fok' ? { ...scale, max: MOST_FOKS_SET_ASIDE } : scale
    const level = tab.takeWhole({ row, column: levels.column }, limits, name)
    if (level === 0) return []
    const kp = numberIn(tab.at({ row, column: prices.column })) ?? 0
    tab.markRead(place)
    if (level <= scale.max) return [{ place, name: name || unnamed(tab, place), level, kp, nameless: !name }]
    return Array.from({ length: Math.ceil(level / scale.max) }, (_, index) => {
      const part = Math.min(scale.max, level - index * scale.max)
      return {
        place,
        name: `${unnamed(tab, place)}, ${index + 1}. rész`,
        level: part,
        kp: (kp * part) / level,
        nameless: true,
      }
    })
  })
}

/** The book's entry of that name, or else a custom one of the block's category. */
export function bookEntry(
  index: NameIndex<Named>,
  name: string,
  category: string,
): { id: string; name: string; subject?: string; category?: string } {
  const found = findWithSubject(index, name)
  return found
    ? { id: found.entry.id, name: found.entry.name, subject: found.subject }
    : { id: customId(name), name, category }
}
