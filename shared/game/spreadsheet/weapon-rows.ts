// The two lists of weapons, with the numbers that the spreadsheet shows for each.
import { numberIn, type Cell, type CellPosition, type Tab } from '../../core/grid'
import { foldName, sameName } from '../../core/names'
import { WEAPON_KINDS, type WeaponKind } from '../catalog/vocabulary'
import { SCALES } from '../scales'
import { unnamed } from './blocks'
import type { Workbook } from './workbook'

const TOTALS_TITLE = 'Fegyver (harcmodor)'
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
  harcmodor: /^(harcmodor|kategoria)$/,
}
export type WeaponCells = Partial<Record<keyof typeof TITLES, Cell>>

export interface WeaponRow {
  kind: WeaponKind
  name: string
  mesterfegyver: number
  /** The weapon's own values, Mesterfegyver included. */
  own: WeaponCells
  /** Its row under "Teljes harcértékek". */
  totals: WeaponCells
  /** The same on the tab for play. */
  played: WeaponCells
  /** Its row in the spreadsheet's own list of weapons. */
  listed: WeaponCells
  /** Folded, as the spreadsheet names it. */
  harcmodor: string
}

export interface ImportedRow extends WeaponRow {
  /** The place of the entry that it became among the character's weapons. */
  index: number
}

/** Belharc is a situation, which the app does not list as a weapon. */
export const isInfighting = ({ name }: WeaponRow): boolean => foldName(name) === 'pusztakezbelharcban'

/** Reads a row by the column titles of `header`'s row; of two alike, the left one counts. */
export function figuresUnder(tab: Tab, header: CellPosition): (row: number) => WeaponCells {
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

interface Totals {
  harcmodor?: string
  figures: WeaponCells
}

/** A row of totals is called "Name (harcmodor)", "Name - harcmodor" or only "Name". */
function totalsIn(
  tab: Tab,
  header: CellPosition,
  end?: CellPosition,
): (name: string, kind: WeaponKind) => Totals | undefined {
  const figuresOf = figuresUnder(tab, header)
  const rows = tab.placesUnder(header, end).map((place) => {
    const label = tab.take(place)
    const [, name = label, harcmodor = ''] = /^(.*)(?: \(| - )([^(]*)$/.exec(label) ?? []
    return { label, name, harcmodor, figures: figuresOf(place.row) }
  })
  return (wanted, kind) => {
    const position = rows.findIndex(
      ({ label, name, figures }) =>
        (sameName(label, wanted) || sameName(name, wanted)) &&
        (numberIn(figures.ve) !== undefined) === (kind === 'melee'),
    )
    // Each row of totals serves once, since a weapon may stand on two rows.
    const [shown] = position < 0 ? [] : rows.splice(position, 1)
    return shown && { figures: shown.figures, harcmodor: sameName(shown.label, wanted) ? undefined : shown.harcmodor }
  }
}

/** A weapon that is also thrown is listed twice, the melee one first. */
function listedIn(list: Tab | undefined, name: string, kind: WeaponKind): WeaponCells {
  const rows = list?.cells.filter(({ column, text }) => column === 0 && name !== '' && sameName(text, name))
  const row = rows?.at(kind === 'melee' ? 0 : -1)?.row
  if (!list || row === undefined) return {}
  const header = list.cells.findLast((cell) => cell.row < row && cell.text.trim() === 'SP')
  return header ? figuresUnder(list, header)(row) : {}
}

export function weaponRowsOf({ combat, play, weaponList, layout }: Workbook): WeaponRow[] {
  const takeTotals = totalsIn(combat, combat.need(TOTALS_TITLE), combat.need('Harci akrobatika bónusz'))
  const playHeader = play?.find(TOTALS_TITLE)
  const takePlayed = play && playHeader && totalsIn(play, playHeader, play.find('Kétkezes harc') ?? playHeader)
  // The order of the two lists varies with the version.
  const headings = {
    melee: combat.need('Kézifegyverek értékei'),
    ranged: combat.need('Távolsági fegyverek értékei'),
  }
  const ends = [...Object.values(headings), combat.find('Mf db') ?? [], combat.need('Teljes harcértékek')].flat()
  return WEAPON_KINDS.flatMap((kind) => {
    const mastery = combat.need('MF', headings[kind])
    const header = { row: mastery.row, column: headings[kind].column }
    const figuresOf = figuresUnder(combat, header)
    // Where there is one KÉ for all weapons, it stands right under the lists.
    const ke = combat.cells.filter(({ column, text }) => column === mastery.column && sameName(text, 'KÉ'))
    const [end] = [...ends, ...ke].filter(({ row }) => row > header.row).sort((first, second) => first.row - second.row)
    return combat.placesUnder(header, end).flatMap((place) => {
      const name = combat.peek(place)
      const mesterfegyver = combat.takeWhole({ row: place.row, column: mastery.column }, SCALES.fok, name)
      if (!name && mesterfegyver === 0) return []
      const own = figuresOf(place.row)
      const shown = takeTotals(name, kind)
      const row: WeaponRow = {
        kind,
        name: name || unnamed(combat, place),
        mesterfegyver,
        own,
        totals: shown?.figures ?? {},
        played: takePlayed?.(name, kind)?.figures ?? {},
        listed: listedIn(weaponList, name, kind),
        harcmodor: foldName(shown?.harcmodor ?? own.comment?.text ?? ''),
      }
      if (layout.isWeapon?.(row) === false) return []
      combat.markRead(place)
      return row
    })
  })
}

/** The totals of two weapons, under their heading's titles. */
export function pairFigures(combat: Tab): WeaponCells {
  const heading = combat.find('Kétkezes harc')
  return heading ? figuresUnder(combat, heading)(heading.row + 1) : {}
}

/** "4 S/V // 7 S/V" has each hand's SP. */
export const pairSps = ({ sp }: WeaponCells): number[] =>
  (sp?.text.split(/ \/\/? /) ?? []).flatMap((text) => spIn({ text }) ?? [])
