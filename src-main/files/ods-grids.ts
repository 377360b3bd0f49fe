// The cells of an OpenDocument spreadsheet's content.xml, with the results that its formulas last had.
import { SaxesParser } from 'saxes'
import { MAX_CELLS, MAX_CELL_TEXT, MAX_COLUMNS, MAX_DEPTH, MAX_ROWS, MAX_TABS } from '@shared/core/limits'
import type { Cell, Grid } from '@shared/core/grid'
import { Refusal } from '@shared/core/refusal'

type Attributes = Record<string, string | undefined>

const CELL_TAGS = ['table:table-cell', 'table:covered-table-cell']
const SPACES: Attributes = { 'text:s': ' ', 'text:tab': '\t', 'text:line-break': '\n' }

const countIn = (attribute: string | undefined): number => Math.max(1, Math.floor(Number(attribute)) || 1)

class GridBuilder {
  readonly grids: Grid[] = []
  isSpreadsheet = false
  private readonly open: string[] = []
  private row = 0
  private rowRepeats = 1
  private column = 0
  private rowCells: Cell[] = []
  private cell?: { attributes: Attributes; lines: string[]; comment: string[] }
  /** The lines that text goes to now, inside a paragraph. */
  private lines?: string[]
  private cellCount = 0
  private letters = 0
  private repeatedLetters = 0

  private refuseUnless(fits: boolean): void {
    if (fits) return
    const limits = { tabs: MAX_TABS, rows: MAX_ROWS, columns: MAX_COLUMNS, cells: MAX_CELLS, letters: MAX_CELL_TEXT }
    throw new Refusal('too-many-cells', { tab: this.grids.at(-1)?.name.slice(0, 60) ?? '', ...limits })
  }

  openTag(name: string, attributes: Attributes): void {
    const parent = this.open.at(-1) ?? ''
    if (this.open.push(name) > MAX_DEPTH) throw new Refusal('too-deep', { limit: MAX_DEPTH })
    if (this.cell) {
      if (name === 'text:p') {
        // A paragraph elsewhere in the cell is a comment or a text box.
        this.lines = CELL_TAGS.includes(parent) ? this.cell.lines : this.cell.comment
        this.lines.push('')
      } else if (name.startsWith('text:')) this.addText(SPACES[name] ?? '', countIn(attributes['text:c']))
    } else if (CELL_TAGS.includes(name)) this.cell = { attributes, lines: [], comment: [] }
    else if (name === 'table:table-row') {
      this.rowRepeats = countIn(attributes['table:number-rows-repeated'])
      this.column = 0
    } else if (name === 'table:table') {
      this.refuseUnless(this.grids.push({ name: attributes['table:name'] ?? '', cells: [] }) <= MAX_TABS)
      this.row = 0
    } else if (name === 'office:spreadsheet') this.isSpreadsheet = true
  }

  addText(text: string, times = 1): void {
    if (!this.lines || text === '') return
    this.letters += text.length * times
    this.refuseUnless(this.letters <= MAX_CELL_TEXT)
    this.lines[this.lines.length - 1] += text.repeat(times)
  }

  closeTag(name: string): void {
    this.open.pop()
    if (name === 'text:p') this.lines = undefined
    else if (CELL_TAGS.includes(name)) this.closeCell()
    else if (name === 'table:table-row') this.closeRow()
  }

  private closeCell(): void {
    if (!this.cell) return
    const { attributes, lines, comment } = this.cell
    const repeats = countIn(attributes['table:number-columns-repeated'])
    const number = Number.parseFloat(attributes['office:value'] ?? '')
    const isNumber = Number.isFinite(number) && attributes['calcext:value-type'] !== 'error'
    const content = {
      text: lines.join('\n'),
      value: isNumber ? number : undefined,
      computed: attributes['table:formula'] !== undefined,
      comment: comment.join('\n').trim() || undefined,
    }
    // Empty cells are only counted: every tab ends in a million of them.
    if (isNumber || content.comment || content.text.trim() !== '') {
      this.refuseUnless(this.column + repeats <= MAX_COLUMNS)
      for (let step = 0; step < repeats; step += 1)
        this.rowCells.push({ ...content, row: 0, column: this.column + step })
    }
    this.column += repeats
    this.cell = undefined
    this.lines = undefined
  }

  private closeRow(): void {
    const { rowCells, rowRepeats } = this
    if (rowCells.length > 0) {
      this.cellCount += rowCells.length * rowRepeats
      for (const { text, comment = '' } of rowCells) this.repeatedLetters += (text.length + comment.length) * rowRepeats
      this.refuseUnless(
        this.row + rowRepeats <= MAX_ROWS && this.cellCount <= MAX_CELLS && this.repeatedLetters <= MAX_CELL_TEXT,
      )
      for (let row = this.row; row < this.row + rowRepeats; row += 1)
        this.grids.at(-1)?.cells.push(...rowCells.map((cell) => ({ ...cell, row })))
    }
    this.row += rowRepeats
    this.rowCells = []
  }
}

export function gridsOf(xml: string): Grid[] {
  const builder = new GridBuilder()
  const parser = new SaxesParser({ position: false, xmlns: false })
  parser.on('opentag', ({ name, attributes }) => builder.openTag(name, attributes))
  parser.on('text', (text) => builder.addText(text))
  parser.on('closetag', ({ name }) => builder.closeTag(name))
  parser.write(xml).close()
  if (!builder.isSpreadsheet) throw new Refusal('other-kind', { kind: 'document' })
  return builder.grids
}
