// The books have no archetypes: these are the app's own. An id that an edition lacks is passed over in it.
import { say, type Phrase } from '../../core/phrase'
import type { Language } from '../../core/text'
import type { Archetype } from './archetype'

// prettier-ignore
const ITEMS = {
  lantern: [['Lámpás', 'Lantern'], 'small'], whistle: [['Jelzősíp', 'Whistle'], 'small'], shackles: [['Bilincs', 'Shackles'], 'small'],
  blanket: [['Takaró', 'Blanket'], 'small'], waterskin: [['Kulacs', 'Waterskin'], 'small'], whetstone: [['Fenőkő', 'Whetstone'], 'small'],
  cloak: [['Címeres köpeny', 'Cloak with a crest'], 'small'], signet: [['Pecsétgyűrű', 'Signet ring'], 'small'], hood: [['Sötét csuklya', 'Dark hood'], 'small'],
  rope: [['Kötél, 10 m', 'Rope, 10 m'], 'medium'], quiver: [['Tegez, 20 vessző', 'Quiver of 20'], 'medium'], string: [['Tartalék ideg', 'Spare bowstring'], 'small'],
  tinder: [['Tűzszerszám', 'Tinderbox'], 'small'], snares: [['Hurokcsapdák', 'Snares'], 'small'], picks: [['Tolvajkulcsok', 'Lockpicks'], 'small'],
  poison: [['Méregfiola', 'Vial of poison'], 'small'], symbol: [['Szent szimbólum', 'Holy symbol'], 'small'], bandages: [['Kötszer', 'Bandages'], 'small'],
  book: [['Jegyzetkönyv', 'Notebook'], 'small'], ink: [['Toll és tinta', 'Quill and ink'], 'small'], chalk: [['Kréta és gyertyák', 'Chalk and candles'], 'small'],
  scales: [['Kézi mérleg', 'Hand scales'], 'small'], keys: [['Kulcscsomó', 'Ring of keys'], 'small'], apron: [['Kötény', 'Apron'], 'small'],
  bundle: [['Tarisznya, kenyérrel', 'Satchel with bread'], 'small'], dice: [['Dobókockák', 'Dice'], 'small'],
  // It carries itself, so it is no load.
  horse: [['Harci ló, nyereggel', 'Warhorse with saddle'], 'small'],
} as const

interface Suggestion extends Partial<Omit<Archetype, 'name' | 'description' | 'skills' | 'equipment'>> {
  id: string
  name: Phrase
  description: Phrase
  skills: Record<string, number>
  items: (keyof typeof ITEMS)[]
}

const HORSE = 'hatas|lenylovas:ló'
const ARMOUR = 'vertviselet'
const RIGID_ARMOUR = 'vertviselet|merevvertviselet'
const SEARCH = 'kereses|kereses-rejtes'
const TRACKING = 'nyomolvasas|nyomolvasas-eltuntetes'
const AIMING = 'kepzett-celzas|kitartott-celzas-fejlesztese'
const MOVING_TARGET = 'mozgo-cel-mestere|mozgo-cel-konnyitese-fegyveres'
const REFLEX_SHOT = 'loves-reflexbol|loves-reflexbol-fejlesztese'
const SECRET_SOCIETY = 'titkos-szervezeti-kultura|titkos-szervezet'
const SUPPLIES = 'logisztika|hadtap'
const STEALTH = 'lopakodas-rejtozes'
const TOWN = 'varosi-jartassag'
const FAITHS = ['Arel', 'Domvik', 'Dreina', 'Krad', 'Kyel', 'Darton', 'Adron']
  .map((god) => `Szakrális (${god})`)
  .join('|')
const QUICK = 'gyors-kezdemenyezes'

