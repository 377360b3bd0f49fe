import type { Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'

export type NoteCode =
  | 'custom-entry'
  | 'unknown-race'
  | 'unknown-attribute'
  | 'weapon-kind-assumed'
  | 'stats-ignored'
  | 'mesterfegyver-moved'
  | 'mesterfegyver-without-weapon'
  | 'mesterfegyver-twice'
  | 'unknown-tradition'
  | 'replaced'
  | 'rows-added'
  | 'made-gift'
  | 'price-kept'
  | 'armour-pieces'
  | 'armour-workmanship'
  | 'text-to-notes'
  | 'number-differs'
  | 'builder-differs'
  | 'builder-changed'

/** Why a number is not the one that the spreadsheet showed. */
export type DifferenceReason =
  | 'mesterfegyver'
  | 'mesterfegyver-free'
  | 'other-row'
  | 'weapon-data'
  | 'speed'
  | 'ranged-speed'
  | 'blade'
  | 'thrown-sp'
  | 'fist'
  | 'aiming-attribute'
  | 'harcmodor'
  | 'two-weapon-sp'
  | 'primer-kinds'
  | 'no-armour'
  | 'mgt-by-hand'
  | 'vertviselet'
  | 'metal'
  | 'never-negative'
  | 'aura-base'
  | 'typed-over'
  | 'unknown'

/** Something that an import did on its own, told so that nothing happens silently. */
export interface ImportNote {
  code: NoteCode
  params: Params
  /** The sentence of a note, or of its `reason`, that only one reader makes. */
  wording?: Phrase
}
