import type { Text } from '../core/text'

/** What every source of articles holds: a catalog's entries have this shape as they are. */
export interface Described {
  id: string
  name: string
  aliases?: string[]
  /** The path of the book's page under `md/`; empty for a house rule. */
  page: string
  description?: Text
}

export interface ArticleFact {
  label: string
  value: string
  /** Set on what a fortély does at one fok. */
  fok?: number
}

/** One thing that can be looked up, in one language. */
export interface Article<Kind extends string = string> {
  kind: Kind
  id: string
  name: string
  aliases: string[]
  /** What kind of thing it is, in words. */
  caption: string
  text: string
  facts: ArticleFact[]
  page: string
}
