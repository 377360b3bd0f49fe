// A tab of a spreadsheet, searched by its labels. It remembers what was read, so that the rest can be kept too.
import { foldName } from './names'
import { Refusal } from './refusal'
import { MAX_NAME_LENGTH, type Scale } from './scale'
import { looseNumber } from './normalize-input'

export interface CellPosition {
  row: number
  column: number
}

export interface Cell extends CellPosition {
  text: string
  /** The number behind the shown text. */
  value?: number
  /** The cell holds a formula's last result. */
  computed?: boolean
  comment?: string
}

/** The filled cells of a tab, in reading order. */
export interface Grid {
  name: string
  cells: Cell[]
}

/** A text to match whole, or a pattern for its folded form. */
export type Label = string | RegExp

const PLACEHOLDER = /^(|_+|[-–]|nincs|\(\(.*\)\)|#?N\/A|#HIÁNYZIK)$/is

export const isPlaceholder = (text: string): boolean => PLACEHOLDER.test(text.trim())

export function numberIn(cell: Cell | undefined): number | undefined {
  const number = cell?.value ?? looseNumber(cell?.text)
  return typeof number === 'number' ? number + 0 : undefined
}

export const below = ({ row, column }: CellPosition, rows = 1): CellPosition => ({ row: row + rows, column })

const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))

export class Tab {
  readonly name: string
  readonly cells: Cell[]
  private readonly rows = new Map<number, Cell[]>()
  private readonly labels: { cell: Cell; folded: string }[]
  private readonly taken = new Set<Cell>()

  constructor({ name, cells }: Grid) {
    this.name = name
    this.cells = cells
    for (const cell of cells) {
      const row = this.rows.get(cell.row)
      if (row) row.push(cell)
      else this.rows.set(cell.row, [cell])
    }
    this.labels = cells
      .filter(({ value }) => value === undefined)
      .map((cell) => ({ cell, folded: foldName(cell.text) }))
  }

  address({ row, column }: CellPosition): string {
    return `${this.name} ${columnName(column)}${row + 1}`
  }

  row(row: number): Cell[] {
    return this.rows.get(row) ?? []
  }

  at({ row, column }: CellPosition): Cell | undefined {
    return this.row(row).find((cell) => cell.column === column)
  }

  /** The first such label that is neither above nor left of `from`. */
  find(label: Label, from: CellPosition = { row: 0, column: 0 }): Cell | undefined {
    const whole = typeof label === 'string' ? foldName(label) : undefined
    return this.labels.find(
      ({ cell, folded }) =>
        cell.row >= from.row &&
        cell.column >= from.column &&
        (typeof label === 'string' ? folded === whole : label.test(folded)),
    )?.cell
  }

  /** Without a label its values cannot be told from others, so the file is refused. */
  need(label: string, from?: CellPosition, pattern: Label = label): Cell {
    const cell = this.find(pattern, from)
    if (!cell) throw new Refusal('missing-label', { tab: this.name, label })
    return cell
  }

  /** The next filled cell of a label's row, at most `reach` columns away. */
  after(label: CellPosition | undefined, reach = Infinity): Cell | undefined {
    return label && this.row(label.row).find(({ column }) => column > label.column && column <= label.column + reach)
  }

  /** The cell in one label's row and another's column. */
  crossing(rowLabel: Label, columnLabel: Label): Cell | undefined {
    const row = this.find(rowLabel)?.row
    const column = this.find(columnLabel)?.column
    return row === undefined || column === undefined ? undefined : this.at({ row, column })
  }

  /** The places of a column from under `top` down to, but without, the row of `end`. */
  placesUnder(top: CellPosition, end?: CellPosition): CellPosition[] {
    return [...this.rows.keys()]
      .filter((row) => row > top.row && row < (end?.row ?? Infinity))
      .map((row) => ({ row, column: top.column }))
  }

  /** One line of text, without the marks that the lists decorate names with. A placeholder is empty. */
  peek(place: CellPosition | undefined): string {
    const text = (place && this.at(place)?.text) ?? ''
    if (place && text.length > MAX_NAME_LENGTH / 2)
      throw new Refusal('too-long', { field: this.address(place), limit: MAX_NAME_LENGTH / 2 })
    const line = text
      .replace(/[➖🔁]|\uFE0F/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
    return isPlaceholder(line) ? '' : line
  }

  take(place: CellPosition | undefined): string {
    const text = this.peek(place)
    this.markRead(place)
    return text
  }

  /** A remark that fits on a line. A longer one stays unread, and so ends up in the notes. */
  takeRemark(place: CellPosition): string | undefined {
    return ((this.at(place)?.text.length ?? 0) <= MAX_NAME_LENGTH / 2 && this.take(place)) || undefined
  }

  markRead(place: CellPosition | undefined): void {
    const cell = place && this.at(place)
    if (cell) this.taken.add(cell)
  }

  /** An empty cell is 0; anything but a whole number on its scale is refused, naming the cell. */
  takeWhole(place: CellPosition, { min, max }: Scale, name: string): number {
    const cell = this.at(place)
    const field = name ? `${this.address(place)} (${name})` : this.address(place)
    const value = numberIn(cell) ?? (this.peek(place) === '' ? 0 : undefined)
    if (value === undefined || !Number.isInteger(value))
      throw new Refusal('wrong-type', { field, value: value ?? `"${this.peek(place)}"`, expected: 'int' })
    if (value > max) throw new Refusal('above-scale', { field, value, limit: max })
    if (value < min) throw new Refusal('below-scale', { field, value, limit: min })
    this.markRead(place)
    return value
  }

  unread(): Cell[] {
    return this.cells.filter((cell) => !this.taken.has(cell))
  }
}
