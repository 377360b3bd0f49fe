import type { GenericTerm as AnyTerm } from '../core/breakdown'
import { say, signed, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { SfeType } from '../game/catalog/armoury'
import { TABLE_ROWS } from '../game/table-rows'
import type { SuppressionReason, TermSource } from '../game/terms'

const same = (text: string): Phrase => [text, text]

const SOURCES: Record<TermSource, Phrase> = {
  constant: ['Kiinduló érték', 'Constant'],
  level: ['Tapasztalati szint ({value})', 'Level ({value})'],
  attribute: same('{name}'),
  'attribute-twice': same('2 × {name} ({value})'),
  'attribute-times': same('{name} ({value})'),
  'attribute-mean': ['{name} átlaga', 'Mean of {name}'],
  skill: ['{name}, {value}. szint', '{name}, level {value}'],
  fortely: ['{name}, {value}. fok', '{name}, fok {value}'],
  hm: same('HM'),
  cm: same('CM'),
  harcmodor: ['{name} harcmodor, {value}. szint', '{name} harcmodor, level {value}'],
  race: ['Faj: {name}', 'Race: {name}'],
  'stat-block-attacks': ['A megadott TÉ már {value} támadásra szól', 'The typed TÉ is already for {value} attacks'],
  'stat-block': ['A lény megadott értéke', 'As typed for the creature'],
  minimum: ['Legalább {value}', 'At least {value}'],
  maximum: ['Legfeljebb {value}', 'At most {value}'],
  rounding: ['Lefelé kerekítve', 'Rounded down'],
  'rounding-up': ['Felfelé kerekítve', 'Rounded up'],
  'kp-free': ['Szintenként 50 + Intelligencia ({value})', '50 + Intelligencia a level ({value})'],
  'kp-szekunder': ['Szekunder: szintenként 20 + Emlékezet ({value})', 'Szekunder: 20 + Emlékezet a level ({value})'],
  'kp-skills': ['Képzettségek', 'Skills'],
  'kp-fortelyok': same('Fortélyok'),
  'kp-mesterfegyver': same('Mesterfegyver'),
  'attribute-pool': ['Kezdő keret', 'Starting pool'],
  'every-fourth-level': ['Minden negyedik szinten +2', '+2 at every fourth level'],
  'every-other-level': ['Minden második szinten +1', '+1 at every other level'],
  'harci-fok': ['Harci fortélyfokok ({value})', 'Harci fortély foks ({value})'],
  'free-picks': ['Ingyen jár ({value}. szint)', 'Free up to level {value}'],
  weapon: ['Fegyver: {name}', 'Weapon: {name}'],
  quality: ['Minőség', 'Quality'],
  'one-handed': ['Másfélkezes, egy kézzel', 'Másfélkezes in one hand'],
  unqualified: ['Avatatlan kézben: {name}', 'In unqualified hands: {name}'],
  'too-weak': ['{value} pont Erő hiányzik a fegyverhez', 'Erő is {value} short for the weapon'],
  'weak-hand': ['Gyengébb kéz', 'The weaker hand'],
  'first-attack': ['Első támadás', 'First attack'],
  harckeret: ['Harckeret / Sebesség ({name}), lefelé', 'Harckeret / Sebesség ({name}), rounded down'],
  'blade-length': ['Összes pengehossz ({value})', 'Total blade length ({value})'],
  'ero-limit': ['A fegyver Erőbónusz limitje: {value}', "The weapon's Erőbónusz limit: {value}"],
  'several-attacks': ['Több támadás a körben ({value})', 'Several attacks a round ({value})'],
  'long-blade': ['{value} pengés fegyver a nagy pajzs mellett', 'A blade of {value} beside a large shield'],
  reload: ['Újratöltés: {name}', 'Reloading: {name}'],
  'rigid-armour': ['Merevvért, MGT {value}', 'Rigid armour, MGT {value}'],
  fit: ['Méret: {name}', 'Fit: {name}'],
  'armour-damage': ['Rongálódás', 'Damage to the armour'],
  shield: ['{name} (Pajzshasználat {value}. fok)', '{name} (Pajzshasználat fok {value})'],
  'shield-carried': same('{name}'),
  mgt: same('MGT {value}'),
  'heavy-armour': ['Nehézvért (Vértviselet {value}. fok)', 'Heavy armour (Vértviselet fok {value})'],
  structure: ['Struktúra: {name}', 'Structure: {name}'],
  metal: ['Fém: {name}', 'Metal: {name}'],
  pieces: ['{value} darab', 'Pieces: {value}'],
  overload: ['Túlterhelés ({value} pont)', 'Overload ({value} over)'],
  item: same('{name}'),
  wounds: ['Sebesülés (S{value})', 'Wounds (S{value})'],
  'marked-ep': ['Sebek', 'Wounds'],
  'marked-fp': ['Fájdalompontok (FP)', 'Pain points (FP)'],
  've-loss': ['VÉ-csökkenés a harcban', 'VÉ lost in the fight'],
  'aura-base': ['Aura alap: 2 × szint ({value})', 'Aura base: 2 × level ({value})'],
  'aura-step': ['Aurafejlesztés + Önuralom + 1 = {value}', 'Aurafejlesztés + Önuralom + 1 = {value}'],
  aura: same('Aura'),
  'priest-step': same('Tradíció + {name} + 6 = {value}'),
  'aura-roll': ['Aurapróba {value} ellen', 'Aura roll against {value}'],
  kegy: same('Kegy'),
  'further-arkanum': ['További Arkánum: {value}', 'Further Arkánumok: {value}'],
  'further-target': ['További célpont: {value}', 'Further targets: {value}'],
  'spell-strength': ['A varázslat ereje', 'The strength of the spell'],
  'hm-tenth': ['A HM ({value}) tizede, felfelé', 'A tenth of HM ({value}), rounded up'],
  'harcmodor-per-level': ['Harcmodorok / szint ({name}), felfelé', 'Harcmodorok / level ({name}), rounded up'],
  aim: ['Célzás', 'Aim'],
  'bow-held': ['{value} körig kitartott íj', 'Bow held for {value} rounds'],
  untrained: ['Képzetlen', 'Untrained'],
  snap: same('Hirtelen lövés'),
  practice: ['Álló célon gyakorolt', 'Practised on this fixed target'],
  unfamiliar: ['Nem belőtt fegyver', 'Unfamiliar weapon'],
  zeroing: same('Belövés'),
  'paired-throw': ['Páros hajítás', 'Paired throw'],
  ricochet: ['Pattanó lövés', 'Ricochet'],
  'point-blank': ['{name} az 1. Cellára', '{name} at Cella 1'],
  riding: ['Nyeregből: {name} (a fortély {value}. fokán)', 'Mounted: {name} (at fok {value} of its fortély)'],
  improvised: ['Nem dobásra készített tárgy', 'An object not made for throwing'],
  unsuited: ['Hajításra alkalmatlan fegyver', 'A weapon unsuited to throwing'],
  'high-roll': ['Magas támadó dobás ({value})', 'A high attack roll ({value})'],
  advantage: ['A KM szerint', "The KM's call"],
  modifier: ['Egyéb módosító', 'Other modifier'],
  szorzo: same('Szorzó'),
  'target-motion': ['Célpont mozgása: {name}', 'Target motion: {name}'],
  'shooter-motion': ['A lövész: {name}', 'Shooter: {name}'],
  'target-size': ['Méret: {name}', 'Size: {name}'],
  visibility: ['Észlelhetőség: {name}', 'Visibility: {name}'],
  dusk: ['Szürkület', 'Dusk'],
  wind: ['Szél: {name}', 'Wind: {name}'],
  distance: ['Távolság / Osztó ({name}), felfelé', 'Distance / Osztó ({name}), rounded up'],
  'szorzo-by-cella': same('Szorzó × Cella ({name})'),
  cella: same('Cella'),
  difficulty: ['Nehézség', 'Difficulty'],
  'set-difficulty': ['Nehézség ({name})', 'Difficulty ({name})'],
  'base-value': ['A karakter értéke', "The character's value"],
  'opponent-value': ['Megadott érték', 'Given value'],
  extension: ['{name}, {value}. fok', '{name}, fok {value}'],
  'extension-missing': ['{name} hiányzik (Normál)', '{name} is missing (Normál)'],
  'eros-missing': ['{name} hiányzik (Erős)', '{name} is missing (Erős)'],
  bonus: ['{name} (bónusz)', '{name} (bonus)'],
  osszhang: ['Összhang: {name} ({value}) harmada', 'Összhang: a third of {name} ({value})'],
  substitute: ['Helyettesítés: {name} ({value}) harmada', 'Standing in: a third of {name} ({value})'],
  effect: same('{name}'),
  'fight-entry': same('{name}'),
  overruled: ['A KM döntése', "The KM's word"],
  'weapon-attacks': ['Támadások a fegyverrel', 'Attacks with the weapon'],
  'attack-order': ['Több támadás ({name})', 'Several attacks ({name})'],
  'off-type': ['Nem a fegyver fő sebzésjellege ({name})', "Not the weapon's main damage type ({name})"],
  helpless: ['Magatehetetlen célpont', 'A helpless target'],
  'weapon-note': ['{name} külön szabálya', 'The rule of {name}'],
  'deep-wound': ['A fegyver feltépi a sebet', 'The weapon tears the wound'],
  'past-shield': ['A pajzsot megkerüli', 'Gets past the shield'],
  'formation-mean': ['A tagok átlaga', "The members' mean"],
  'formation-level': ['Alakzatszint ({value})', 'Formation level ({value})'],
  'formation-heads': ['Létszám ({value})', 'Heads ({value})'],
  'manover-base': same('Manőver Alap'),
  'manover-points': same('Manőver Pont ({value})'),
  'manover-repeat': ['Újrapróbálkozás', 'Tried before'],
  'manover-unmet': ['Hiányzó követelmény', 'A prerequisite is unmet'],
  'size-edge': ['Méretkülönbség', 'Difference in size'],
  vallalas: same('Vállalás'),
  companions: ['Társak 3 ponton belül: {value}', 'Companions within 3 points: {value}'],
  circumstance: same('{name}'),
  sfe: same('SFÉ ({name})'),
  atutes: same('Átütés'),
  'damage-roll': ['Sebzés', 'Damage'],
  'damage-type': ['{name} sebzés ilyen védelem ellen', '{name} damage against this protection'],
  undead: ['Élőholt ellen', 'Against the undead'],
  curved: ['Íves fegyver páncélozatlan ellen', 'A curved weapon against no armour'],
  'lost-sense': ['{name}: az Érzékenység -5-nek számít', '{name}: Érzékenység counts as -5'],
}

const REASONS: Record<SuppressionReason, Phrase> = {
  'not-owned': ['nincs meg', 'not owned'],
  'not-added-up': ['a levonás csak egyszer számít', 'the penalty counts only once'],
  'lowest-counts': ['csak a legalacsonyabb fok számít', 'only the lowest fok counts'],
  'single-fok': ['egyfokú, nem húzza le a bónuszt', 'has only one fok, so does not hold the bonus down'],
  'extension-missing': ['egy másik kiterjesztés hiányzik', 'another extension is missing'],
  'top-fok': ['a legmagasabb fokán van, nem húzza le a bónuszt', 'at its top fok, so does not hold the bonus down'],
  'only-parries': ['csak hárít', 'only parries'],
  'no-second-weapon': ['második fegyverként nem számít', 'does not count as a second weapon'],
  'stands-in': ['a Kultúrkör pótolja', 'Kultúrkör stands in for it'],
  replaced: ['más lép a helyére', 'replaced'],
  'held-too-long': ['az íj csak egy körig tartható ki', 'a bow can be held for one round only'],
  'unpredictable-target': ['a célpont kiszámíthatatlanul mozog', 'the target moves unpredictably'],
  'harcmodor-9': ['9. harcmodorszinttől nem kell belőni', 'no belövés is needed from harcmodor 9'],
  'not-for-this-weapon': ['erre a fegyverre nem vonatkozik', 'does not apply to this weapon'],
  'heavy-armour': ['nehézvértre nem érvényes', 'not in heavy armour'],
  'armour-too-stiff': ['a vért túl merev vagy túl nehéz hozzá', 'the armour is too stiff or too heavy for it'],
  'blades-too-long': ['túl hosszúak a pengék', 'the blades are too long'],
  'needs-both-hands': ['nincs hozzá szabad kéz', 'no hand is free for it'],
  'worse-counts': ['a kettőből a rosszabb számít', 'the worse of the two counts'],
  'fok-too-low': ['nincs meg hozzá a fortélyfok', 'needs a higher fortély fok'],
  'banned-by-effect': ['egy hatás miatt nem jár', 'an effect takes it away'],
  'switched-off': ['kikapcsolva', 'switched off'],
  'not-higher': ['nem jobb a saját szintnél', 'no better than the skill itself'],
  'ero-decides': ['az erőpróbát a nagyobb Erő nyeri', 'the greater Erő wins a contest of strength'],
  'physical-skill': ['Fizikai képzettségnél nem jár', 'not for a Fizikai skill'],
}

const SFE_NAMES: Record<SfeType, Phrase> = {
  S: same('Szúró'),
  V: same('Vágó'),
  Z: same('Zúzó'),
  physical: ['Fizikai', 'Physical'],
  energy: same('Energia'),
}

export const describeSfeType = (type: SfeType, language: Language): string => say(SFE_NAMES[type], language)

type Table<Row> = Partial<Record<string, Row>>
const ROWS: Table<Table<Phrase>> = {
  ...TABLE_ROWS,
  'set-difficulty': TABLE_ROWS.circumstance,
  sfe: SFE_NAMES,
  'damage-type': SFE_NAMES,
}

/** A logged term may be of a source that only a later release knows. */
export function describeTerm({ source, id = '', name, value }: AnyTerm, language: Language): string {
  if (!Object.hasOwn(SOURCES, source)) return name ?? source
  const row = ROWS[source]?.[id]
  return say(SOURCES[source as TermSource], language, { name: row ? say(row, language) : name, value })
}

export const describeSuppression = (reason: string, language: Language): string =>
  Object.hasOwn(REASONS, reason) ? say(REASONS[reason as SuppressionReason], language) : reason

export const describeAdvantage = (advantage: number): string =>
  advantage < 0 ? `Hátrány${advantage}` : `Előny+${advantage}`

/** What a term does: its amount, its steps, or both. */
export function describeEffect(
  { amount, advantage, fails }: Pick<AnyTerm, 'amount' | 'advantage' | 'fails'>,
  language: Language,
): string {
  if (fails) return say(['biztos kudarc', 'sure failure'], language)
  if (!advantage) return signed(amount, language)
  return amount === 0 ? describeAdvantage(advantage) : `${signed(amount, language)}, ${describeAdvantage(advantage)}`
}

/** "k10", or "k10 (Hátrány-2)". */
export const describeDie = (faces: number, advantage = 0): string =>
  `k${faces}${advantage ? ` (${describeAdvantage(advantage)})` : ''}`
