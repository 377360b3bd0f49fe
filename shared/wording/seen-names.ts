// A fighter's name as the players get it.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { Camp } from '../game/table/camps'

const UNNAMED: Record<Camp, Phrase> = { friend: ['Szövetséges', 'Ally'], foe: ['Ellenfél', 'Foe'] }

export const describeSeenName = (
  { name, number, camp }: { name?: string; number?: number; camp: Camp },
  language: Language,
): string => [name ?? say(UNNAMED[camp], language), number].filter(Boolean).join(' ')