// prettier-ignore
const SUGGESTIONS: Suggestion[] = [
  {
    id: 'guard', name: ['Őr', 'Guard'],
    description: ['Kaput őriz, utcát jár. Éber, és addig tartja a frontot, amíg megjön az erősítés.', 'Keeps a gate or walks a beat. Alert, and holds the line until help comes.'],
    attributes: ['ero', 'edzettseg', 'ugyesseg', 'gyorsasag', 'erzekenyseg', 'onuralom'], hm: 1,
    skills: { eszleles: 0.9, [TOWN]: 0.7, fajdalomtures: 0.6, emberismeret: 0.6, nyomozas: 0.5, befolyasolas: 0.4, alakzatharc: 0.4, osszpontositas: 0.2 },
    fortelyok: [ARMOUR, QUICK, SEARCH, 'kihallgatas', 'jogismeret', 'megfelemlites', 'harckeret-noveles', 'eber-alvo', 'testor', 'fegyverrantas', 'harcos-elme', 'elpusztithatatlan', 'heraldika', 'futas'],
    melee: ['alabard|alabard-s-v|landzsa|landzsa-keskeny-hegyu|kard-hosszu', 'bot-furkos|tor'], armour: { structure: 'bor', pieces: ['mellvert', 'sisak'] },
    hatterek: ['varoslako', 'gyanakvo|megbizhato|cinikus'], items: ['lantern', 'whistle', 'shackles'], silver: 2,
  },
  {
    id: 'soldier', name: ['Katona', 'Soldier'],
    description: ['Kard, pajzs, sodronying. Az első sorban áll, és sokat kibír.', 'Sword, shield and mail. Stands in the front rank and takes a beating.'],
    attributes: ['ero', 'ugyesseg', 'edzettseg', 'gyorsasag', 'onuralom'], hm: 1,
    skills: { fajdalomtures: 0.8, alakzatharc: 0.6, eszleles: 0.6, termeszetjaras: 0.6, landzsavivas: 0.5, hadaszat: 0.4, maszas: 0.5, osszpontositas: 0.2 },
    fortelyok: ['pajzshasznalat', ARMOUR, QUICK, SUPPLIES, 'kitartas', 'harckeret-noveles', 'elpusztithatatlan', 'tamadas-erobol|alakzat-tamado', 'kaszabolas', 'harcos-elme', 'strategia', 'tajtipus-erdos', 'elsopro-roham'],
    melee: ['kard-hosszu|kard-szablya|csatabard-egykezes|buzogany-egykezes', 'tor'], armour: { structure: 'lanc', pieces: ['mellvert', 'sisak'] }, shield: 'kozepes',
    hatterek: ['jobbagy|varoslako', 'sebhelyes|megbizhato|hallgatag'], items: ['blanket', 'waterskin', 'whetstone'], silver: 3,
  },
  {
    id: 'knight', name: ['Lovag', 'Knight'],
    description: ['Nehéz vértben, lóháton a legjobb, és az udvarban sem vall szégyent.', 'At his best in heavy armour and on horseback, and no disgrace at court.'],
    attributes: ['ero', 'edzettseg', 'ugyesseg', 'onuralom', 'gyorsasag', 'erzekenyseg'], hm: 1,
    skills: { lovaglas: 0.9, etikett: 0.7, fajdalomtures: 0.7, landzsavivas: 0.6, hadaszat: 0.6, befolyasolas: 0.5, eszleles: 0.4, lexikum: 0.3 },
    fortelyok: [HORSE, RIGID_ARMOUR, 'pajzshasznalat', 'heraldika', 'lovas-harc', 'irastudo', 'strategia', 'harckeret-noveles', 'elpusztithatatlan', 'taktika-nehezlovas|vezeto-lovaskapitany', 'tanc', 'szonoklas', 'kaszabolas', QUICK],
    melee: ['kard-lovag|kard-hosszu', 'kopja-harci|landzsa', 'tor'], armour: { structure: 'lemez', pieces: ['mellvert', 'sisak'] }, shield: 'kozepes',
    hatterek: ['nemes', 'lovag', 'idealista|vezeralkat|tiszteletremelto'], items: ['horse', 'cloak', 'signet', 'whetstone'], silver: 40,
  },
  {
    id: 'bandit', name: ['Útonálló', 'Bandit'],
    description: ['Lesből támad, nagyot üt, és ha baj van, eltűnik az erdőben.', 'Strikes from ambush, hits hard, and melts into the woods when it goes wrong.'],
    attributes: ['ero', 'gyorsasag', 'ugyesseg', 'edzettseg', 'erzekenyseg'], hm: 0.9, cm: 0.3,
    skills: { [STEALTH]: 0.8, termeszetjaras: 0.8, eszleles: 0.6, csapdaallitas: 0.6, fajdalomtures: 0.5, ertekbecsles: 0.4, befolyasolas: 0.4, szerencsejatek: 0.4 },
    fortelyok: ['tajtipus-erdos', QUICK, 'megfelemlites', 'taktika-utonallas-rajtautes', 'fegyverrantas', 'hazudozas', 'harckeret-noveles', 'futas', 'elsopro-roham', 'kaszabolas', SEARCH, 'eber-alvo', HORSE],
    melee: ['csatabard-egykezes|kard-szablya|buzogany-egykezes|kard-rovid', 'kes'], ranged: ['rovid-ij'], armour: { structure: 'fegyverkabat|bor', pieces: ['mellvert'] },
    hatterek: ['erdolako|jobbagy|arva', 'alattomos|sebhelyes|meggondolatlan'], items: ['quiver', 'hood', 'dice'], silver: 2,
  },
  {
    id: 'archer', name: ['Íjász', 'Archer'],
    description: ['Messziről dönti el a harcot; közelről jobb, ha van előtte valaki.', 'Settles a fight from afar; up close, better with someone in front.'],
    attributes: ['onuralom', 'ugyesseg', 'gyorsasag', 'ero', 'erzekenyseg', 'edzettseg'], hm: 0.5, cm: 1,
    skills: { eszleles: 0.9, [STEALTH]: 0.6, termeszetjaras: 0.6, maszas: 0.6, osszpontositas: 0.5, akrobatika: 0.4, 'szakma|kezmuvesseg:íjkészítő': 0.5, fajdalomtures: 0.3 },
    fortelyok: [QUICK, 'gyors-loves', AIMING, MOVING_TARGET, 'tavoli-loves', REFLEX_SHOT, 'taktika-ijasz|vezeto-ijaszparancsnok', 'kozeli-loves', 'loves-futas-kozben', 'tajtipus-erdos', 'futas', 'fegyverrantas'],
    melee: ['kard-rovid|balta'], ranged: ['hosszu-ij|visszacsapo-ij|rovid-ij'], armour: { structure: 'fegyverkabat', pieces: ['mellvert'] },
    hatterek: ['jobbagy|erdolako', 'preciz|megfontolt|nagykepu'], items: ['quiver', 'string', 'waterskin'], silver: 3,
  },
  {
    id: 'hunter', name: ['Vadász', 'Hunter'],
    description: ['Nyomot olvas, csapdát állít, és átvezeti a csapatot a vadonon.', 'Reads tracks, sets snares and leads the party through the wild.'],
    attributes: ['erzekenyseg', 'onuralom', 'ugyesseg', 'edzettseg', 'gyorsasag', 'ero'], hm: 0.5, cm: 0.8,
    skills: { termeszetjaras: 1, eszleles: 0.9, [STEALTH]: 0.9, csapdaallitas: 0.8, vajakossag: 0.5, maszas: 0.5, idomitas: 0.5, osszpontositas: 0.3, fajdalomtures: 0.3 },
    fortelyok: ['tajtipus-erdos', TRACKING, 'tajtipus-magaslati', 'eber-alvo', AIMING, 'haziallatok-idomitasa', 'kitartas', MOVING_TARGET, 'kezmuves-szucs', 'barati-allatok', 'gyors-loves', 'hangutanzas', 'uszas', 'tajtipus-mocsaras', 'terkepeszet'],
    melee: ['landzsa-szeles-hegyu|balta', 'kes'], ranged: ['rovid-ij|hosszu-ij'], armour: { structure: 'poszto', pieces: ['mellvert'] },
    hatterek: ['erdolako', 'hallgatag|szereny|mokany'], items: ['quiver', 'snares', 'tinder', 'blanket'], silver: 2,
  },
  {
    id: 'thief', name: ['Tolvaj', 'Thief'],
    description: ['Bejut, ahová nem hívták, és kihozza, amiért ment. A nyílt harcot kerüli.', 'Gets in uninvited and out with the goods. Avoids a fair fight.'],
    attributes: ['ugyesseg', 'gyorsasag', 'erzekenyseg', 'onuralom', 'intelligencia'], hm: 0.55, cm: 0.3,
    skills: { [STEALTH]: 1, zarnyitas: 1, lopas: 0.9, eszleles: 0.8, maszas: 0.8, [TOWN]: 0.7, akrobatika: 0.6, ertekbecsles: 0.6, csapdaallitas: 0.5, 'alcazas-alruha': 0.4, emberismeret: 0.4 },
    fortelyok: [`${SECRET_SOCIETY}:tolvajcéh`, SEARCH, 'hazudozas', 'alkudozas', 'zartoro', 'pok', QUICK, 'suhano-arnyek', 'biztos-kezu-maszo', 'kotelekbol-szabadulas', 'sprint', 'mechanika', 'rejtjelfejto', 'buveszet|zsonglorkodes'],
    melee: ['tor|kard-rovid'], ranged: ['hajitotor'],
    hatterek: ['varoslako|arva', 'vekony|cinikus|gyujtogeto'], items: ['picks', 'rope', 'hood'], silver: 4,
  },
  {
    id: 'assassin', name: ['Orgyilkos', 'Assassin'],
    description: ['Álruha, méreg és egyetlen jól időzített szúrás.', 'A disguise, a poison and one well-timed thrust.'],
    attributes: ['ugyesseg', 'gyorsasag', 'onuralom', 'ero', 'erzekenyseg', 'intelligencia'], hm: 0.9, cm: 0.3,
    skills: { [STEALTH]: 1, meregkeveres: 0.6, 'alcazas-alruha': 0.8, maszas: 0.7, akrobatika: 0.6, eszleles: 0.6, [TOWN]: 0.6, zarnyitas: 0.5, osszpontositas: 0.3, alkimia: 0.3 },
    fortelyok: [`${SECRET_SOCIETY}:orgyilkosklán`, QUICK, 'orgyilkos', 'fegyverrantas', 'elettan', 'harci-anatomia', 'suhano-arnyek', 'szinjatszas', 'harckeret-noveles', 'hazudozas', 'harci-akrobatika', 'pok', 'szazarcu', 'kihallgatas'],
    melee: ['kard-rovid|tor|torkard', 'garott'], ranged: ['kezi-nyilpuska|hajitotor'],
    hatterek: ['varoslako|arva', 'hallgatag|preciz|alattomos'], items: ['poison', 'hood', 'rope'], silver: 10,
  },
  {
    id: 'priest', name: ['Pap', 'Priest'],
    description: ['Istene nevében áld, gyógyít és szónokol; ha kell, buzogánnyal is érvel.', 'Blesses, heals and preaches for a god, and argues with a mace if need be.'],
    attributes: ['onuralom', 'erzekenyseg', 'intelligencia', 'emlekezet', 'ero', 'edzettseg'], hm: 0.4,
    skills: { [`tradicio:${FAITHS}`]: 1, 'eletero-manipulalasa|eletero-szfera': 0.9, 'lelek-szfera': 0.8, osszpontositas: 0.8, orvoslas: 0.7, befolyasolas: 0.7, emberismeret: 0.7, lexikum: 0.7,
      aurafejlesztes: 0.6, eloadomuveszet: 0.5, etikett: 0.5, vajakossag: 0.5, nyelvtanulas: 0.3 },
    fortelyok: ['magiamodszer-aldas|magia-metodus-aldas', 'irastudo', 'szonoklas', 'magiamodszer-litania-rituale|magia-metodus-litania-rituale', 'szertartas', 'enekles', 'elettan', 'tortenelemismeret', 'magiamodszer-ceremonialis-magia|magia-metodus-ceremonialis-magia', 'jogismeret', 'irodalom', 'kalligrafia'],
    melee: ['buzogany-egykezes|bot-hosszu'], armour: { structure: 'poszto', pieces: ['mellvert'] },
    hatterek: ['polgar|arva|nemes', 'gondoskodo|idealista|autoriter'], items: ['symbol', 'bandages', 'book'], silver: 5,
  },
  {
    id: 'mage', name: ['Varázsló', 'Mage'],
    description: ['A magasmágia tudósa. Törékeny, de olyat is megtesz, amit más nem.', 'A student of high magic. Frail, but does what nobody else can.'],
    attributes: ['intelligencia', 'onuralom', 'emlekezet', 'erzekenyseg', 'ugyesseg', 'gyorsasag'], hm: 0.2,
    skills: { 'tradicio:Magasmágia': 1, 'elemi-magia|arkanum-elemi-magia': 1, 'asztralmagia|mentalmagia|arkanum-asztralmagia|arkanum-mentalmagia': 0.9, 'termagia|illuziok|arkanum-termagia|arkanum-illuziok': 0.7,
      osszpontositas: 0.9, 'aurafejlesztes|arkanum-aurahangolas': 0.7, 'arkanum-metamagia': 0.6, lexikum: 0.8, 'osi-nyelv-ismerete:Kyr': 0.6, 'magikus-loveszet|magikus-celzas': 0.5, alkimia: 0.6, kvantikum: 0.5, nyelvtanulas: 0.4 },
    fortelyok: ['irastudo', 'magiamodszer-formazas|magia-metodus-formazas', 'asztrologia', 'magiamodszer-jelmagia-runamagia|magia-metodus-jelmagia-runamagia', 'kalligrafia', 'gyors-varazslo|magiatav-noveles', 'rejtjelfejto', 'tortenelemismeret', 'magiamodszer-megkotes|magia-metodus-megkotes', 'magiamodszer-fokuszok-emitterek|magia-metodus-fokuszok-emitterek-alkotasa', 'irodalom'],
    melee: ['bot-hosszu|tor'],
    hatterek: ['polgar|nemes', 'varazstudo', 'tudalekos|almodozo|megfontolt'], items: ['book', 'ink', 'chalk'], silver: 10,
  },
  {
    id: 'scholar', name: ['Tudós', 'Scholar'],
    description: ['Mindenről olvasott már. Rejtvényt fejt, sebet varr, feliratot fordít.', 'Has read about everything. Solves the riddle, stitches the wound, reads the inscription.'],
    attributes: ['intelligencia', 'emlekezet', 'erzekenyseg', 'onuralom', 'ugyesseg'], hm: 0.1,
    skills: { lexikum: 1, kvantikum: 0.9, 'orvoslas': 0.8, alkimia: 0.7, 'osi-nyelv-ismerete:Kyr|Óelf': 0.7, nyomozas: 0.6, nyelvtanulas: 0.5, muveszetismeret: 0.6, eszleles: 0.5, etikett: 0.4, vajakossag: 0.4 },
    fortelyok: ['irastudo', 'tortenelemismeret', 'irodalom|asztrologia', 'terkepeszet', 'elettan', 'rejtjelfejto', 'mechanika|epiteszet', 'heraldika', 'jogismeret', 'kalligrafia', 'vezeto-tudosprofesszor'],
    melee: ['bot-rovid|kes'],
    hatterek: ['polgar', 'tudalekos|preciz|almodozo'], items: ['book', 'ink', 'lantern'], silver: 6,
  },
  {
    id: 'merchant', name: ['Kereskedő', 'Merchant'],
    description: ['Tudja, mi mennyit ér, és kivel kell beszélni. Szóval győz, nem karddal.', 'Knows what things are worth and whom to ask. Wins with words.'],
    attributes: ['intelligencia', 'erzekenyseg', 'emlekezet', 'onuralom', 'ugyesseg'], hm: 0.25,
    skills: { ertekbecsles: 1, befolyasolas: 1, emberismeret: 0.9, [TOWN]: 0.7, etikett: 0.7, nyelvtanulas: 0.5, eszleles: 0.5, lovaglas: 0.4, kvantikum: 0.4, lexikum: 0.3 },
    fortelyok: ['alkudozas', 'penzugyek', 'irastudo', HORSE, 'hazudozas', 'kocsihajtas', SUPPLIES, 'jogismeret', 'terkepeszet', 'szonoklas', 'hamisitas'],
    melee: ['tor|kard-rovid'],
    hatterek: ['polgar', 'divatos|baratsagos|kover'], items: ['scales', 'book', 'signet'], silver: 50,
  },
  {
    id: 'innkeeper', name: ['Fogadós', 'Innkeeper'],
    description: ['Mindenkit ismer, mindent hall, és a pult alatt furkósbotot tart.', 'Knows everyone, hears everything, and keeps a cudgel under the bar.'],
    attributes: ['erzekenyseg', 'emlekezet', 'edzettseg', 'ero', 'intelligencia'], hm: 0.35,
    skills: { emberismeret: 1, [TOWN]: 0.9, 'szakma|kezmuvesseg:fogadós': 0.9, befolyasolas: 0.7, eszleles: 0.7, ertekbecsles: 0.6, szerencsejatek: 0.6, kozelharc: 0.4, eloadomuveszet: 0.4, nyelvtanulas: 0.3 },
    fortelyok: ['kezmuves-szakacs|fejlett-izleles', 'alkudozas', 'penzugyek', 'eber-alvo', 'enekles', 'hazudozas', 'megfelemlites', SUPPLIES, 'szajrol-olvasas', 'irastudo'],
    melee: ['bot-furkos', 'kes'],
    hatterek: ['varoslako|polgar', 'baratsagos|kover|gyanakvo'], items: ['apron', 'keys', 'dice'], silver: 12,
  },
  {
    id: 'commoner', name: ['Közember', 'Commoner'],
    description: ['A két keze munkájából él. A mesterségéhez ért, a harchoz nemigen.', 'Lives by the work of two hands. Knows a trade, and little of fighting.'],
    attributes: ['edzettseg', 'ero', 'ugyesseg', 'erzekenyseg', 'emlekezet'], hm: 0.2,
    skills: { 'szakma|kezmuvesseg:ács|kovács|molnár|földműves|takács': 1, [`termeszetjaras|${TOWN}`]: 0.8, eszleles: 0.6, emberismeret: 0.6, ertekbecsles: 0.5, vajakossag: 0.5, fajdalomtures: 0.5, idomitas: 0.5, maszas: 0.4 },
    fortelyok: ['kezmuves-acs|kezmuves-kovacs|kezmuves-molnar|kezmuves-pek|kezmuves-szabo', 'kitartas', 'alkudozas', 'gazdalkodas', 'kocsihajtas', 'haziallatok-idomitasa', 'enekles|tanc', 'uszas', 'csomozas'],
    melee: ['balta|bot-furkos|kes'],
    hatterek: ['jobbagy|varoslako', 'szereny|hiszekeny|megbizhato'], items: ['bundle', 'tinder'], silver: 1,
  },
]

const NOTHING = { attributes: [], hm: 0, cm: 0, fortelyok: [], melee: [], ranged: [], hatterek: [], silver: 0 }

export const suggestedArchetypes = (language: Language): Archetype[] =>
  SUGGESTIONS.map(({ name, description, skills, items, ...rest }) => ({
    ...NOTHING,
    ...rest,
    name: say(name, language),
    description: say(description, language),
    skills: Object.entries(skills).map(([wish, pace]) => ({ wish, pace })),
    equipment: items.map((item) => ({ name: say(ITEMS[item][0], language), size: ITEMS[item][1] })),
  }))
