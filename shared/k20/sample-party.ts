// A party with which the worked examples of 030_06, 030_08_01, 063_04, 065_04_04, 069 and 079_01 can be replayed.
import { carrying, meleeArm, rangedArm, type Sample } from '../game/sample-party'

const hatterek = (...names: string[]): object[] => names.map((name) => ({ name }))
const FULL_SUIT = ['mellvert', 'sisak', 'felkar', 'alkar', 'comb', 'labszar']

// prettier-ignore
export const SAMPLES: Sample[] = [
  {
    name: 'Tetves, a tolvaj', race: 'Ember (Déli)', level: 5, attributes: [1, 1, 2, 3, 2, 2, 3, 2],
    skills: { Lövészet: 5, Közelharc: 5, Hajítás: 4, 'Lopakodás/Rejtőzés': 5, Észlelés: 5, Akrobatika: 5, Befolyásolás: 4, Fájdalomtűrés: 4,
      Mászás: 5, Zárnyitás: 8, Lopás: 8, 'Városi jártasság': 7, 'Álcázás/Álruha': 6, Csapdaállítás: 6, Szerencsejáték: 6, Értékbecslés: 6, Nyelvtanulás: 4 },
    fortelyok: { 'Nyelvismeret: Aszisz': 1, 'Nyelvismeret: Közös (pyarroni)': 1, 'Nyelvismeret: Köztoroni': 1, 'Kultúrkör: Aszisz': 1, 'Kultúrkör: Pyar': 1, 'Helyismeret: Erion': 1,
      Alkudozás: 1, Bűvészet: 1, 'Titkos szervezet: tolvajcéh': 1, Zsonglőrködés: 1, 'Kézműves: Lakatos': 1, 'Keresés/rejtés': 1, Hazudozás: 1, Zártörő: 1, Mesterlövész: 1 },
    weapons: [rangedArm('Nyílpuska'), meleeArm('Tőr', 1)],
    rest: { cm: 5, hm: { te: 2, ve: 4 }, hatterek: hatterek('Árva', 'Városlakó', 'Kapzsi', 'Vékony'),
      armour: { name: 'Lopott bronzvért', structure: 'lemez', metal: 'bronz', quality: -3, workmanship: 'pocsek', pieces: FULL_SUIT, worn: false },
      equipment: carrying(['Kötél, 20 m', 'medium'], ['Tolvajkulcsok', 'small'], ['Nyílvesszők', 'small']), money: { silver: 14, copper: 60 } },
    description: [
      'Mássz vele 15 ellen Ügyességgel és 2-es Vállalással (50%, a kritikus hiba esélye 1/3), vagy lőj 20 méterre egy lassan mozgó célra (CÉ 0, VÉ 8: 65%). Ha felveszi a lopott bronzvértet, az SFÉ-je 12, az MGT-je 26.',
      'Climb against 15 with Ügyesség and a Vállalás of 2 (50%, with a 1 in 3 mishap), or shoot at a slow target 20 metres away (CÉ 0, VÉ 8: 65%). If he puts on the stolen bronze plate, it gives SFÉ 12 and MGT 26.',
    ],
  },
  {
    name: 'Johanius Krad', race: 'Ember (Déli)', level: 6, attributes: [2, 1, 0, 1, 2, 2, 3, 4],
    skills: { 'Tradíció: Szakrális (Domvik)': 6, 'Életerő szféra': 6, 'Lélek szféra': 5, 'Ősi nyelv ismerete: Kyr': 5, Rombolás: 6, Közelharc: 3, Orvoslás: 6, Emberismeret: 6, Befolyásolás: 6, Észlelés: 5, Fájdalomtűrés: 4,
      Lexikum: 8, Nyelvtanulás: 5, Etikett: 8, Művészetismeret: 8, Előadóművészet: 6, Vajákosság: 6, Lovaglás: 5, 'Városi jártasság': 6 },
    fortelyok: { 'Nyelvismeret: Shadoni/Gorviki': 2, 'Nyelvismeret: Közös (pyarroni)': 2, 'Nyelvismeret: Erv': 1, 'Nyelvismeret: Toroni': 1, 'Kultúrkör: Pyar': 1, 'Kultúrkör: Shadoni': 1, 'Helyismeret: Pyarron': 1,
      Szónoklás: 1, Éneklés: 1, Jogismeret: 1, Kalligráfia: 1, Szertartás: 1, 'Hátas: ló': 1, Történelemismeret: 2, Élettan: 1, Pajzshasználat: 1, 'Mágia metódus: Áldás': 2, 'Mágia metódus: Litánia/Rituálé': 2 },
    weapons: [meleeArm('Buzogány, egykezes', 1)],
    rest: { caster: { kegy: 2 }, hm: { te: 4, ve: 5 }, hatterek: hatterek('Polgár', 'Rend', 'Tudálékos'), shield: { size: 'kis' },
      armour: { structure: 'lanc', pieces: ['mellvert', 'felkar', 'alkar', 'comb'] },
      equipment: carrying(['Útinapló és írószerek', 'small'], ['Szent szimbólum', 'small'], ['Felcsertáska', 'medium']), money: { gold: 2, silver: 30 } },
    description: [
      'A címer példája: Lexikum + Emlékezet 12 ellen, Heraldika híján Hátrány -2-vel: 72,9%. Domvik papjaként az Aurája 18, és 6-os Kisszférával gyógyít; a sodronyingének SFÉ-je 10, MGT-je 9.',
      'The coat of arms: Lexikum + Emlékezet against 12, at Hátrány -2 for lacking Heraldika: 72.9%. As a priest of Domvik he has Aura 18 and heals at Kisszféra 6; his mail gives SFÉ 10 and MGT 9.',
    ],
  },
  {
    name: 'Horgas Apó', race: 'Kevert fajú', level: 6, attributes: [2, 3, 2, 3, 1, 1, 3, 1],
    skills: { Íjászat: 6, Kardvívás: 6, Közelharc: 4, 'Lopakodás/Rejtőzés': 6, Észlelés: 6, Akrobatika: 6, Fájdalomtűrés: 6, Orvoslás: 4,
      Természetjárás: 6, Mászás: 7, Vajákosság: 8, Csapdaállítás: 8, Kézművesség: 6, Lovaglás: 5, Nyelvtanulás: 4 },
    fortelyok: { 'Nyelvismeret: Erv': 1, 'Nyelvismeret: Közös (pyarroni)': 1, 'Nyelvismeret: Elf': 1, 'Nyelvismeret: Ork': 1, 'Kultúrkör: Erv': 1, 'Kultúrkör: Elf': 1, 'Helyismeret: Gianag': 1,
      'Tájtípus: erdős': 1, 'Tájtípus: mocsaras': 1, 'Tájtípus: magaslati': 1, 'Hátas: ló': 1, 'Kézműves: Szűcs': 1, 'Háziállatok idomítása': 1,
      'Nyomolvasás/eltűntetés': 2, 'Keresés/rejtés': 1, 'Emberentúli látás': 1, 'Éber alvó': 1, Kitartás: 1, 'Baráti állatok': 1, 'Gyors lövés': 1, 'Kitartott célzás fejlesztése': 1 },
    weapons: [{ ...rangedArm('Rövid íj', 1), builtForEro: 2 }, meleeArm('Kard, rövid', 1)],
    rest: { cm: 6, hm: { te: 4, ve: 6 }, hatterek: hatterek('Erdőlakó', 'Hallgatag', 'Sebhelyes'), armour: { structure: 'bor' },
      equipment: carrying(['Tegez, 20 vessző', 'medium'], ['Takaró', 'small'], ['Tűzszerszám', 'small']), money: { silver: 6, copper: 40 } },
    description: [
      'Az orknyomok példája: Természetjárás + Érzékenység 12, majd 9 ellen, Nyomolvasással és erdős Tájtípussal, vagyis Előny +1-gyel: 83%. A hosszú mászás (Ügyességgel 15, 12 és 12 ellen) neki 32%.',
      'The orc tracks: Természetjárás + Érzékenység against 12 and then 9, calling Nyomolvasás and Tájtípus: erdős for Előny +1: 83%. The long climb (with Ügyesség against 15, 12 and 12) is 32% for him.',
    ],
  },
  {
    name: 'Ilvana, a bajvívó', race: 'Ember (Északi)', level: 5, attributes: [2, 2, 3, 3, 2, 1, 1, 2],
    skills: { Kardvívás: 5, Közelharc: 5, Lándzsavívás: 3, Akrobatika: 5, Fájdalomtűrés: 4, Észlelés: 5, Befolyásolás: 5, Emberismeret: 5,
      Etikett: 8, Lovaglás: 6, Szerencsejáték: 7, Előadóművészet: 6, 'Városi jártasság': 6, Mászás: 4, Nyelvtanulás: 4 },
    fortelyok: { 'Nyelvismeret: Erv': 2, 'Nyelvismeret: Közös (pyarroni)': 2, 'Kultúrkör: Erv': 1, 'Kultúrkör: Pyar': 1, 'Helyismeret: Erigow': 1,
      Tánc: 1, Heraldika: 1, 'Hátas: ló': 1, Alkudozás: 1, Színjátszás: 1, Csábítás: 1, Hazudozás: 1, 'Gyors kezdeményezés': 2, Fegyverrántás: 1, Kaszabolás: 1 },
    weapons: [meleeArm('Kard, hosszú', 1), meleeArm('Tőr')],
    rest: { hm: { te: 9, ve: 8 }, hatterek: hatterek('Polgár', 'Nagyképű', 'Divatos'),
      equipment: carrying(['Báli ruha', 'medium'], ['Fenőkő', 'small'], ['Kártyapakli', 'small']), money: { gold: 1, silver: 25 } },
    description: [
      'A több támadás példája: a Harckerete 8, a hosszú kard Sebessége 7, így kétszer támad, de a TÉ-je 34 helyett 31. Adj rá bőrvértet, és elvész a második támadás.',
      'Several attacks: her Harckeret is 8 and the long sword has Sebesség 7, so she attacks twice, at TÉ 31 instead of 34. Put her in leather and the second attack is gone.',
    ],
  },
  {
    name: 'Lord Gustav', race: 'Ember (Déli)', level: 6, attributes: [3, 3, 2, 2, 1, 1, 3, 1],
    skills: { Kardvívás: 6, Lándzsavívás: 6, Közelharc: 4, Alakzatharc: 4, Fájdalomtűrés: 6, Hadászat: 6, Befolyásolás: 6, Észlelés: 4,
      Lovaglás: 9, Etikett: 8, Lexikum: 6, Természetjárás: 5, Értékbecslés: 5, Szerencsejáték: 5, Nyelvtanulás: 4 },
    fortelyok: { 'Nyelvismeret: Shadoni/Gorviki': 2, 'Nyelvismeret: Közös (pyarroni)': 2, 'Kultúrkör: Shadoni': 1, 'Kultúrkör: Pyar': 1, 'Helyismeret: Shadon': 1,
      'Hátas: ló': 1, Heraldika: 1, Stratégia: 1, Hadtáp: 1, Szónoklás: 1, 'Tájtípus: puszta': 1, Merevvértviselet: 3, Pajzshasználat: 2, 'Lovas harc': 1, 'Vezető: Lovaskapitány': 1 },
    weapons: [meleeArm('Kard, lovag', 1), meleeArm('Kopja, harci')],
    rest: { hm: { te: 11, ve: 11 }, hatterek: hatterek('Nemes', 'Lovag', 'Vezéralkat'), shield: { size: 'kozepes' },
      armour: { structure: 'lemez', workmanship: 'mestermunka', pieces: FULL_SUIT },
      equipment: carrying(['Címeres köpeny', 'small'], ['Pecsétgyűrű', 'small'], ['Nyeregtáska', 'medium']), money: { gold: 12 } },
    description: [
      'A páncél példája: a teljes, mestermunka lemezvértjének MGT-je 12, de a Merevvértviselet miatt a TÉ-je nem bánja. Ha Ilvanával együtt dob csoportos fizikai Lovaglást (Önuralommal 15 ellen), Lovaskapitányként 30%-ról 50%-ra javítja az esélyt.',
      'The armour example: his full masterwork plate has MGT 12, but Merevvértviselet keeps it off his TÉ. In a physical group check of Lovaglás with Ilvana (with Önuralom against 15), his Lovaskapitány lifts the chance from 30% to 50%.',
    ],
  },
  {
    name: 'Mortel, a fejvadász', race: 'Ember (Északi)', level: 9, attributes: [1, 2, 4, 3, 2, 1, 2, 1],
    skills: { Kardvívás: 9, Közelharc: 9, Hajítás: 6, 'Lopakodás/Rejtőzés': 9, Akrobatika: 7, Észlelés: 7, Fájdalomtűrés: 6, Méregkeverés: 5, Nyomozás: 5,
      Mászás: 9, 'Álcázás/Álruha': 8, 'Városi jártasság': 8, Zárnyitás: 7, Csapdaállítás: 6, Etikett: 6, Lovaglás: 5, Nyelvtanulás: 5 },
    fortelyok: { 'Nyelvismeret: Toroni': 2, 'Nyelvismeret: Közös (pyarroni)': 1, 'Nyelvismeret: Aszisz': 1, 'Nyelvismeret: Erv': 1, 'Kultúrkör: Toroni': 1, 'Kultúrkör: Aszisz': 1, 'Helyismeret: Shulur': 1, 'Helyismeret: Erion': 1,
      'Titkos szervezet: fejvadászklán': 1, 'Harci iskola: fejvadászklán': 1, Kihallgatás: 1, Rejtjelfejtő: 1, Térképészet: 1, Szertartás: 1, 'Hátas: ló': 1, 'Tájtípus: erdős': 1, 'Tájtípus: magaslati': 1,
      'Kétkezes harc': 3, 'Vezető: Fejvadász strategis': 2, Orgyilkos: 2, 'Suhanó árnyék': 1, Pók: 1 },
    weapons: [{ ...meleeArm('Kard, szablya', 2), hand: 'main' }, { ...meleeArm('Tőr', 1), hand: 'off' }, rangedArm('Hajítótőr')],
    rest: { cm: 6, hm: { te: 11, ve: 12 }, hatterek: hatterek('Fejvadász', 'Precíz', 'Gyanakvó'),
      equipment: carrying(['Kampós kötél', 'medium'], ['Sötét csuklya', 'small'], ['Méregfiolák', 'small']), money: { gold: 4, silver: 10 } },
    description: [
      'A szablya és a tőr példája: a Kétkezes harc 3. foka +4, a pengék -2, így a Harckerete 12 helyett 14, ami 3 támadás. Ha Tetvessel és Horgas Apóval lopakodik csoportban (Ügyességgel 15 ellen), Tetves dob, de Mortel vezetőként +4-et ad neki: 70%.',
      'Sabre and dagger: fok 3 of Kétkezes harc gives +4 and the blades -2, so his Harckeret is 14 instead of 12, for 3 attacks. Sneaking as a group with Tetves and Horgas Apó (with Ügyesség against 15), Tetves rolls, with the +4 that Mortel gives as leader: 70%.',
    ],
  },
]
