import { keysOf, recordFromKeys } from '../core/keys'
import { say, type Phrase } from '../core/phrase'
import type { Language, Params } from '../core/text'
import type { DifferenceReason, EntryKind, ImportNote, NoteCode } from '../game/file/notes'
import { asSpreadsheetFault } from '../game/spreadsheet/fault'

const NOTES: Record<NoteCode, Phrase> = {
  'custom-entry': [
    '„{name}” nincs a könyvben: egyedi tétel lett ({category}).',
    '"{name}" is not in the book: kept as a custom entry ({category}).',
  ],
  'unknown-race': [
    '„{name}” nem a könyv faja: megmarad, az alap tulajdonsághatárokkal.',
    '"{name}" is not a race of the book: kept, with the default attribute limits.',
  ],
  'unknown-status': [
    '„{name}” nem a könyv státusza vagy foka: megmarad, de nem hat semmire.',
    '"{name}" is not a status or a grade of the book: kept, but it changes nothing.',
  ],
  'unknown-attribute': [
    '„{name}” nem tulajdonság: megmarad, de semmibe sem számít bele.',
    '"{name}" is not an attribute: kept, but it counts for nothing.',
  ],
  'weapon-kind-assumed': [
    '„{name}”: nincs megadva a „kind”, közelharci fegyver lett.',
    '"{name}" has no "kind": taken as a melee weapon.',
  ],
  'stats-ignored': [
    '„{name}” a könyv fegyvere, ezért a „stats” értékei nem számítanak. Saját értékekhez adj neki más nevet.',
    '"{name}" is a weapon of the book, so its "stats" do not count. Give it another name to use your own numbers.',
  ],
  'mesterfegyver-moved': ['A Mesterfegyver a fegyverére került: {name}.', 'Mesterfegyver moved to its weapon: {name}.'],
  'mesterfegyver-without-weapon': [
    'A fortélyok közti Mesterfegyver („{name}”) nem nevez meg egyetlen fegyvert: KP-ba kerül, de nem ad bónuszt.',
    'The Mesterfegyver among the fortélyok ("{name}") names no single weapon: it costs KP, but gives no bonus.',
  ],
  'mesterfegyver-twice': [
    '{name}: több sorában is van Mesterfegyver. A {fok}. fok számít; a többi egyedi fortély lett, hogy a KP ne változzon.',
    '{name} has Mesterfegyver on several rows. Fok {fok} counts; the rest became a custom fortély, so the KP stay the same.',
  ],
  'unknown-tradition': [
    '„{name}” nem a könyv tradíciója: a Tradíció képzettség tárgyaként marad meg.',
    '"{name}" is not a tradition of the book: kept as the subject of the skill Tradíció.',
  ],
  replaced: [
    '„{name}” nincs a könyvben; ez lett belőle: {successor}.',
    '"{name}" is not in the book; it became {successor}.',
  ],
  'rows-added': ['{name} két sorban szerepelt: együtt {fok} fok.', '{name} stood on two rows: together fok {fok}.'],
  'foks-placed': [
    'A táblázat egy név nélküli sorban {foks} fokot fizet ki, és épp ennyit tesznek ki a fok nélkül felsorolt ' +
      'fortélyok a legmagasabb fokukon. Ezért így kerültek a lapra: {names}. ' +
      'A KP nem változott; ha másra szántad, írd át.',
    'The spreadsheet pays for {foks} foks on a nameless row, just what the fortélyok listed without a fok come ' +
      'to at their highest. So they were entered as {names}. ' +
      'The KP are the same; change them if you meant something else.',
  ],
  'listed-without-fok': [
    'Fok nélkül szerepel, ezért nem került a fortélyok közé: {names}. Ha a név nélkül kifizetett {foks} fok ezeké, vedd fel őket a névtelen tétel helyett.',
    'Listed without a fok, so not among the fortélyok: {names}. If the {foks} foks paid for without a name are theirs, add them in place of the nameless entry.',
  ],
  'wounds-kept': [
    'A bejelölt sebek is átjönnek ({marked} négyzet): a karakter sebesülten érkezik, {left}/{full} ÉP-vel. Ha már felépült, töröld a sebeit a lapján.',
    'The marked wounds carry over (boxes: {marked}): the character arrives wounded, at {left}/{full} ÉP. If they have healed, clear them on the sheet.',
  ],
  've-loss-kept': [
    'A VÉ csökkenés is átjön: a VÉ {veLoss} ponttal kisebb, amíg a lapon le nem nullázod.',
    'The VÉ loss carries over: VÉ is {veLoss} lower until you clear it on the sheet.',
  ],
  'made-gift': [
    '{name} a táblázatban nem került KP-ba, ezért ajándék lett.',
    '{name} cost no KP in the spreadsheet, so it became a gift.',
  ],
  'price-kept': [
    '{name} a könyv szerint ingyenes lenne, de a táblázatban {kp} KP-ba került. Az ára külön tétel lett; ha törlöd, visszakapod.',
    '{name} would be free by the book, but cost {kp} KP in the spreadsheet. Its price became an entry of its own; delete that to get the KP back.',
  ],
  'armour-pieces': [
    'A táblázat csak a páncél lefedettségét tudja ({cover}%). Ezek a darabok lettek belőle: {pieces} ({result}%).',
    "The spreadsheet has only the armour's coverage ({cover}%). It became these pieces: {pieces} ({result}%).",
  ],
  'armour-workmanship': [
    'Ennél a páncélnál egyik kidolgozottság sem {mgt} MGT darabonként; a legközelebbi lett: {name}.',
    'No workmanship of this armour has {mgt} MGT a piece; the nearest was taken: {name}.',
  ],
  'text-to-notes': [
    'Aminek nincs saját mezője, az a jegyzetekbe került: {texts}.',
    'Text that has no field of its own went to the notes: {texts}.',
  ],
  'builder-differs': [
    '{what}: a webes karakteralkotóban {theirs}, itt {ours}. {reason}',
    '{what}: {theirs} in the web builder, {ours} here. {reason}',
  ],
  'builder-changed': ['{reason}', '{reason}'],
  'number-differs': [
    '{what}: a táblázatban {theirs}, itt {ours}. {reason}',
    '{what}: {theirs} in the spreadsheet, {ours} here. {reason}',
  ],
}

