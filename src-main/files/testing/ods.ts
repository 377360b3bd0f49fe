import { strToU8, zipSync } from 'fflate'
import type { Cell, Grid } from '@shared/core/grid'

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')

function cellXml({ text, value, computed }: Cell): string {
  const attributes = `${computed ? ' table:formula="of:=1"' : ''}${value === undefined ? '' : ` office:value="${value}"`}`
  // A number is shown with its unit, as in the real file.
  const lines = (value === undefined ? text : `${text} fok`).split('\n')
  return `<table:table-cell${attributes}>${lines.map((line) => `<text:p>${escaped(line)}</text:p>`).join('')}</table:table-cell>`
}

/** Gaps are repeated empty rows and covered cells, the way LibreOffice saves them. */
export function tableXml({ name, cells }: Grid): string {
  let xml = ''
  let at = { row: 0, column: 0 }
  for (const cell of cells) {
    if (cell.row > at.row) {
      const gap = cell.row - at.row - 1
      xml += `</table:table-row>${gap > 0 ? `<table:table-row table:number-rows-repeated="${gap}"/>` : ''}<table:table-row>`
      at = { row: cell.row, column: 0 }
    }
    if (cell.column > at.column)
      xml += `<table:covered-table-cell table:number-columns-repeated="${cell.column - at.column}"/>`
    xml += cellXml(cell)
    at.column = cell.column + 1
  }
  const rest =
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
  return `<table:table table:name="${escaped(name)}"><table:table-row>${xml}</table:table-row>${rest}</table:table>`
}

export const contentXml = (tables: string): string =>
  `<office:document-content><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`

export const zipOf = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    level: 1,
    mtime: '2025-01-01',
  })

export const odsWith = (xml: string): Uint8Array =>
  zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': xml })

export const odsOf = (grids: Grid[]): Uint8Array => odsWith(contentXml(grids.map(tableXml).join('')))
