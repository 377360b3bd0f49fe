// What of a character the builder's file or link cannot carry.
import { entriesOf } from '../../core/keys'
import { fullName } from '../../core/names'
import type { Phrase } from '../../core/phrase'
import { COINS } from '../../game/catalog/vocabulary'
import { fokOf, masteredWeapons } from '../../game/character/knowledge'
import { LANGUAGE } from '../../game/character/kp'
import type { Character } from '../../game/character/schema'
import { effectLabel } from '../../game/effects/effects'
import { sparesOf } from '../../game/money/gear'
import { isSecret } from '../../game/players-view'
import type { LeftOut, BuilderFormat } from '../../game/web-builder'
import { BOOK } from '../catalog/book'
import { BUILDER_ACROBATICS } from './figures'
import { keptOn } from './kept'
import { keptFields } from './kept-fields'
import { fitsLink } from './link'
import { LIMBS } from './schema'
import { fortelyName, listedSubject, skillName, weaponRow } from './spelling'
import { builderStatus } from './statuses'
import { isListedItem, weaponsWithRows } from './write-gear'
import { pairIn } from './write-session'

const WORDINGS = {
  race: ['Faj: {names}; helyette Ember (Északi) szerepel.', 'The race {names}; Ember (Északi) stands in for it.'],
  skills: ['Ott ismeretlen képzettség: {names}.', 'Skills that it does not know: {names}.'],
  fortelyok: ['Ott ismeretlen fortély: {names}.', 'Fortélyok that it does not know: {names}.'],
  weapons: ['Ott ismeretlen fegyver: {names}.', 'Weapons that it does not know: {names}.'],
  'mother-tongue': [
    'Anyanyelv: {names}; helyette a Közös szerepel.',
    'The mother tongue {names}; Közös stands in for it.',
  ],
  'language-gift': [
    'Az ajándék nyelvnek ott csak az első foka ingyenes: {names}.',
    'Only the first fok of a gift language is free there: {names}.',
  ],
  'ranged-quality': ['A távolsági fegyver minősége: {names}.', "A ranged weapon's quality: {names}."],
  'built-for-ero': ['Hogy mekkora Erőre készült az íj: {names}.', 'The Erő that a bow was built for: {names}.'],
  'thrown-mastery': [
    'A hajításra tanult Mesterfegyver ott a közelharci fegyverhez kerül: {names}.',
    'Mesterfegyver learnt for throwing goes to the melee weapon there: {names}.',
  ],
  'armour-pieces': [
    'A páncél pontos darabjai: ott mindig van mellvért, a végtagvédőknek pedig csak a száma ismert.',
    'The exact pieces of the armour: there it always has a mellvért, and only a count of limb guards.',
  ],
  items: ['Apró vagy nagy számú holmi: {names}.', 'Small or numerous items: {names}.'],
  spares: ['A tartalék páncélok és pajzsok.', 'Spare armour and shields.'],
  'weapon-size': ['A fegyver mérete: {names}.', "A weapon's size: {names}."],
  money: ['Pénz: {gold} arany, {silver} ezüst, {copper} réz.', 'Money: {gold} gold, {silver} silver, {copper} copper.'],
  caster: ['A saját varázslatok, a Kegy és az üres Rekeszek.', 'Own spells, Kegy and empty Rekeszek.'],
  effects: ['Ott ismeretlen hatás: {names}.', 'Effects that it does not know: {names}.'],
  remarks: ['A tételhez írt megjegyzés: {names}.', 'The note on an entry: {names}.'],
  'shield-with-pair': [
    'Két fegyver mellett a pajzs ott a hátra kerül.',
    'Beside two weapons, the shield goes on the back there.',
  ],
  notes: ['A jegyzetek.', 'The notes.'],
  story: ['Az előtörténet és a napló.', 'The background story and the journal.'],
  'long-text': ['A leírás, mert túl hosszú egy linkhez.', 'The description, which is too long for a link.'],
  wounds: ['A sebek, az elvesztett VÉ és a Szilánk pontok.', 'Wounds, the VÉ lost and Szilánk points.'],
  statuses: ['A státuszok: {names}.', 'The statuses: {names}.'],
  stance: [
    'A kézben tartott fegyver, a fegyverfogás, a páncél viselése és a Harci akrobatika kapcsolója: ezeket ott kell beállítani.',
    'The weapon in hand, the grip, whether the armour is worn and the switch of Harci akrobatika: these are set there.',
  ],
  portrait: ['Az arckép.', 'The portrait.'],
  records: [
    'A csapat, a címkék, a KP-napló és a KM engedélyei.',
    "The party, the tags, the KP ledger and the KM's waivers.",
  ],
  'km-notes': ['A KM jegyzetei, amelyek sosem kerülnek át.', "The KM's notes, which never travel."],
} satisfies Record<string, Phrase>

/** By code: whether it applies, or the names that it applies to. */
type Findings = Partial<Record<keyof typeof WORDINGS, boolean | string[]>>

const namesOf = (entries: { name: string; subject?: string }[]): string[] => entries.map(fullName)

