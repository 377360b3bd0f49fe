import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'

export const NAMELESS: Phrase = ['Névtelen', 'Nameless']

export const describeName = ({ name }: { name: string }, language: Language): string =>
  name.trim() || say(NAMELESS, language)
