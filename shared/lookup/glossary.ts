// What the game's words and abbreviations mean in every edition. Their numbers are in each edition's glossary.ts.
import { entriesOf } from '../core/keys'
import { say } from '../core/phrase'
import type { Language, Params, Text } from '../core/text'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../game/attributes'
import type { Passage, TermId } from '../game/book'
import { phraseOf } from '../game/catalog/texts'
import type { Rulebook } from '../game/rulebook'
import type { Described } from './article'
import attributes from './data/attributes.json'
import terms from './data/terms.json'

export interface Meaning {
  name: string
  aliases?: string[]
  description: Text
}

/** A data file with one `Value` for each `Id`. An id that only one side has is a type error. */
export type Exactly<Id extends string, Data, Value> = Record<Id, Value> & Record<Exclude<keyof Data, Id>, never>

const TERMS: Exactly<TermId, typeof terms, Meaning> = terms
const ATTRIBUTE_MEANINGS: Exactly<AttributeId, typeof attributes, Text> = attributes

export function described(
  id: string,
  { name, aliases = [], description }: Meaning,
  [page, rule]: Passage,
  figures?: Params,
): Described {
  const worded = (language: Language): string =>
    [phraseOf(description), ...(rule ? [rule] : [])].map((part) => say(part, language, figures)).join(' ')
  return { id, name, aliases, page, description: { hu: worded('hu'), en: worded('en') } }
}

export const termEntries = ({ edition }: Rulebook): Described[] =>
  entriesOf(edition.book.terms).map(([id, passage]) => described(id, TERMS[id], passage))

export const attributeEntries = ({ edition }: Rulebook): Described[] =>
  ATTRIBUTES.map((id) =>
    described(id, { name: ATTRIBUTE_NAMES[id], description: ATTRIBUTE_MEANINGS[id] }, edition.book.attributes[id]),
  )
