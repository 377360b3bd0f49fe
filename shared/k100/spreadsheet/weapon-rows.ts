// The two lists of weapons, with the numbers that the spreadsheet shows for each.
import { numberIn, type Cell, type Place, type Tab } from '../../core/grid'
import { foldName, sameName } from '../../core/names'
import type { WeaponKind } from '../../game/catalog/vocabulary'
import { SCALES } from '../../game/scales'
import { unnamed } from './blocks'

const TITLES = {
  speed: /^sebesseg$/,
  attacks: /^tamkor$/,
  ke: /^ke$/,
  te: /^te(ce)?$/,
  ve: /^ve(oszto)?$/,
  ce: /^(te)?ce$/,
  oszto: /^oszto$/,
  sp: /^sp$/,
  comment: /komment$/,
}
export type Figures = Partial<Record<keyof typeof TITLES, Cell>>

export interface WeaponRow {
  kind: WeaponKind
  name: string
  mesterfegyver: number
  /** The weapon's own values, Mesterfegyver included. */
  own: Figures
  /** Its row under "Teljes harcértékek". */
  totals: Figures
  /** Folded, as the spreadsheet names it. */
  harcmodor: string
}

/** Reads a row by the column titles of `header`'s row; of two alike, the left one counts. */
export function figuresUnder(tab: Tab, header: Place): (row: number) => Figures {
  const titles = tab.row(header.row).map(({ text, column }) => ({ folded: foldName(text), column }))
  const columns = Object.entries(TITLES).flatMap(([key, title]) => {
    const column = titles.find(({ folded }) => title.test(folded))?.column
    return column === undefined ? [] : [{ key, column }]
  })
  return (row) => Object.fromEntries(columns.map(({ key, column }) => [key, tab.at({ row, column })]))
}

/** "8/10 V/S +2Á" starts with the SP. */
export function spIn(cell: { text: string } | undefined): number | undefined {
  const [digits] = /^\s*[+-]?\d{1,2}(?!\d)/.exec(cell?.text ?? '') ?? []
  return digits === undefined ? undefined : Number(digits) + 0
}

/** A row of totals is called "Name (harcmodor)", "Name - harcmodor" or only "Name". */
function totalsOf(combat: Tab): { label: string; name: string; harcmodor: string; figures: Figures }[] {
  const header = combat.need('Fegyver (harcmodor)')
  const figuresOf = figuresUnder(combat, header)
  return combat.placesUnder(header, combat.need('Harci akrobatika bónusz')).map((place) => {
    const label = combat.take(place)
    const [, name = label, harcmodor = ''] = /^(.*)(?: \(| - )([^(]*)$/.exec(label) ?? []
    return { label: foldName(label), name: foldName(name), harcmodor, figures: figuresOf(place.row) }
  })
}

export function weaponRowsOf(combat: Tab): WeaponRow[] {
  const totals = totalsOf(combat)
  // The two lists swapped places in 8.9.2.
  const headings = {
    melee: combat.need('Kézifegyverek értékei'),
    ranged: combat.need('Távolsági fegyverek értékei'),
  }
  const ends = [...Object.values(headings), combat.find('Mf db') ?? [], combat.need('Teljes harcértékek')]
    .flat()
    .sort((first, second) => first.row - second.row)
  return (['melee', 'ranged'] as const).flatMap((kind) => {
    const mastery = combat.need('MF', headings[kind])
    const header = { row: mastery.row, column: headings[kind].column }
    const figuresOf = figuresUnder(combat, header)
    const end = ends.find(({ row }) => row > header.row)
    return combat.placesUnder(header, end).flatMap((place) => {
      const name = combat.take(place)
      const mesterfegyver = combat.takeWhole({ row: place.row, column: mastery.column }, SCALES.fok, name)
      if (!name && mesterfegyver === 0) return []
      const own = figuresOf(place.row)
      const folded = foldName(name)
      const position = totals.findIndex(
        ({ label, name, figures }) =>
          (label === folded || name === folded) && (numberIn(figures.ve) !== undefined) === (kind === 'melee'),
      )
      // Each row of totals serves once, since a weapon may stand on two rows.
      const [shown] = position < 0 ? [] : totals.splice(position, 1)
      const harcmodor = shown && !sameName(shown.label, name) ? shown.harcmodor : (own.comment?.text ?? '')
      return {
        kind,
        name: name || unnamed(combat, place),
        mesterfegyver,
        own,
        totals: shown?.figures ?? {},
        harcmodor: foldName(harcmodor),
      }
    })
  })
}
