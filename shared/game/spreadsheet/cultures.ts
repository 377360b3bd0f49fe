// The fortélyok that have allowances of their own: Kultúrkör, Helyismeret and the languages.
import { below, type Cell, type Tab } from '../../core/grid'
import { foldName } from '../../core/names'
import { COMMON_TONGUE } from '../character/budgets'
import { LANGUAGE, quotasAt, type Quota } from '../character/kp'
import type { FortelyEntry } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { makeGift } from './fortelyok'
import type { Workbook } from './workbook'

const LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a' }
const LANGUAGE_FOKS = ['nemismeri', 'alap', 'udvari']

/** The list of kultúrkörök disguises the setting's names: "sh4doni". */
const undisguised = (name: string): string =>
  name.replace(/(?<=\p{L}0?)[0134](?=0?\p{L})|^4(?=mund)/gu, (digit) => LETTERS[digit] ?? digit)

function placesKnown(special: Tab, heading: Cell, end: Cell, id: string): FortelyEntry[] {
  const header = below(heading)
  const remarks = special.need('Megjegyzés, eredet', header).column
  return special
    .placesUnder(header, end)
    .filter((place) => special.peek(place) !== '')
    .map((place) => ({
      id,
      name: '',
      subject: undisguised(special.take(place)),
      fok: 1,
      note: special.takeRemark({ row: place.row, column: remarks }),
    }))
}

/** The first row is the common tongue, and the second the mother tongue. */
function languagesOf(special: Tab, heading: Cell): FortelyEntry[] {
  const header = below(heading)
  const remarks = special.need('Megjegyzés', header).column
  return special.placesUnder(header).flatMap((place) => {
    const { row } = place
    const level = special.at({ row, column: remarks - 1 })
    const fok = LANGUAGE_FOKS.indexOf(foldName(level?.text ?? ''))
    const native = row === header.row + 2
    if (fok < 0 || (special.peek(place) === '' && !native)) return []
    special.markRead(level)
    const name = special.take(place)
    if (fok === 0 || (!name && fok === 1)) return []
    const note = special.takeRemark({ row, column: remarks })
    return {
      id: LANGUAGE,
      name: '',
      subject: foldName(name) === 'pyarronikozosnyelv' ? COMMON_TONGUE : name || 'anyanyelv',
      fok,
      native: native || undefined,
      note: note === 'Az alap fok ingyenes' ? undefined : note,
    }
  })
}

export function culturesOf({ special, rules }: Workbook, level: number, notes: ImportNote[]): FortelyEntry[] {
  const places = special.need('Helyismeret Fortélyok')
  const languages = special.need('Nyelvismeretek')
  const picks = (heading: Cell, end: Cell, id: Quota): FortelyEntry[] => {
    const entries = placesKnown(special, heading, end, id)
    // The spreadsheet never charges for one beyond the allowance.
    const extras = rules.edition.tables.sellsExtraPicks ? entries.slice(quotasAt(level)[id]) : []
    for (const entry of extras) makeGift(entry, notes, rules.fortelyok.get(id)?.name)
    return entries
  }
  return [
    ...picks(special.need('Kultúrkör Fortélyok'), places, 'kulturkor'),
    ...picks(places, languages, 'helyismeret'),
    ...languagesOf(special, languages),
  ]
}
