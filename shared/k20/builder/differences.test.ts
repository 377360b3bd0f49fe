import { expect, test } from 'vitest'
import type { ReadCharacter } from '../../game/file/character-file'
import { describeNote } from '../../wording/notes'
import KATA from './fixtures/01.builder.json'
import DORN from './fixtures/03.builder.json'
import ZAHIR from './fixtures/05.builder.json'
import RENZO from './fixtures/07.builder.json'
import RRASHA from './fixtures/09.builder.json'
import SHIEN from './fixtures/11.builder.json'
import { PLAIN, fortely, mastery, pair, read, weapons } from './testing/built'

const differences = ({ notes }: ReadCharacter): string[] =>
  notes
    .filter(({ code }) => code === 'builder-differs')
    .map(({ params: { what, theirs, ours, others } }) => `${what} ${theirs} → ${ours}${others ? `; ${others}` : ''}`)

const attributes = (change: object) => ({ tulajdonságok: { ...PLAIN.tulajdonságok, ...change } })

// The figures before the arrows are those of the builder's own engine, but for the pair's SP (K13).
test.each([
  [KATA, ['MGT 2 → 0; Kés Harckeret 1 → 3']],
  [
    DORN,
    ['Csatabárd, egykezes VÉ 56 → 51; Harci kalapács TÉ 25 → 31; Harci kalapács VÉ 55 → 45', 'Hajítóbárd SP 2 → 5'],
  ],
  [ZAHIR, ['MGT 1 → 0; Kard, dzsenn szablya Harckeret 3 → 4']],
  [RENZO, ['Nyílpuska SP 6 → 8']],
  [RRASHA, ['Kard, szablya + Kard, hosszú SP 11 → 9']],
  [
    SHIEN,
    [
      'Kard, Slan SP 11 → 14; Kard, Slan TÉ 69 → 60; Kard, Slan VÉ 92 → 82',
      'Kard, Slan TÉ 69 → 60; Kard, Slan VÉ 92 → 82; Kard, Slan rövid TÉ 66 → 57; Kard, Slan rövid VÉ 90 → 81; Bot, hosszú TÉ 63 → 54; Bot, hosszú VÉ 90 → 81',
      'Visszacsapó íj SP 4 → 5',
    ],
  ],
])('sample %# has a note for each cause', (file, expected) => expect(differences(read(file))).toEqual(expected))

test('nothing is noted when nothing differs', () => {
  const gear = { fegyverek: weapons('Tőr'), távfegyverek: weapons('Rövid íj'), páncél: { alap: 'lemez' } }
  const trained = { fortélyok: [fortely('Pajzshasználat'), fortely('Vakság')], pajzs: { méret: 'kis' } }
  expect(read({ ...gear, ...trained }, { fegyverfogás: 'fegyver_pajzs', aktív_pajzs: true }).notes).toEqual([])
})

test.each<[string, object, object, RegExp]>([
  ['K3', { fortélyok: [fortely('Köpködés', 1, { spec_típus: 'egyedi' })] }, {}, /^kp-left \d+ → \d+$/],
  ['K8', { fortélyok: [fortely('Apró méretű lény')] }, {}, /^ÉP 28 → 8$/],
  ['K13', { fegyverek: weapons('Tőr') }, pair(0, 0), /^Tőr \+ Tőr TÉ .*; Tőr \+ Tőr VÉ/],
  ['K16, Lunír', { páncél: { alap: 'lemez', fémalapanyag: 'lunír' } }, {}, /^Fizikai SFÉ 20 → 40; Energia SFÉ 8 → 28$/],
  ['K16, leather', { páncél: { alap: 'bőr', fémalapanyag: 'mithrill' } }, {}, /^Fizikai SFÉ 17 → 7; .*MGT 1 → 5$/],
  [
    'K17',
    {
      fegyverek: weapons('Tőr'),
      páncél: { alap: 'lemez', végtagvédettség: 2 },
      fortélyok: [fortely('Merevvértviselet', 3)],
    },
    { aktív_páncél: false },
    /^Tőr VÉ/,
  ],
  [
    'K18',
    { ...attributes({ erő: 1 }), pajzs: { méret: 'nagy' }, felszerelés: { nagy_tárgyak: [{ név: 'Sátor', MGT: 2 }] } },
    {},
    /^MGT 0 → 1$/,
  ],
  [
    'K21',
    {
      távfegyverek: weapons('Rövid íj'),
      képzettségek: [{ név: 'Íjászat', szint: 5 }],
      fortélyok: [fortely('Gyors lövés')],
    },
    {},
    /^Rövid íj támadások 1 → 2$/,
  ],
])('%s has one note', (_, change, session, expected) => {
  expect(differences(read(change, session))).toEqual([expect.stringMatching(expected)])
})

test.each([
  ['a custom Szabad fortély', { fortélyok: [fortely('Köpködés', 1, { spec_típus: 'egyedi' })] }, 6],
  ['a flag that the builder does not pay', { fortélyok_speciális: { vakság: true } }, 18],
  [
    'a flag that it pays twice',
    { fortélyok: [fortely('Tartós sérültség')], fortélyok_speciális: { tartós_sérülés_fok: 1 } },
    -6,
  ],
  ['one weapon mastered twice', { fortélyok: [mastery('Kard, Slan 1K'), mastery('Kard, Slan 2K')] }, 6],
])('%s changes the KP left', (_, change, gain) => {
  const note = read(change).notes.find(({ params }) => params.what === 'kp-left')
  expect(Number(note?.params.ours) - Number(note?.params.theirs)).toBe(gain)
})

test.each([
  [{ hátterek: { faj: 'Dzsenn' } }, 'Intelligencia; Önuralom'],
  [{ fortélyok: [mastery('Tőr')] }, 'Mesterfegyver: Tőr'],
  [{ fortélyok: [fortely('Harci akrobatika', 3)], páncél: { alap: 'lánc/sodrony' } }, 'Harci akrobatika'],
])('what has no two numbers is told in both languages: %#', (change, named) => {
  const [note, ...others] = read(change).notes
  expect([note!.code, others]).toEqual(['builder-changed', []])
  for (const language of ['hu', 'en'] as const) expect(describeNote(note!, language)).toContain(named)
})
