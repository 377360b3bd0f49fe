import type { Language } from '../core/text'
import type { ImportNote, NoteCode } from '../k100/file/notes'
import { say, type Phrase } from './phrase'

const NOTES: Record<NoteCode, Phrase> = {
  'custom-entry': [
    '„{name}” nincs a könyvben: egyedi tétel lett ({category}).',
    '"{name}" is not in the book: kept as a custom entry ({category}).',
  ],
  'unknown-race': [
    '„{name}” nem a könyv faja: megmarad, az alap tulajdonsághatárokkal.',
    '"{name}" is not a race of the book: kept, with the default attribute limits.',
  ],
  'unknown-attribute': [
    '„{name}” nem tulajdonság: megmarad, de semmibe sem számít bele.',
    '"{name}" is not an attribute: kept, but it counts for nothing.',
  ],
  'weapon-kind-assumed': [
    '„{name}”: nincs megadva a „kind”, közelharci fegyver lett.',
    '"{name}" has no "kind": taken as a melee weapon.',
  ],
  'mesterfegyver-moved': ['A Mesterfegyver a fegyverére került: {name}.', 'Mesterfegyver moved to its weapon: {name}.'],
  'mesterfegyver-without-weapon': [
    'A fortélyok közti Mesterfegyver („{name}”) nem nevez meg egyetlen fegyvert: KP-ba kerül, de nem ad bónuszt.',
    'The Mesterfegyver among the fortélyok ("{name}") names no single weapon: it costs KP, but gives no bonus.',
  ],
}

export const describeNote = ({ code, params }: ImportNote, language: Language): string =>
  say(NOTES[code], language, params)