const REASONS: Record<DifferenceReason, Phrase> = {
  mesterfegyver: [
    'A táblázat a Mesterfegyver fokaiért +2-t ad, a könyv +3-at.',
    'The spreadsheet gives +2 for a fok of Mesterfegyver, the book +3.',
  ],
  'mesterfegyver-free': [
    'A táblázat nem számolta fel a Mesterfegyver árát.',
    'The spreadsheet did not charge for Mesterfegyver.',
  ],
  'other-row': [
    'A fegyver másik sorának Mesterfegyvere is számít.',
    "The Mesterfegyver of the weapon's other row counts too.",
  ],
  'weapon-data': [
    'A fegyver adatai a táblázatban mások, mint a könyvben.',
    "The spreadsheet's data for this weapon are not the book's.",
  ],
  speed: [
    'A fegyver Sebessége a táblázatban más, mint a könyvben.',
    "The weapon's Sebesség in the spreadsheet is not the book's.",
  ],
  'ranged-speed': [
    'A táblázat lövésnél számolja a Harckeret növelést, a Gyors lövést és a Gyors újratöltést viszont nem.',
    'For shooting, the spreadsheet counts Harckeret növelés, but not Gyors lövés or Gyors újratöltés.',
  ],
  blade: ['A pengehossz a táblázatban más, mint a könyvben.', "The blade length in the spreadsheet is not the book's."],
  'thrown-sp': ['A táblázat hajításnál kihagyja az SP-ből az Erőt.', 'The spreadsheet leaves Erő out of thrown SP.'],
  fist: [
    'A táblázat nem számolja a puszta kezet erősítő fortélyokat.',
    'The spreadsheet leaves out the fortélyok that strengthen bare hands.',
  ],
  'aiming-attribute': [
    'Ez a fegyver Erővel céloz; a táblázat mindig Önuralommal számol.',
    'This weapon aims with Erő; the spreadsheet always uses Önuralom.',
  ],
  harcmodor: [
    'A táblázat olyan harcmodorral is számol, amely nincs a könyvben.',
    'The spreadsheet counts a harcmodor that the book does not have.',
  ],
  'two-weapon-sp': [
    'A táblázat kétkezes harcban kihagyja az SP-ből az Erőt, alacsony fokon a Mesterfegyvert is.',
    'With two weapons the spreadsheet leaves Erő out of SP, and at a low fok Mesterfegyver too.',
  ],
  'primer-kinds': [
    'A táblázatban a helye teszi primerré a tételt, itt a könyv.',
    'In the spreadsheet its place makes an entry primer, here the book does.',
  ],
  'no-armour': [
    'A táblázat viselt páncél nélkül is számol MGT-t.',
    'The spreadsheet counts MGT even when no armour is worn.',
  ],
  'mgt-by-hand': [
    'A táblázatba a teljes MGT-t kézzel kell beírni; itt a páncélból adódik.',
    'In the spreadsheet the full MGT is typed by hand; here it follows from the armour.',
  ],
  vertviselet: [
    'A táblázatban a Vértviselet minden páncélon könnyít; a könyvben az 1. fok csak a könnyű vérten, és külön darabokon egyik sem.',
    'In the spreadsheet Vértviselet eases any armour; in the book fok 1 eases only a light one, and no fok eases single pieces.',
  ],
  metal: ['A fémalapanyag csak fémpáncélnál számít.', 'The metal counts only in a metal armour.'],
  'never-negative': ['Az SFÉ nem lehet negatív.', 'SFÉ is never negative.'],
  'aura-base': [
    'A táblázat Aura-sorában nincs benne az alap (2 × TSz).',
    "The spreadsheet's Aura row leaves out the base (2 × TSz).",
  ],
  'typed-over': ['A képlet helyére kézzel írt érték került.', 'The formula was typed over.'],
  unknown: [
    'Az oka ismeretlen; lehet például átírt képlet.',
    'The reason is unknown; a formula may have been typed over, for example.',
  ],
}

