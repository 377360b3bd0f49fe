// What the KM's screen is made of. It holds both languages, and whoever shows it chooses one.
import { say, signed, type Phrase } from '../../core/phrase'
import type { Language, Params } from '../../core/text'
import type { RuleId } from '../../game/book'
import { describeAdvantage } from '../../wording/terms'

/** A plain string reads the same in both languages. */
export type ScreenCell = string | Phrase

export interface ArticleLink {
  kind: 'rule' | 'term' | 'tactic' | 'situation' | 'status' | 'manover'
  id: string
}

export interface RuleRow {
  name: ScreenCell
  cells: ScreenCell[]
  article?: ArticleLink
}

export interface RuleTable {
  title: ScreenCell
  article?: ArticleLink
  /** The rules whose articles list its rows. */
  factsOf?: RuleId[]
  /** A line above the rows: the roll that they belong to. */
  lead?: ScreenCell
  /** Of the cells; the names have none. */
  head?: ScreenCell[]
  rows: RuleRow[]
  /** Many short rows, which stand side by side. */
  isStrip?: boolean
}

export interface ScreenSection {
  title: Phrase
  tables: RuleTable[]
  /** Names, each with a sentence. */
  entries?: RuleRow[]
}

export const NOTHING = '–'

export const cellText = (cell: ScreenCell, language: Language): string =>
  typeof cell === 'string' ? cell : say(cell, language)

export const filled = (phrase: Phrase, params: Params): Phrase => [say(phrase, 'hu', params), say(phrase, 'en', params)]

export const rule = (id: RuleId): ArticleLink => ({ kind: 'rule', id })
export const term = (id: string): ArticleLink => ({ kind: 'term', id })
export const row = (name: ScreenCell, ...cells: (ScreenCell | number)[]): RuleRow => ({
  name,
  cells: cells.map((cell) => (typeof cell === 'number' ? String(cell) : cell)),
})
export const linkedRow = (article: ArticleLink, name: ScreenCell, ...cells: ScreenCell[]): RuleRow => ({
  name,
  cells,
  article,
})

export const modifier = (amount = 0, advantage = 0): string =>
  advantage ? describeAdvantage(advantage) : amount ? signed(amount) : NOTHING

interface Band {
  from: number
  to: number
  value: number
}

/** The runs of whole numbers for which a rule gives one value. This is how a procedure becomes a table. */
export function bandsOf(from: number, to: number, valueAt: (input: number) => number): Band[] {
  const bands: Band[] = []
  for (let input = from; input <= to; input += 1) {
    const last = bands.at(-1)
    const value = valueAt(input)
    if (last?.value === value) last.to = input
    else bands.push({ from: input, to: input, value })
  }
  return bands
}

export const bandName = ({ from, to }: Band): string => (from === to ? String(from) : `${from}–${to}`)
