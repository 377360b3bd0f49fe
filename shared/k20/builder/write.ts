// A character as the builder's file, backup or share link. The KM's notes are never read here.
import { strFromU8, strToU8, zlibSync } from 'fflate'
import { uuid } from '../../core/fields'
import { withExtrasInline } from '../../core/normalize-input'
import { ATTRIBUTES } from '../../game/attributes'
import { raceName } from '../../game/catalog/catalog'
import type { Character } from '../../game/character/schema'
import { BOOK } from '../catalog/book'
import { TABLES } from '../tables'
import { keptGroup } from './kept'
import { keptFields } from './kept-fields'
import { missingInPlay } from './left-out'
import { ADDRESS, compacted } from './link'
import { withNotice } from './notice'
import { BACKUP_VERSION, SCHEMA_VERSION, SHIELD_SIZES, attributeKey, type WrittenBuilderFile } from './schema'
import { armourRow, itemRows, weaponsWithRows, builderMeleeRow, builderRangedRow, wordFor } from './write-gear'
import { fortelyRows, motherTongueOf, skillRows } from './write-knowledge'
import { playStateOf } from './write-session'

/** The builder has no character without an age. */
const USUAL_AGE = 25
/** Handicaps are written as fortélyok. */
const NO_FLAGS = { analfabéta: false, apró_méretű_lény: false, tartós_sérülés_fok: 0, vakság: false, süketség: false }

function builderJson(character: Character): WrittenBuilderFile {
  const { extra, uid, becenév, kor = USUAL_AGE, vallás, előtörténet, napló } = keptFields(character)
  const { melee, session } = playStateOf(character)
  const hatterek = (kind: string): string[] =>
    character.hatterek.filter(({ category }) => category === kind).map(({ id, name }) => name || id)
  const attributes = ATTRIBUTES.map((id) => [attributeKey(id), character.attributes[id]])
  return {
    id_leíró: '',
    mentés_dátum: '',
    checkpoints: [],
    ...extra,
    // A UUID that is not our id is that of the character which this one was copied from.
    uid: uid === '' || uuid.safeParse(uid).success ? character.id : uid,
    schema_version: SCHEMA_VERSION,
    név: character.name,
    becenév,
    jk: character.kind === 'jk',
    játékos: character.player,
    tsz: character.level,
    leírás: character.description,
    kor,
    anyanyelv: motherTongueOf(character),
    vallás,
    tulajdonságok: { ...keptGroup(character, 'tulajdonságok'), ...Object.fromEntries(attributes) },
    HM_TÉ: character.hm.te,
    HM_VÉ: character.hm.ve,
    CM: character.cm,
    képzettségek: skillRows(character),
    fortélyok: fortelyRows(character),
    fortélyok_speciális: { ...keptGroup(character, 'fortélyok_speciális'), ...NO_FLAGS },
    hátterek: {
      ...keptGroup(character, 'hátterek'),
      faj: BOOK.races.get(character.race)?.name ?? raceName(BOOK, TABLES.defaultRace),
      leíró: hatterek('leiro'),
      karma: hatterek('karma'),
    },
    fegyverek: melee.map(builderMeleeRow),
    távfegyverek: weaponsWithRows(character, 'ranged').map(builderRangedRow),
    páncél: armourRow(character),
    pajzs: { ...keptGroup(character, 'pajzs'), méret: wordFor(SHIELD_SIZES, character.shield?.size) ?? '' },
    felszerelés: { ...keptGroup(character, 'felszerelés'), nagy_tárgyak: itemRows(character) },
    jegyzetek: withNotice(character.notes, missingInPlay(character)),
    előtörténet: { ...előtörténet.extra, ...előtörténet, extra: undefined },
    napló: withExtrasInline(napló),
    session,
  }
}

const textOf = (json: object): string => `${JSON.stringify(json, null, 2)}\n`

export const writeBuilderFile = (character: Character): string => textOf(builderJson(character))

/** `at` is an ISO time. */
export function backupText(characters: Character[], at: string): string {
  const taken = new Set<string>()
  const karakterek = characters.map((character) => {
    const json = builderJson(character)
    // A copy keeps its original's uid, and the builder would store one over the other.
    const uid = taken.has(json.uid) ? character.id : json.uid
    taken.add(uid)
    return { ...json, uid }
  })
  return textOf({ szilánk_backup: true, verzió: BACKUP_VERSION, dátum: at, karakterek })
}

export const linkJson = (character: Character): string => JSON.stringify(compacted(builderJson(character)))

export function writeShareLink(character: Character): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(linkJson(character)), { level: 9 }), true))
  return ADDRESS + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}