/** The reasons that are no reading of the app's and no entry of the player's. */
const FAULTS: DifferenceReason[] = [
  'mesterfegyver',
  'mesterfegyver-free',
  'weapon-data',
  'speed',
  'ranged-speed',
  'blade',
  'thrown-sp',
  'fist',
  'aiming-attribute',
  'two-weapon-sp',
  'no-armour',
  'vertviselet',
  'aura-base',
]
const blamed = (id: DifferenceReason): Phrase => (FAULTS.includes(id) ? asSpreadsheetFault(REASONS[id]) : REASONS[id])

/** The compared numbers that have no game term for a name. */
const NUMBERS: Record<string, Phrase> = {
  'kp-left': ['Maradt KP', 'KP left'],
  'primer-kp': ['Primer ismeretekre költött KP', 'Primer KP spent'],
  'kp-total': ['Összes KP', 'Total KP'],
  'primer-limit': ['Primer ismeretekre költhető KP', 'Primer KP limit'],
  'attribute-points': ['Maradt tulajdonságpont', 'Attribute points left'],
}

/** What a custom entry is priced or used as, where its id is not the word itself. */
const CATEGORIES: Record<string, Phrase> = {
  altalanos: ['általános', 'általános'],
  tavharc: ['távharc', 'távharc'],
  metodus: ['metódus', 'metódus'],
  magiamodszer: ['mágiamódszer', 'mágiamódszer'],
  'hajito-szalfegyver': ['hajító szálfegyver', 'thrown polearm'],
  'apro-hajitofegyver': ['apró hajítófegyver', 'small thrown weapon'],
  ij: ['íj', 'bow'],
  nyilpuska: ['nyílpuska', 'crossbow'],
}

const OTHER_KIND: Phrase = [
  '„{name}” a könyvben {kind}, nem {listedAs}: egyedi tétel lett ({category}).',
  '"{name}" is {kind} in the book, not {listedAs}: kept as a custom entry ({category}).',
]

const KINDS: Record<string, Phrase> = {
  skill: ['képzettség', 'a skill'],
  fortely: ['fortély', 'a fortély'],
  hatter: ['háttér', 'a háttér'],
  melee: ['közelharci fegyver', 'a melee weapon'],
  ranged: ['távolsági fegyver', 'a ranged weapon'],
} satisfies Record<EntryKind, Phrase>

/** The params that may be ids, and their words. */
const WORDS = {
  reason: recordFromKeys(keysOf(REASONS), blamed),
  what: NUMBERS,
  category: CATEGORIES,
  kind: KINDS,
  listedAs: KINDS,
}

/** A note's params as its sentence has them. */
export function wordedParams({ params, wording }: ImportNote, language: Language): Params {
  const worded = { ...params }
  for (const [key, words] of Object.entries<Record<string, Phrase>>(WORDS)) {
    const phrase = (key === 'reason' && wording) || words[String(params[key])]
    if (phrase) worded[key] = say(phrase, language, params)
  }
  return worded
}

export function describeNote(note: ImportNote, language: Language): string {
  const isOtherKind = note.code === 'custom-entry' && note.params.kind !== undefined
  return say(isOtherKind ? OTHER_KIND : NOTES[note.code], language, wordedParams(note, language))
}
