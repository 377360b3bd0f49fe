import { stringify } from 'csv-stringify/sync'
import type { Language } from '@shared/core/text'

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads it. */
const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text)

/** Hungarian Excel splits at semicolons, and reads UTF-8 only after a byte-order mark. */
export function csvOf(rows: (string | number)[][], language: Language): string {
  return stringify(rows, {
    bom: true,
    delimiter: language === 'hu' ? ';' : ',',
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: asText },
  })
}
