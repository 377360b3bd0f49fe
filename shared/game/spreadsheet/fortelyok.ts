// The fortélyok that cost KP or a free pick, entered so that each costs what the spreadsheet charged.
import { total } from '../../core/breakdown'
import type { CellPosition, Tab } from '../../core/grid'
import { foldName, fullName } from '../../core/names'
import { customId } from '../catalog/custom'
import { LANGUAGE, isFreeByTradition, quotaOf } from '../character/kp'
import type { Build, FortelyEntry } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { fortelyOf, type Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { bookEntry, combatFortelyHeading, unnamed, type Block } from './blocks'
import { paidRows, type PaidBlock } from './set-aside'
import type { Workbook } from './workbook'

const foksOf = (entries: FortelyEntry[]): number => total(entries.map(({ fok, gift }) => (gift ? 0 : fok)))

export function combatFortelyBlock(basics: Tab): Block & { end: CellPosition } {
  const heading = combatFortelyHeading(basics)
  return { heading, end: basics.need('Szekunder fortélyok', heading, /^(altalanos)?szekunderfortelyok$/) }
}

export function paidBlocks({ basics, mystic, layout }: Workbook): PaidBlock[] {
  const combat = combatFortelyBlock(basics)
  const general = combat.end
  const szilank = basics.find('Szilánk', { row: general.row, column: 0 })
  const lastRow = Math.max(szilank?.row ?? 0, basics.find('Süketség', general)?.row ?? 0) || Infinity
  return [
    [basics, combat, 'harci'],
    [basics, { heading: general, end: { row: lastRow + 1, column: 0 }, titledBy: combat.heading }, 'altalanos'],
    ...layout.mysticLists(mystic).fortelyok.map((list): PaidBlock => [mystic, ...list]),
  ]
}

export function makeGift(entry: FortelyEntry, notes: ImportNote[], name = entry.name): void {
  entry.gift = true
  notes.push({ code: 'made-gift', params: { name: fullName({ ...entry, name }) } })
}

function szabadOf({ special, rules }: Workbook): FortelyEntry[] {
  const header = special.need('Szabad Fortély neve')
  const paid = special.need('Költve', header).column
  const remarks = special.need('Megjegyzés', header).column
  return special.placesUnder(header, special.need('Kultúrkör Fortélyok')).flatMap((place) => {
    const name = special.take(place)
    const picks = special.takeWhole({ row: place.row, column: paid }, SCALES.fok, name)
    if (!name && picks === 0) return []
    return {
      ...bookEntry(rules.fortelyok, name || unnamed(special, place), 'szabad'),
      fok: Math.max(1, picks),
      gift: picks === 0 || undefined,
      note: special.takeRemark({ row: place.row, column: remarks }),
    }
  })
}

/** Two rows of one fortély were both paid for. */
function merged(rules: Rulebook, entries: FortelyEntry[], notes: ImportNote[]): FortelyEntry[] {
  const firsts = new Map<string, FortelyEntry>()
  return entries.filter((entry) => {
    const key = [entry.id, foldName(entry.subject ?? ''), entry.category, entry.gift].join()
    const first = firsts.get(key)
    if (!first || rules.fortelyok.get(entry.id)?.repeatable || first.fok + entry.fok > SCALES.fok.max) {
      firsts.set(key, entry)
      return true
    }
    first.fok += entry.fok
    first.note = [first.note, entry.note].filter(Boolean).join('; ') || undefined
    notes.push({ code: 'rows-added', params: { name: fullName(entry), fok: first.fok } })
    return false
  })
}

export function readFortelyok(workbook: Workbook, build: Build, notes: ImportNote[]): FortelyEntry[] {
  const { rules, layout } = workbook
  const groupOf = ({ id, category }: FortelyEntry): string | undefined => rules.fortelyok.get(id)?.group ?? category
  const szabad = szabadOf(workbook)
  for (const entry of szabad) if (entry.gift) makeGift(entry, notes)

  // Later lists offer as a free pick what the book sells; while the picks lasted, the player paid nothing.
  let picksLeft = build.level - foksOf(szabad.filter((entry) => groupOf(entry) === 'szabad'))
  const hasSparePicks = picksLeft > 0
  for (const entry of szabad) {
    if (entry.gift || groupOf(entry) === 'szabad' || entry.fok > picksLeft) continue
    picksLeft -= entry.fok
    makeGift(entry, notes)
  }

  const paid = paidRows(paidBlocks(workbook), notes).flatMap(({ name, level, kp, category }): FortelyEntry[] => {
    const typed: FortelyEntry = { ...bookEntry(rules.fortelyok, name, category), fok: level }
    const entry = layout.regraded?.(typed, kp, notes) ?? typed
    const fortely = fortelyOf(rules, entry)
    const { sellsExtraPicks } = rules.edition.tables
    const usesPick = fortely.group === 'szabad' ? hasSparePicks : sellsExtraPicks && quotaOf(fortely) !== undefined
    const isFree =
      entry.id === LANGUAGE ||
      (fortely.group === 'kiemelt' && !sellsExtraPicks) ||
      isFreeByTradition({ rules, character: build }, fortely)
    if (kp === 0 && !isFree) makeGift(entry, notes)
    if (kp <= 0 || !(isFree || usesPick)) return [entry]
    // The reverse: the book's entry alone would hand back KP that the player has spent.
    notes.push({ code: 'price-kept', params: { name: fullName(entry), kp } })
    const price = `${name} ára`
    return [
      { ...entry, gift: usesPick || undefined },
      { id: customId(price), name: price, category, fok: level },
    ]
  })
  return merged(rules, [...paid, ...szabad], notes)
}
