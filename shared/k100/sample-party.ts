// A party with which the worked examples of 036, 038_01 and 076 can be replayed.
import type { Language } from '../core/text'
import { say, type Phrase } from '../wording/phrase'
import { ATTRIBUTES } from './attributes'
import type { Character } from './character/schema'
import { readCharacterFile } from './file/character-file'
import { CHARACTER_FORMAT, FORMAT_VERSION } from './file/envelope'

type Levels = Record<string, number>

interface Sample {
  name: string
  race: string
  level: number
  /** Erő, Edzettség, Ügyesség, Gyorsaság, Intelligencia, Emlékezet, Önuralom, Érzékenység */
  attributes: number[]
  skills: Levels
  fortelyok: Levels
  weapons: object[]
  rest?: object
  description: Phrase
}

const melee = (name: string, mesterfegyver = 0): object => ({ name, kind: 'melee', mesterfegyver })
const ranged = (name: string, mesterfegyver = 0): object => ({ name, kind: 'ranged', mesterfegyver })
const carrying = (...items: [string, string][]): object[] => items.map(([name, size]) => ({ name, size }))

// prettier-ignore
const SAMPLES: Sample[] = [
  {
    name: 'Tetves, a lövész', race: 'Ember', level: 4, attributes: [0, 2, 2, 2, 0, 0, 3, 2],
    skills: { Lövészet: 4, Közelharc: 4, Mászás: 7, Lopakodás: 4, Észlelés: 4, Zárnyitás: 6, Lopás: 5, Fájdalomtűrés: 4, 'Városi jártasság': 6 },
    fortelyok: { Keresés: 1, Hazudozás: 1, Alkudozás: 1, 'Helyismeret: Erion': 1, 'Kultúrkör: pyarroni': 1 },
    weapons: [ranged('Nyílpuska'), melee('Tőr', 1)],
    rest: { cm: 16, hm: { te: 6, ve: 8 }, equipment: carrying(['Kötél, 20 m', 'medium'], ['Tolvajkulcsok', 'small']), money: { silver: 14, copper: 60 } },
    description: [
      'A könyv nyílpuskása: CÉ 11. Lőj vele 15 méterre egy lassan mozgó célra: VÉ 20, az esély 92%.',
      "The book's crossbowman, at CÉ 11. Shoot at a slow target 15 metres away: VÉ 20, a 92% chance.",
    ],
  },
  {
    name: 'Ilvana, az építész', race: 'Ember', level: 9, attributes: [0, 1, 1, 0, 4, 2, 2, 2],
    skills: { Kvantikum: 11, Kardvívás: 5, Lexikum: 7, Nyelvtanulás: 4, Értékbecslés: 8, Képzőművészet: 8, Etikett: 6, Észlelés: 6, Lopakodás: 3, 'Szakma: kőműves': 10 },
    fortelyok: { Építészet: 1, Írástudó: 1, Térképészet: 1, Szobrászat: 1, Pénzügyek: 1, 'Nyelvismeret: Közös': 2, 'Kultúrkör: pyarroni': 1 },
    weapons: [melee('Kard, rövid')],
    rest: { hm: { te: 5, ve: 10 }, money: { gold: 6 } },
    description: [
      'A felvonó példája: Kvantikum + Emlékezet 18 ellen, Építészettel és Mechanikával. Egyedül nem dobhat, Fügével 50%.',
      'The lift: Kvantikum + Emlékezet against 18, calling Építészet and Mechanika. Alone she cannot roll; with Füge it is 50%.',
    ],
  },
  {
    name: 'Füge, a gépész', race: 'Gnóm', level: 8, attributes: [-1, 1, 3, 2, 3, 3, 1, 1],
    skills: { Kvantikum: 10, Zárnyitás: 8, Csapdaállítás: 9, Lövészet: 6, Közelharc: 3, Alkímia: 6, Lopakodás: 4, Észlelés: 6, 'Szakma: lakatos': 10 },
    fortelyok: { Mechanika: 1, Szabotőr: 1, Infralátás: 1, 'Gyors újratöltés': 1, Alkudozás: 1, 'Kultúrkör: gnóm': 1 },
    weapons: [ranged('Kézi nyílpuska', 1), melee('Kés')],
    rest: { cm: 24, hm: { te: 4, ve: 8 }, equipment: carrying(['Szerszámosláda', 'medium']) },
    description: ['A felvonó példájában ő adja kölcsön a Mechanikát.', 'In the lift example he lends Mechanika.'],
  },
  {
    name: 'Johanius Krad', race: 'Ember', level: 6, attributes: [2, 2, 1, 0, 2, 2, 2, 2],
    skills: { Lexikum: 8, 'Tradíció: Papi': 6, Zúzás: 6, Orvoslás: 6, Emberismeret: 6, Befolyásolás: 5, Aurafejlesztés: 5, Fájdalomtűrés: 4, Nyelvtanulás: 4, Etikett: 6 },
    fortelyok: { Írástudó: 1, Történelemismeret: 1, Szónoklás: 1, Pajzshasználat: 1, Vértviselet: 2, 'Nyelvismeret: Közös': 2, 'Kultúrkör: shadoni': 1 },
    weapons: [melee('Buzogány, egykezes', 1)],
    rest: { hm: { te: 14, ve: 16 }, shield: { size: 'kis' }, armour: { structure: 'lanc', pieces: ['mellvert', 'sisak', 'felkar'] } },
    description: [
      'A címer példája: Lexikum + Emlékezet 12 ellen, Heraldika nélkül -3: 5-öst kell dobnia.',
      'The crest: Lexikum + Emlékezet against 12, at -3 for lacking Heraldika: he needs a 5.',
    ],
  },
  {
    name: 'Horgas Apó', race: 'Félelf', level: 6, attributes: [2, 2, 2, 2, 0, 0, 2, 2],
    skills: { Természetjárás: 7, Íjászat: 6, Kardvívás: 5, Mászás: 7, Lopakodás: 6, Észlelés: 6, Összpontosítás: 4, Vajákosság: 6, Idomítás: 5 },
    fortelyok: { Nyomolvasás: 2, 'Tájtípus: erdős': 1, 'Képzett célzás': 1, 'Fejlett látás': 1, Keresés: 1, 'Kultúrkör: erv': 1 },
    weapons: [{ ...ranged('Hosszú íj', 1), builtForEro: 2 }, melee('Kard, hosszú')],
    rest: { cm: 24, hm: { te: 8, ve: 10 }, armour: { structure: 'bor' }, equipment: carrying(['Tegez, 20 vessző', 'medium'], ['Takaró', 'small']) },
    description: [
      'Az orknyomok példája: Természetjárás + Érzékenység 12, majd 9 ellen, Nyomolvasással és erdős Tájtípussal. Dobás nélkül megvan.',
      'The orc tracks: Természetjárás + Érzékenység against 12 and then 9, calling Nyomolvasás and Tájtípus: erdős. Sure without a roll.',
    ],
  },
]

export const SAMPLE_CAMPAIGN_NAME: Phrase = ['Mintacsapat', 'Sample party']

export function sampleParty(language: Language, newId: () => string): Character[] {
  return SAMPLES.map(({ attributes, skills, fortelyok, weapons, rest, description, ...identity }) => {
    const file = {
      format: CHARACTER_FORMAT,
      version: FORMAT_VERSION,
      ...identity,
      ...rest,
      attributes: Object.fromEntries(ATTRIBUTES.map((id, index) => [id, attributes[index]])),
      skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
      fortelyok: Object.entries(fortelyok).map(([name, fok]) => ({ name, fok })),
      weapons: [...weapons, melee('Puszta kéz')],
      description: say(description, language),
    }
    return readCharacterFile(file, newId).character
  })
}
