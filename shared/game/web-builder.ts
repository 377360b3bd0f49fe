// An edition's official web builder, as far as the screens know it. Its readers and writers load by `editions.ts`.
import { say, type Phrase } from '../core/phrase'
import type { Language, Params } from '../core/text'
import type { Character } from './character/schema'

export interface WebBuilder {
  /** How many characters it stores. */
  slots: number
  holdsLink(text: string): boolean
  /** What the player wrote there in fields that we do not have, under its own labels. */
  passagesOf(character: Character): [label: string, text: string][]
}

export type BuilderFormat = 'file' | 'link'

/** Something of a character that the builder's file or link cannot carry. */
export interface LeftOut {
  code: string
  wording: Phrase
  params: Params
}

export const describeLeftOut = ({ wording, params }: LeftOut, language: Language): string =>
  say(wording, language, params)
