import { describe, expect, test } from 'vitest'
import { failureOf } from '../../core/refusal'
import { readCharacterFile, writeCharacterFile } from '../../game/file/character-file'
import { noHouseRules } from '../../game/rulebook'
import { describeFailure } from '../../wording/refusals'
import { K20 } from '../edition'
import { readBuilderJson } from './files'
import { keptOn } from './kept'
import { passagesOf } from './story'
import { NEW_ID, PLAIN, fortely, mastery, pair, read, readAll, weapons } from './testing/built'

const backupOf = (...karakterek: unknown[]) => ({ szilánk_backup: true, verzió: 1, karakterek })

function refusalOf(json: unknown): string {
  try {
    return `read ${readAll(json).length}`
  } catch (error) {
    return describeFailure(failureOf(error), 'en')
  }
}

describe('a character', () => {
  test('keeps its uid as its id only if that is a UUID', () => {
    expect(read({})).toMatchObject({ hadId: true, character: { id: PLAIN.uid } })
    expect(read({ uid: 'm3k2' })).toMatchObject({ hadId: false, character: { id: NEW_ID } })
  })

  test('reads the same with decomposed accents', () => {
    expect(readAll(JSON.parse(JSON.stringify(PLAIN).normalize('NFD')))).toEqual(readAll(PLAIN))
  })

  test('shows and keeps what has no field, through our own file too', () => {
    const unmapped = {
      becenév: 'Katus',
      kor: 31,
      vallás: 'Arel',
      előtörténet: { származás_helye: 'Erion', szociális_érzék: '', külső: '', előtörténet: 'Árva.' },
      napló: [{ dátum: '2026-06-23', km: 'Aladár', kaland: 'Ametiszt', események: 'Megvan.' }],
      checkpoints: [{ id: 'a', snapshot: { tsz: 1 } }],
      új_mező: 1,
    }
    const fegyverek = [{ alap: 'Tőr', név: 'Fullánk', anyag: 'mithrill' }]
    const { character } = read({ ...unmapped, leírás: 'Tolvaj', jegyzetek: 'Tartozik.', fegyverek, _undo: [1] })
    expect([character.description, character.notes]).toEqual(['Tolvaj', 'Tartozik.'])
    expect(Object.fromEntries(passagesOf(character))).toEqual({
      Becenév: 'Katus',
      Kor: '31',
      Vallás: 'Arel',
      'Származás helye': 'Erion',
      Fegyverek: 'Tőr (Fullánk, mithrill)',
      Előtörténet: 'Árva.',
      Napló: '2026-06-23 – Ametiszt – KM: Aladár\nMegvan.',
    })
    const written = JSON.parse(writeCharacterFile(K20, character, noHouseRules(K20)))
    const again = readCharacterFile(K20, written, () => NEW_ID).character
    expect(keptOn(again)).toMatchObject({ ...unmapped, uid: PLAIN.uid, session: PLAIN.session })
    expect(keptOn(again)).not.toHaveProperty('_undo')
    expect(keptOn(again.weapons[0]!)).toEqual({ név: 'Fullánk', anyag: 'mithrill' })
  })

  test('shows only the texts of kept fields that were edited by hand', () => {
    const webBuilder = { becenév: 'Katus', kor: {}, vallás: [], előtörténet: null, napló: [7, { kaland: 'Ametiszt' }] }
    expect(passagesOf({ ...read({}).character, weapons: [], extra: { webBuilder } })).toEqual([
      ['Becenév', 'Katus'],
      ['Napló', 'Ametiszt'],
    ])
  })

  test("splits off a tradition's subtype, but not a priest's god", () => {
    const names = ['Tradíció: Bárdmágia (Csepűrágó)', 'Tradíció: Szakrális (Arel)', 'Faj misztérium: Ember (Déli)']
    const { character, notes } = read({ képzettségek: names.map((név) => ({ név, szint: 1 })) })
    expect(character.skills.map(({ subject }) => subject)).toEqual(['Bárdmágia', 'Szakrális (Arel)', undefined])
    expect(keptOn(character.skills[0]!)).toEqual({ altípus: 'Csepűrágó' })
    expect(passagesOf(character)).toContainEqual(['Tradíció', 'Bárdmágia (Csepűrágó)'])
    expect(notes).toEqual([])
  })

  test("makes unknown names custom entries at the builder's price", () => {
    const { character, notes } = read({
      képzettségek: ['Arkánum: Sajtmágia', 'Fütyülés'].map((név) => ({ név, szint: 2 })),
      fortélyok: [fortely('Köpködés'), fortely('Tánc: kacsa', 1, { spec_típus: 'egyedi', kiterjeszti: ['Etikett'] })],
    })
    const custom = notes.filter(({ code }) => code === 'custom-entry')
    expect(custom.map(({ params }) => params.category)).toEqual(['primer', 'szekunder', 'altalanos', 'szabad'])
    expect(character.fortelyok[1]).toMatchObject({ name: 'Tánc: kacsa', note: 'Kiterjeszti: Etikett' })
  })

  test('frees only the first fok of the mother tongue', () => {
    const language = fortely('Nyelvismeret', 2, { spec_elem: 'Aszisz', kiérdemelt: true })
    const [listed] = read({ anyanyelv: 'Aszisz', fortélyok: [language] }).character.fortelyok
    expect([listed!.native, listed!.gift, listed!.fok]).toEqual([true, undefined, 2])
    expect(read({ anyanyelv: 'Aszisz' }).character.fortelyok).toMatchObject([{ subject: 'Aszisz', native: true }])
  })

  test('counts an old handicap flag once', () => {
    const flags = { vakság: true, tartós_sérülés_fok: 2 }
    expect(read({ fortélyok: [fortely('Vakság')], fortélyok_speciális: flags }).character.fortelyok).toMatchObject([
      { id: 'vaksag', fok: 1 },
      { id: 'tartos-serultseg', fok: 2 },
    ])
  })

  test('puts Mesterfegyver on its weapon, or keeps it apart if that is not carried', () => {
    const { character } = read({
      fegyverek: weapons('Kard, másfélkezes (1K)'),
      távfegyverek: weapons('Ramiera'),
      fortélyok: [mastery('kard, másfélkezes', 2), mastery('Ramiera'), mastery('Tőr'), mastery('Rövid íj')],
    })
    expect(character.fortelyok).toEqual([])
    expect(character.weapons).toMatchObject([
      { id: 'kard-masfelkezes', oneHanded: true, mesterfegyver: 2 },
      { name: 'Ramiera', kind: 'ranged', mesterfegyver: 1 },
    ])
    expect(character.masteries).toMatchObject([
      { name: 'Tőr', kind: 'melee', mesterfegyver: 1 },
      { name: 'Rövid íj', kind: 'ranged', mesterfegyver: 1 },
    ])
  })

  test('takes its play state from the session', () => {
    const sebzések = ['S', 'V', 'FP'].map((típus) => ({ típus, sorszám: 1 }))
    const { character } = read(
      { fegyverek: weapons('Tőr'), páncél: { alap: 'lemez', végtagvédettség: 3, méret_illeszkedés: 'nem passzol' } },
      { ...pair(0, 0), sebzések, vé_csökkenés: 4, szilánk: 3, aktív_páncél: false },
    )
    expect(character).toMatchObject({
      weapons: [{ hand: 'main' }, { hand: 'off' }],
      armour: { pieces: ['mellvert', 'felkar', 'alkar', 'comb'], fit: 'nem-passzol', worn: false },
      wounds: { ep: 2, fp: 1, veLoss: 4 },
      szilank: 3,
    })
  })
})

