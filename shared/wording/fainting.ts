import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'

const FAINTS: Phrase = ['elájul', 'faints']
const STAYS_UP: Phrase = ['S4-ben is eszméleténél marad', 'stays conscious in S4']

/** Empty where no S4 check was due. */
export const describeFainting = (faints: boolean | undefined, language: Language): string =>
  faints === undefined ? '' : say(faints ? FAINTS : STAYS_UP, language)
