// Fortélyok that are listed with no fok. Some players pay for them with one sum of foks on a nameless row.
import { total } from '../../core/breakdown'
import { below, numberIn, type CellPosition, type Tab } from '../../core/grid'
import type { FortelyGroup } from '../catalog/vocabulary'
import type { ImportNote } from '../file/notes'
import { SCALES } from '../scales'
import { boughtIn, type Block, type Bought } from './blocks'

export type PaidBlock = [Tab, Block, FortelyGroup]
type PaidRow = Bought & { category: FortelyGroup }

interface Listed {
  place: CellPosition
  name: string
  /** The highest fok, as the spreadsheet shows it beside the name. */
  max: number
  category: FortelyGroup
}

/** Asked after the bought rows are read, so what is still unread has no fok. */
function listedIn([tab, { heading, end, titledBy }, category]: PaidBlock): Listed[] {
  const titles = below(titledBy ?? heading)
  const maxima = tab.find('Max', titles)
  if (maxima?.row !== titles.row) return []
  const unread = new Set(tab.unread())
  return tab.placesUnder(heading, end).flatMap((place) => {
    const cell = tab.at(place)
    const max = numberIn(tab.at({ row: place.row, column: maxima.column })) ?? 0
    const isListed = cell && unread.has(cell) && Number.isInteger(max) && max > 0 && max <= SCALES.fok.max
    return isListed && tab.peek(place) ? [{ place, name: tab.peek(place), max, category }] : []
  })
}

/** The sum is shared out only if it is exactly the listed fortélyok at their highest fok; all else is a guess. */
function rowsOfTab(tab: Tab, blocks: PaidBlock[], notes: ImportNote[]): PaidRow[] {
  const rows = blocks.flatMap(([, block, category]) =>
    boughtIn(tab, block, 'Fok', SCALES.fok).map((row) => ({ ...row, category })),
  )
  const setAside = rows.filter(({ nameless }) => nameless)
  const foks = total(setAside.map(({ level }) => level))
  if (foks === 0) return rows
  const listed = blocks.flatMap(listedIn)
  if (listed.length === 0) return rows
  if (foks !== total(listed.map(({ max }) => max))) {
    notes.push({ code: 'listed-without-fok', params: { names: listed.map(({ name }) => name).join(', '), foks } })
    return rows
  }

  const price = total(setAside.map(({ kp }) => kp)) / foks
  for (const { place } of listed) tab.markRead(place)
  notes.push({
    code: 'foks-placed',
    params: { names: listed.map(({ name, max }) => `${name} ${max}`).join(', '), foks },
  })
  return [
    ...rows.filter(({ nameless }) => !nameless),
    ...listed.map(({ max, ...row }) => ({ ...row, level: max, kp: price * max, nameless: false })),
  ]
}

export const paidRows = (blocks: PaidBlock[], notes: ImportNote[]): PaidRow[] =>
  [...new Set(blocks.map(([tab]) => tab))].flatMap((tab) =>
    rowsOfTab(
      tab,
      blocks.filter(([own]) => own === tab),
      notes,
    ),
  )
