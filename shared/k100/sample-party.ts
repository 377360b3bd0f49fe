// A party with which the worked examples of 036, 038_01 and 076 can be replayed.
import { carrying, meleeArm, rangedArm, type Sample } from '../game/sample-party'

// prettier-ignore
export const SAMPLES: Sample[] = [
  {
    name: 'Tetves, a lövész', race: 'Ember', level: 4, attributes: [1, 2, 2, 3, 2, 1, 3, 2],
    skills: { Lövészet: 4, Közelharc: 4, Mászás: 7, Lopakodás: 4, Észlelés: 4, Zárnyitás: 6, Lopás: 5, Fájdalomtűrés: 4, 'Városi jártasság': 6,
      Akrobatika: 4, Hajítás: 4, 'Álcázás/Álruha': 5, Csapdaállítás: 5, Szerencsejáték: 4, Értékbecslés: 5, Befolyásolás: 3, Nyomozás: 3 },
    fortelyok: { Keresés: 1, Hazudozás: 1, Alkudozás: 1, 'Helyismeret: Erion': 1, 'Kultúrkör: pyarroni': 1,
      Zártörő: 1, Pók: 1, 'Biztos kezű mászó': 1, 'Titkos szervezeti kultúra: tolvajcéh': 1, 'Nyelvismeret: Közös': 1 },
    weapons: [rangedArm('Nyílpuska'), meleeArm('Tőr', 1)],
    rest: { cm: 16, hm: { te: 6, ve: 8 }, equipment: carrying(['Kötél, 20 m', 'medium'], ['Tolvajkulcsok', 'small']), money: { silver: 14, copper: 60 } },
    description: [
      'A könyv nyílpuskása: CÉ 11. Lőj vele 15 méterre egy lassan mozgó célra: VÉ 20, az esély 92%.',
      "The book's crossbowman, at CÉ 11. Shoot at a slow target 15 metres away: VÉ 20, a 92% chance.",
    ],
  },
  {
    name: 'Ilvana, az építész', race: 'Ember', level: 9, attributes: [1, 1, 2, 1, 4, 2, 3, 2],
    skills: { Kvantikum: 11, Kardvívás: 7, Lexikum: 7, Nyelvtanulás: 4, Értékbecslés: 10, Képzőművészet: 11, Etikett: 8, Észlelés: 6, Lopakodás: 3, 'Szakma: kőműves': 12,
      Művészetismeret: 11, Befolyásolás: 8, Emberismeret: 7, Hadászat: 7, 'Városi jártasság': 10, Nyomozás: 6, Összpontosítás: 6, Aurafejlesztés: 7, Lovaglás: 6, Mászás: 6, Fájdalomtűrés: 4 },
    fortelyok: { Építészet: 1, Írástudó: 1, Térképészet: 1, Szobrászat: 1, Pénzügyek: 1, 'Nyelvismeret: Közös': 2, 'Kultúrkör: pyarroni': 1,
      'Lénylovas: ló': 1, Festészet: 1, Logisztika: 1, Alkudozás: 1, 'Helyismeret: Pyarron': 1 },
    weapons: [meleeArm('Kard, rövid', 1)],
    rest: { hm: { te: 8, ve: 13 }, money: { gold: 6 } },
    description: [
      'A felvonó példája: Kvantikum + Emlékezet 18 ellen, Építészettel és Mechanikával. Egyedül nem dobhat, Fügével 50%.',
      'The lift: Kvantikum + Emlékezet against 18, calling Építészet and Mechanika. Alone she cannot roll; with Füge it is 50%.',
    ],
  },
  {
    name: 'Füge, a gépész', race: 'Gnóm', level: 8, attributes: [0, 1, 3, 2, 4, 3, 1, 1],
    skills: { Kvantikum: 10, Zárnyitás: 11, Csapdaállítás: 11, Lövészet: 8, Közelharc: 6, Alkímia: 9, Lopakodás: 7, Észlelés: 8, 'Szakma: lakatos': 10,
      Értékbecslés: 9, Lexikum: 6, 'Városi jártasság': 7, Mászás: 6, Szerencsejáték: 7, Akrobatika: 5 },
    fortelyok: { Mechanika: 1, Szabotőr: 1, Infralátás: 1, 'Gyors újratöltés': 1, Alkudozás: 1, 'Kultúrkör: gnóm': 1,
      Zártörő: 1, 'Közeli lövés': 1, Rejtjelfejtő: 1, 'Nyelvismeret: Közös': 1 },
    weapons: [rangedArm('Kézi nyílpuska', 1), meleeArm('Kés')],
    rest: { cm: 32, hm: { te: 4, ve: 8 }, equipment: carrying(['Szerszámosláda', 'medium']) },
    description: ['A felvonó példájában ő adja kölcsön a Mechanikát.', 'In the lift example he lends Mechanika.'],
  },
  {
    name: 'Johanius Krad', race: 'Ember', level: 6, attributes: [2, 2, 1, 1, 2, 2, 3, 3],
    skills: { Lexikum: 8, 'Tradíció: Papi (Domvik)': 6, Zúzás: 6, Orvoslás: 6, Emberismeret: 6, Befolyásolás: 5, Aurafejlesztés: 6, Fájdalomtűrés: 6, Nyelvtanulás: 4, Etikett: 6,
      'Lélek szféra': 6, 'Életerő szféra': 6, 'Ősi nyelv ismerete: kyr': 5, Észlelés: 4, Lovaglás: 6, Művészetismeret: 7, 'Városi jártasság': 6, Előadóművészet: 7, Vajákosság: 5 },
    fortelyok: { Írástudó: 1, Történelemismeret: 1, Szónoklás: 1, Pajzshasználat: 1, Vértviselet: 2, 'Nyelvismeret: Közös': 2, 'Kultúrkör: shadoni': 1,
      'Mágiamódszer: Áldás': 1, 'Mágiamódszer: Litánia/Rituálé': 1, 'Lénylovas: ló': 1, Éneklés: 1, Jogismeret: 1 },
    weapons: [meleeArm('Buzogány, egykezes', 1)],
    rest: { caster: { kegy: 2 }, hm: { te: 14, ve: 16 }, shield: { size: 'kis' }, armour: { structure: 'lanc', pieces: ['mellvert', 'sisak', 'felkar'] } },
    description: [
      'A címer példája: Lexikum + Emlékezet 12 ellen, Heraldika nélkül -3: 5-öst kell dobnia.',
      'The crest: Lexikum + Emlékezet against 12, at -3 for lacking Heraldika: he needs a 5.',
    ],
  },
  {
    name: 'Horgas Apó', race: 'Félelf', level: 6, attributes: [2, 3, 2, 3, 1, 1, 2, 2],
    skills: { Természetjárás: 7, Íjászat: 6, Kardvívás: 6, Mászás: 7, Lopakodás: 6, Észlelés: 6, Összpontosítás: 4, Vajákosság: 6, Idomítás: 5,
      Csapdaállítás: 8, Akrobatika: 5, Fájdalomtűrés: 6, Közelharc: 4, Lovaglás: 6, 'Szakma: íjkészítő': 7 },
    fortelyok: { Nyomolvasás: 2, 'Tájtípus: erdős': 1, 'Képzett célzás': 1, 'Fejlett látás': 1, Keresés: 1, 'Kultúrkör: erv': 1,
      'Gyors lövés': 1, Kitartás: 1, 'Éber alvó': 1, 'Lénylovas: ló': 1, 'Nyelvismeret: Közös': 1 },
    weapons: [{ ...rangedArm('Hosszú íj', 1), builtForEro: 2 }, meleeArm('Kard, hosszú')],
    rest: { cm: 24, hm: { te: 11, ve: 13 }, armour: { structure: 'bor' }, equipment: carrying(['Tegez, 20 vessző', 'medium'], ['Takaró', 'small']) },
    description: [
      'Az orknyomok példája: Természetjárás + Érzékenység 12, majd 9 ellen, Nyomolvasással és erdős Tájtípussal. Dobás nélkül megvan.',
      'The orc tracks: Természetjárás + Érzékenység against 12 and then 9, calling Nyomolvasás and Tájtípus: erdős. Sure without a roll.',
    ],
  },
]
