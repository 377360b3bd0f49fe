import type { Params } from '../../core/text'

export type NoteCode =
  | 'custom-entry'
  | 'unknown-race'
  | 'unknown-attribute'
  | 'weapon-kind-assumed'
  | 'mesterfegyver-moved'
  | 'mesterfegyver-without-weapon'

/** Something that an import did on its own, told so that nothing happens silently. */
export interface ImportNote {
  code: NoteCode
  params: Params
}
