// The fortélyok that cost KP or a free pick, entered so that each costs what the spreadsheet charged.
import { total } from '../../core/breakdown'
import type { Tab } from '../../core/grid'
import { foldName, fullName } from '../../core/names'
import { customId } from '../../game/catalog/custom'
import type { FortelyGroup } from '../../game/catalog/vocabulary'
import { isFreeByTradition } from '../../game/character/kp'
import type { Build, FortelyEntry } from '../../game/character/schema'
import type { ImportNote } from '../../game/file/notes'
import { SCALES } from '../../game/scales'
import { BOOK } from '../catalog/book'
import { bookEntry, boughtIn, combatFortelyHeading, unnamed, type Block } from './blocks'
import type { Workbook } from './workbook'

const groupOf = ({ id, category }: FortelyEntry): string | undefined => BOOK.fortelyok.get(id)?.group ?? category
const foksOf = (entries: FortelyEntry[]): number => total(entries.map(({ fok, gift }) => (gift ? 0 : fok)))

function paidBlocks({ basics, mystic }: Workbook): [Tab, Block, FortelyGroup][] {
  const combat = combatFortelyHeading(basics)
  const general = basics.need('Szekunder fortélyok', combat, /^(altalanos)?szekunderfortelyok$/)
  const others = mystic.need('Mágikus, misztikus fortélyok')
  const pszi = mystic.need('Speciális diszciplínák, pszí fortélyok')
  const szilank = basics.find('Szilánk', { row: general.row, column: 0 })
  const lastRow = Math.max(szilank?.row ?? 0, basics.find('Süketség', general)?.row ?? 0) || Infinity
  return [
    [basics, { heading: combat, end: general }, 'harci'],
    [basics, { heading: general, end: { row: lastRow + 1, column: 0 }, titledBy: combat }, 'altalanos'],
    [mystic, { heading: mystic.need('Mágikus módszer fortélyok'), end: others }, 'magiamodszer'],
    [mystic, { heading: others, end: mystic.find('Jegyzetek', others) }, 'misztikus'],
    [mystic, { heading: pszi, end: mystic.need('Slan Chi harc képzettségek') }, 'misztikus'],
  ]
}

function szabadOf(special: Tab): FortelyEntry[] {
  const header = special.need('Szabad Fortély neve')
  const paid = special.need('Költve', header).column
  const remarks = special.need('Megjegyzés', header).column
  return special.placesUnder(header, special.need('Kultúrkör Fortélyok')).flatMap((place) => {
    const name = special.take(place)
    const picks = special.takeWhole({ row: place.row, column: paid }, SCALES.fok, name)
    if (!name && picks === 0) return []
    return {
      ...bookEntry(BOOK.fortelyok, name || unnamed(special, place), 'szabad'),
      fok: Math.max(1, picks),
      gift: picks === 0 || undefined,
      note: special.takeRemark({ row: place.row, column: remarks }),
    }
  })
}

/** Two rows of one fortély were both paid for. */
function merged(entries: FortelyEntry[], notes: ImportNote[]): FortelyEntry[] {
  const firsts = new Map<string, FortelyEntry>()
  return entries.filter((entry) => {
    const key = [entry.id, foldName(entry.subject ?? ''), entry.category, entry.gift].join()
    const first = firsts.get(key)
    if (!first || BOOK.fortelyok.get(entry.id)?.repeatable || first.fok + entry.fok > SCALES.fok.max) {
      firsts.set(key, entry)
      return true
    }
    first.fok += entry.fok
    first.note = [first.note, entry.note].filter(Boolean).join('; ') || undefined
    notes.push({ code: 'rows-added', params: { name: fullName(entry), fok: first.fok } })
    return false
  })
}

export function fortelyokOf(workbook: Workbook, build: Build, notes: ImportNote[]): FortelyEntry[] {
  const szabad = szabadOf(workbook.special)
  const makeGift = (entry: FortelyEntry): void => {
    entry.gift = true
    notes.push({ code: 'made-gift', params: { name: fullName(entry) } })
  }
  for (const entry of szabad) if (entry.gift) makeGift(entry)

  // Later lists offer as a free pick what the book sells; while the picks lasted, the player paid nothing.
  let picksLeft = build.level - foksOf(szabad.filter((entry) => groupOf(entry) === 'szabad'))
  const hasSparePicks = picksLeft > 0
  for (const entry of szabad) {
    if (entry.gift || groupOf(entry) === 'szabad' || entry.fok > picksLeft) continue
    picksLeft -= entry.fok
    makeGift(entry)
  }

  const paid = paidBlocks(workbook).flatMap(([tab, block, category]) =>
    boughtIn(tab, block, 'Fok', SCALES.fok).flatMap(({ name, level, kp }): FortelyEntry[] => {
      const entry: FortelyEntry = { ...bookEntry(BOOK.fortelyok, name, category), fok: level }
      const usesPick = groupOf(entry) === 'szabad' && hasSparePicks
      const isFree = groupOf(entry) === 'kiemelt' || isFreeByTradition(build, entry)
      if (kp === 0 && !isFree) makeGift(entry)
      if (kp <= 0 || !(isFree || usesPick)) return [entry]
      // The reverse: the book's entry alone would hand back KP that the player has spent.
      notes.push({ code: 'price-kept', params: { name: fullName(entry), kp } })
      const price = `${name} ára`
      return [
        { ...entry, gift: usesPick || undefined },
        { id: customId(price), name: price, category, fok: level },
      ]
    }),
  )
  return merged([...paid, ...szabad], notes)
}