test('a backup gives all its characters', () => {
  const all = readAll(backupOf(PLAIN, { ...PLAIN, uid: '', név: 'Pál' }))
  expect(all.map(({ character }) => character.name)).toEqual(['Kezdő Kata', 'Pál'])
})

test("another program's JSON is not the builder's", () => {
  expect(readBuilderJson({ schema_version: 2 }, () => NEW_ID)).toBeUndefined()
})

test.each([
  [{ ...PLAIN, tsz: 0 }, 'tsz: 0 is too low'],
  [{ ...PLAIN, képzettségek: [{ név: 'Lopás', szint: 99 }] }, 'képzettségek[0].szint: 99 is too high'],
  [{ ...PLAIN, páncél: { alap: 'karton' } }, 'páncél.alap: "karton" is not one of'],
  [{ ...PLAIN, schema_version: 3 }, 'newer release (version 3'],
  [backupOf(PLAIN, { ...PLAIN, név: 'Pál', CM: -1 }), '#2 Pál: CM: -1 is too low'],
  [backupOf(PLAIN, null), 'karakterek[1]: expected an object'],
  [backupOf(PLAIN, PLAIN), 'the same id'],
  [backupOf(...Array.from({ length: 101 }, () => PLAIN)), 'too many characters'],
])('refusal %# names the cause', (json, message) => expect(refusalOf(json)).toContain(message))