/** The list may be on the screen while a player scans the code, so it names no secret one. */
const effectNames = ({ effects }: Character, isKnownThere: boolean): string[] =>
  effects
    .filter((effect) => !isSecret(effect) && (builderStatus(effect) !== undefined) === isKnownThere)
    .map(effectLabel)

function ofKnowledge({ race, skills, fortelyok, hatterek, caster }: Character): Findings {
  const held = fortelyok.filter(({ fok }) => fok > 0)
  const languages = held.filter(({ id }) => id === LANGUAGE)
  const subjectsOf = (entries: typeof held): string[] => entries.map(({ subject }) => subject ?? '?')
  return {
    race: BOOK.races.get(race) ? [] : [race],
    skills: skills.filter(({ id }) => !skillName(id)).map((skill) => `${fullName(skill)} (${skill.level})`),
    fortelyok: held.filter(({ id }) => !fortelyName(id)).map((entry) => `${fullName(entry)} (${entry.fok})`),
    'mother-tongue': subjectsOf(languages.filter(({ native, subject }) => native && !listedSubject(LANGUAGE, subject))),
    'language-gift': subjectsOf(languages.filter(({ gift, fok }) => gift && fok > 1)),
    caster: caster !== undefined,
    remarks: namesOf([...held, ...hatterek].filter((entry) => entry.note && !keptOn(entry).kiterjeszti)),
  }
}

function ofGear(character: Character): Findings {
  const { weapons, armour, shield, equipment, money } = character
  const [melee, ranged] = [weaponsWithRows(character, 'melee'), weaponsWithRows(character, 'ranged')]
  const mastered = masteredWeapons(character)
  const isTakenForMelee = (id: string): boolean =>
    BOOK.melee.get(id) !== undefined &&
    !mastered.some((other) => other.id === id && other.kind === 'melee') &&
    (melee.some((other) => other.id === id) || !ranged.some((other) => other.id === id))
  const limbs = LIMBS.filter((limb) => armour?.pieces.includes(limb))
  return {
    weapons: namesOf(weapons.filter((weapon) => !weaponRow(weapon))),
    'ranged-quality': namesOf(ranged.filter(({ quality }) => quality !== 0)),
    'built-for-ero': namesOf(ranged.filter(({ builtForEro }) => builtForEro !== undefined)),
    'thrown-mastery': namesOf(mastered.filter(({ id, kind }) => kind === 'ranged' && isTakenForMelee(id))),
    'armour-pieces': armour && (!armour.pieces.includes('mellvert') || limbs.some((limb, at) => limb !== LIMBS[at])),
    'shield-with-pair': shield?.place === 'hand' && pairIn(melee) !== undefined,
    items: equipment
      .filter((item) => item.count > 0 && !isListedItem(item))
      .map(({ name, count }) => (count === 1 ? name : `${count} × ${name}`)),
    spares: sparesOf(character).length > 0,
    'weapon-size': namesOf(weapons.filter(({ size }) => size)),
    money: COINS.some((coin) => money[coin] > 0),
  }
}

function ofLinkAlone(character: Character): Findings {
  const { notes, description, wounds, szilank, armour, shield, weapons, withoutAcrobatics } = character
  const { előtörténet, napló } = keptFields(character)
  const isAcrobatic = fokOf(character, BUILDER_ACROBATICS) > 0 && !withoutAcrobatics
  return {
    notes: notes.trim() !== '',
    story: napló.length > 0 || Boolean(előtörténet.előtörténet || előtörténet.külső || előtörténet.szociális_érzék),
    'long-text': !fitsLink(description),
    wounds: wounds.ep + wounds.fp + wounds.veLoss > 0 || szilank !== 1,
    statuses: effectNames(character, true),
    stance: armour?.worn === false || shield?.place === 'hand' || weapons.some(({ hand }) => hand) || isAcrobatic,
  }
}

const ofTheKm = ({ portrait, party, tags, milestones, waivers, kmNotes }: Character): Findings => ({
  portrait: portrait !== undefined,
  records: party !== '' || tags.length + milestones.length + waivers.length > 0,
  'km-notes': kmNotes.trim() !== '',
})

const notesOn = ({ money: { gold, silver, copper } }: Character, findings: Findings): LeftOut[] =>
  entriesOf(WORDINGS).flatMap(([code, wording]): LeftOut[] => {
    const found = findings[code]
    if (Array.isArray(found)) return found.length > 0 ? [{ code, wording, params: { names: found.join('; ') } }] : []
    return found ? [{ code, wording, params: code === 'money' ? { gold, silver, copper } : {} }] : []
  })

/** What the player needs to know at the table; the file's own notes list it. */
export const missingInPlay = (character: Character): LeftOut[] =>
  notesOn(character, { ...ofKnowledge(character), ...ofGear(character), effects: effectNames(character, false) })

export const leftOutOf = (character: Character, via: BuilderFormat): LeftOut[] => [
  ...missingInPlay(character),
  ...notesOn(character, { ...(via === 'link' && ofLinkAlone(character)), ...ofTheKm(character) }),
]
