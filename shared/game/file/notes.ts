import type { Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'

export type NoteCode =
  | 'custom-entry'
  | 'unknown-race'
  | 'unknown-status'
  | 'unknown-attribute'
  | 'weapon-kind-assumed'
  | 'stats-ignored'
  | 'mesterfegyver-moved'
  | 'mesterfegyver-without-weapon'
  | 'mesterfegyver-twice'
  | 'unknown-tradition'
  | 'replaced'
  | 'rows-added'
  | 'foks-placed'
  | 'listed-without-fok'
  | 'wounds-kept'
  | 've-loss-kept'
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

/** What the book has under a name that a file lists as something else. */
export type EntryKind = 'skill' | 'fortely' | 'hatter' | 'melee' | 'ranged'

/** One of several causes of a difference, and how much higher it makes the app's number. */
export interface PartialCause {
  wording: Phrase
  amount: number
}

/** Something that an import did on its own, told so that nothing happens silently. */
export interface ImportNote {
  code: NoteCode
  params: Params
  /** The sentence of a note, or of its `reason`, that only one reader makes. */
  wording?: Phrase
  /** The same, cause by cause, where there are several. */
  shares?: PartialCause[]
}
