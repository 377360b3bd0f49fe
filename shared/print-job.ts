import type { Language } from './core/text'
import type { Link } from './game/catalog/schema'
import type { Character } from './game/character/schema'
import type { ExchangeKeys } from './game/file/exchange'
import type { HouseRules } from './game/house-rules'

/** A booklet is the summary and then every sheet; the screen is the KM's tables of rules. */
export const DOCUMENTS = ['sheets', 'booklet', 'summary', 'cards', 'spells', 'blank', 'screen'] as const
export const PAPERS = ['A4', 'Letter'] as const

export interface PrintOptions {
  document: (typeof DOCUMENTS)[number]
  paper: (typeof PAPERS)[number]
  language: Language
  ledger: boolean
  kmNotes: boolean
}

/** Cards are for the NJKs; the rest may reach the players, so it has the JKs. With nobody of that kind, everyone. */
export function includedByDefault(
  document: PrintOptions['document'],
  offered: Pick<Character, 'id' | 'kind'>[],
): string[] {
  const fitting = offered.filter(({ kind }) => kind === (document === 'cards' ? 'njk' : 'jk'))
  return (fitting.length > 0 ? fitting : offered).map(({ id }) => id)
}

/** Everything that the print page needs; it has no way to ask for more. */
export interface PrintJob extends PrintOptions {
  edition: string
  title: string
  characters: Character[]
  houseRules: HouseRules
  bookLinks: Link[]
  /** For the attached files. */
  exchange?: ExchangeKeys
  /** By character id, for the QR codes on the sheets. */
  shareLinks?: Record<string, string>
}

export const showsCharacters = ({ document }: Pick<PrintOptions, 'document'>): boolean =>
  document !== 'blank' && document !== 'screen'

export const showsSheets = ({ document }: PrintOptions): boolean => document === 'sheets' || document === 'booklet'

/** What the print page offers the main process. */
export interface PrintPage {
  begin(job: PrintJob): Layout
  layOut(count: number): void
  /** Resolves when fonts and pictures are in place. */
  finish(): Promise<void>
}

export interface Layout {
  /** What there is to lay out. */
  parts: Bookmark[]
  /** The ids of those who get a sheet or a card. A line of the summary does not count. */
  printedIds: string[]
}

export interface Bookmark {
  title: string
  /** The id of the element that it leads to. */
  anchor: string
}

export interface AttachedFile {
  name: string
  text: string
}

export interface Pdf {
  bytes: Uint8Array
  pages: number
  attachments: AttachedFile[]
}
