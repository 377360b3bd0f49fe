// Where a generated character comes from, and what it is called.
import { oneOf, type SeededRandom } from './seeded-random'

interface CharacterOrigin {
  language: string
  culture: string
  place: string
}

const origin = (language: string, culture: string, place: string): CharacterOrigin => ({ language, culture, place })

const NORTH = [
  origin('Erv', 'Erv', 'Erigow'),
  origin('Toroni', 'Toroni', 'Shulur'),
  origin('Dwoon', 'Dwoon', 'Dwyll Unió'),
  origin('Aszisz', 'Aszisz', 'Ifin'),
  origin('Ilanori', 'Ilanori', 'Ilanor'),
  origin('Tiadlani', 'Tiadlani', 'Tiadlan'),
]
const SOUTH = [
  origin('Shadoni', 'Shadoni', 'Shadon'),
  origin('Gorviki', 'Gorviki', 'Gorvik'),
  origin('Syburri', 'Syburri', 'Syburr'),
]
const DESERT = origin('Dzsad', 'Dzsad', 'Al Abadana')

/** The lands that anybody may have travelled. */
export const LANDS = [...NORTH, ...SOUTH, DESERT]
export const CROSSROADS = { cultures: ['Pyar'], places: ['Erion', 'Pyarron'] }

interface People {
  /** Of the race's id. */
  pattern: RegExp
  origins: CharacterOrigin[]
  starts: string
  ends: string
  families?: string
}

const HUMAN_NAMES = {
  starts: 'Al Ber Dar Ed Gor Hal Jor Kel Lor Mar Nor Or Rod Ser Tor Val',
  ends: 'an en ik on ald win ia ena is und',
  families: 'Arven Brask Corvin Delmar Ferrol Garad Hadrik Keldor Lornay Morvan Ravel Sarkan Tavar Verdik',
}

const PEOPLES: People[] = [
  {
    pattern: /^(homoki-)?elf$/,
    origins: [origin('Elf', 'Elf', 'Sirenar')],
    starts: 'Ael Cael Eli Fael Ily Lia Mael Nae Sil Thal',
    ends: 'rion wen dir nor riel las thien vyr',
  },
  {
    pattern: /^torpe$/,
    origins: [origin('Törpe - Híl', 'Törpe', 'Tarin')],
    starts: 'Bal Dor Dur Grim Har Kaz Mor Thar Brom Ug',
    ends: 'in rak dan gar nir dum li grod',
  },
  {
    pattern: /ork$|goblin$|kobold$/,
    origins: [origin('Ork', 'Barbár', 'Gro-Ugon')],
    starts: 'Gar Gru Hur Krag Mug Rag Sna Ur Zug Bol',
    ends: 'ash bak dug gor nak rul tak zog',
  },
  {
    pattern: /^gnom$/,
    origins: [origin('Gnóm', 'Pyar', 'Erion')],
    starts: 'Bim Fen Gil Nim Pip Tib Wid Zel',
    ends: 'bel dik ko lin mo nek wick zi',
  },
  {
    pattern: /^(dzsenn)$/,
    origins: [DESERT],
    starts: 'Ab Dzsa Fa Ha Ka Ma Ra Sza',
    ends: 'dul fir hid lim mal rid szim zir',
  },
  {
    pattern: /^amund$/,
    origins: [origin('Amund', 'Amund', 'Sonnion')],
    starts: 'Akh Amen Hor Kha Men Nef Szet Tha',
    ends: 'ep et hotep kare mesz nut ra tari',
  },
  {
    pattern: /^khal$/,
    origins: [origin('Khál', 'Khál', 'Erion')],
    starts: 'Ar Gha Khar Mra Rha Sha Hro Ur',
    ends: 'gan hur khan ran rash rau rok zar',
  },
  { pattern: /^kyr/, origins: [origin('Toroni', 'Toroni', 'Shulur')], ...HUMAN_NAMES },
  { pattern: /eszaki$/, origins: NORTH, ...HUMAN_NAMES },
  { pattern: /deli$/, origins: SOUTH, ...HUMAN_NAMES },
]
const DEFAULT_PEOPLE: People = { pattern: /./, origins: [...NORTH, ...SOUTH], ...HUMAN_NAMES }

const peopleOf = (race: string): People => PEOPLES.find(({ pattern }) => pattern.test(race)) ?? DEFAULT_PEOPLE

export const originOf = (random: SeededRandom, race: string): CharacterOrigin =>
  oneOf(random, 'origin', peopleOf(race).origins) ?? DESERT

export function randomName(random: SeededRandom, race: string): string {
  const { starts, ends, families = '' } = peopleOf(race)
  const part = (question: string, words: string): string => oneOf(random, question, words.split(' ')) ?? ''
  return `${part('name-start', starts)}${part('name-end', ends)} ${part('family', families)}`.trim()
}
