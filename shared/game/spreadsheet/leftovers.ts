// What the player wrote that no field holds.
import { isPlaceholder, type Cell, type Tab } from '../../core/grid'
import { Refusal } from '../../core/refusal'
import { MAX_TEXT_LENGTH } from '../../core/scale'
import type { ImportNote } from '../file/notes'
import { printedIn } from './printed'
import type { Workbook } from './workbook'

const SHOWN_ADDRESSES = 10
const SHOWN_LETTERS = 40

function excerptOf(text: string): string {
  const letters = [...text.slice(0, SHOWN_LETTERS * 4).replace(/\s+/g, ' ')]
  return letters.slice(0, SHOWN_LETTERS).join('') + (letters.length > SHOWN_LETTERS ? '…' : '')
}

/** The range calculator is scratch paper, not part of the character. */
function markCalculatorRead(combat: Tab): void {
  const corner = combat.find('Távharc VÉ kalkulátor')
  const last = combat.find('Cél VÉ', corner)
  const right = combat.find('Cella', corner)
  if (!corner || !last || !right) return
  for (const cell of combat.cells)
    if (cell.row <= last.row && cell.column >= corner.column && cell.column <= right.column) combat.markRead(cell)
}

function wordiest(texts: { tab: Tab; text: string }[]): string {
  const letters = new Map<string, number>()
  for (const { tab, text } of texts) letters.set(tab.name, (letters.get(tab.name) ?? 0) + text.length)
  return [...letters].reduce((most, next) => (next[1] > most[1] ? next : most))[0]
}

/** The spreadsheet's own notes, then every other text and comment under its cell's address. */
export function notesOf(
  { basics, special, combat, mystic, play, added, layout }: Workbook,
  notes: ImportNote[],
): string {
  const fightTabs = play ? [combat, play] : [combat]
  fightTabs.forEach(markCalculatorRead)
  const isPrinted = printedIn(layout)
  const heading = mystic.find('Jegyzetek')
  const own = heading ? mystic.unread().filter(({ row, text }) => row > heading.row && text.trim() !== '') : []
  for (const cell of own) mystic.markRead(cell)

  const isTyped = ({ text, value, computed }: Cell): boolean =>
    !computed && value === undefined && !isPlaceholder(text) && !isPrinted(text)
  const strays = [basics, special, ...fightTabs, mystic, ...added].flatMap((tab) => {
    const texts = added.includes(tab)
      ? tab.cells.filter(({ text }) => text.trim() !== '')
      : tab.unread().filter(isTyped)
    return [
      ...texts.map((cell) => ({ tab, address: tab.address(cell), text: cell.text.trim() })),
      ...tab.cells.flatMap((cell) => (cell.comment ? { tab, address: tab.address(cell), text: cell.comment } : [])),
    ]
  })
  if (strays.length > 0) {
    const shown = strays.slice(0, SHOWN_ADDRESSES)
    const more = strays.length > SHOWN_ADDRESSES ? ['…'] : []
    const cells = [...shown.map(({ address }) => address), ...more].join(', ')
    const texts = [...shown.map(({ address, text }) => `${excerptOf(text)} (${address})`), ...more].join('; ')
    notes.push({ code: 'text-to-notes', params: { cells, texts } })
  }
  const whole = [own.map(({ text }) => text.trim()), strays.map(({ address, text }) => `${address}: ${text}`)]
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')
  if (whole.length > MAX_TEXT_LENGTH) {
    const tab = wordiest([...own.map(({ text }) => ({ tab: mystic, text })), ...strays])
    throw new Refusal('too-much-text', { tab, limit: MAX_TEXT_LENGTH })
  }
  return whole
}
