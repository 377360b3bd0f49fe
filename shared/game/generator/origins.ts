// Where a generated character comes from, and what it is called.
import { oneOf, type Luck } from './luck'

export interface Origin {
  language: string
  culture: string
  place: string
}

const from = (language: string, culture: string, place: string): Origin => ({ language, culture, place })

const NORTH = [
  from('Erv', 'Erv', 'Erigow'),
  from('Toroni', 'Toroni', 'Shulur'),
  from('Dwoon', 'Dwoon', 'Dwyll Unió'),
  from('Aszisz', 'Aszisz', 'Ifin'),
  from('Ilanori', 'Ilanori', 'Ilanor'),
  from('Tiadlani', 'Tiadlani', 'Tiadlan'),
]
const SOUTH = [
  from('Shadoni', 'Shadoni', 'Shadon'),
  from('Gorviki', 'Gorviki', 'Gorvik'),
  from('Syburri', 'Syburri', 'Syburr'),
]
const DESERT = from('Dzsad', 'Dzsad', 'Al Abadana')

/** The lands that anybody may have travelled. */
export const LANDS = [...NORTH, ...SOUTH, DESERT]
export const CROSSROADS = { cultures: ['Pyar'], places: ['Erion', 'Pyarron'] }

interface People {
  /** Of the race's id. */
  pattern: RegExp
  origins: Origin[]
  starts: string
  ends: string
  families?: string
}

const HUMAN_NAMES = {
  starts: 'Al Ber Dar Ed Gor Hal Jor Kel Lor Mar Nor Or Rod Ser Tor Val',
  ends: 'an en ik on ald win ia ena is und',
  families: 'Arven Brask Corvin Delmar Ferrol Garad Hadrik Keldor Lornay Morvan Ravel Sarkan Tavar Verdik',
}

// prettier-ignore
const PEOPLES: People[] = [
  { pattern: /^(homoki-)?elf$/, origins: [from('Elf', 'Elf', 'Sirenar')], starts: 'Ael Cael Eli Fael Ily Lia Mael Nae Sil Thal', ends: 'rion wen dir nor riel las thien vyr' },
  { pattern: /^torpe$/, origins: [from('Törpe - Híl', 'Törpe', 'Tarin')], starts: 'Bal Dor Dur Grim Har Kaz Mor Thar Brom Ug', ends: 'in rak dan gar nir dum li grod' },
  { pattern: /ork$|goblin$|kobold$/, origins: [from('Ork', 'Barbár', 'Gro-Ugon')], starts: 'Gar Gru Hur Krag Mug Rag Sna Ur Zug Bol', ends: 'ash bak dug gor nak rul tak zog' },
  { pattern: /^gnom$/, origins: [from('Gnóm', 'Pyar', 'Erion')], starts: 'Bim Fen Gil Nim Pip Tib Wid Zel', ends: 'bel dik ko lin mo nek wick zi' },
  { pattern: /^(dzsenn)$/, origins: [DESERT], starts: 'Ab Dzsa Fa Ha Ka Ma Ra Sza', ends: 'dul fir hid lim mal rid szim zir' },
  { pattern: /^amund$/, origins: [from('Amund', 'Amund', 'Sonnion')], starts: 'Akh Amen Hor Kha Men Nef Szet Tha', ends: 'ep et hotep kare mesz nut ra tari' },
  { pattern: /^khal$/, origins: [from('Khál', 'Khál', 'Erion')], starts: 'Ar Gha Khar Mra Rha Sha Hro Ur', ends: 'gan hur khan ran rash rau rok zar' },
  { pattern: /^kyr/, origins: [from('Toroni', 'Toroni', 'Shulur')], ...HUMAN_NAMES },
  { pattern: /eszaki$/, origins: NORTH, ...HUMAN_NAMES },
  { pattern: /deli$/, origins: SOUTH, ...HUMAN_NAMES },
]
const ANYBODY: People = { pattern: /./, origins: [...NORTH, ...SOUTH], ...HUMAN_NAMES }

const peopleOf = (race: string): People => PEOPLES.find(({ pattern }) => pattern.test(race)) ?? ANYBODY

export const originOf = (luck: Luck, race: string): Origin => oneOf(luck, 'origin', peopleOf(race).origins) ?? DESERT

export function nameOf(luck: Luck, race: string): string {
  const { starts, ends, families = '' } = peopleOf(race)
  const part = (question: string, words: string): string => oneOf(luck, question, words.split(' ')) ?? ''
  return `${part('name-start', starts)}${part('name-end', ends)} ${part('family', families)}`.trim()
}
