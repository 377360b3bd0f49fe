// Writes an edition's entries briefly. An id is the name without its accents; it is stored, so it never changes.
import { slug } from '../../core/names'
import type { Phrase } from '../../core/phrase'
import type { Effect } from './effect'
import type { Bearer, Entry, Manover } from './entry'

type Rest = Partial<Omit<Entry, 'effect'>>

const classOf = (isApplied: boolean, question?: Phrase): Entry['class'] => (question ? 'K' : isApplied ? 'N' : 'T')

export const entryWriter =
  (kind: Entry['kind'], page: string) =>
  (name: string, description: Phrase, effect?: Effect | Entry['effect'], rest: Rest = {}): Entry => ({
    id: slug(name),
    name,
    kind,
    page,
    description,
    class: classOf(effect !== undefined || rest.derived === true, rest.question),
    effect: typeof effect === 'object' ? () => effect : effect,
    ...rest,
  })

export const manoverWriter =
  (page: string, common: Partial<Manover> = {}) =>
  (name: string, difficulty: number, phases: string, description: Phrase, rest: Partial<Manover> = {}): Manover => ({
    id: slug(name),
    name,
    page,
    description,
    group: 'general',
    difficulty,
    phases: (['M', 'O', 'V', 'E'] as const).filter((phase) => phases.includes(phase)),
    class: classOf(rest.result !== undefined, rest.question),
    ...common,
    ...rest,
  })

export const upTo = (max: number): Entry['grades'] => ({ min: 1, max })
export const harcmodorOf = ({ profile }: Bearer): string => profile.held[0].weapon.harcmodor
export const eroOf = ({ profile }: Bearer): number => profile.sheet.character.attributes.ero
