import { describe, expect, test } from 'vitest'
import type { Grid } from '../../core/grid'
import { fullName } from '../../core/names'
import { failureOf } from '../../core/refusal'
import { spreadsheetLayouts } from '../../editions'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import { readSpreadsheet } from '../../game/spreadsheet/character'
import { splitNameLine } from '../../game/spreadsheet/identity'
import { describeNote } from '../../wording/notes'
import { K100 } from '../edition'
import { FILLED, result, workbook, type Filling } from './testing/workbook'

const ID = '00000000-0000-4000-8000-000000000001'
const layouts = await spreadsheetLayouts()
const readGrids = (grids: Grid[]) => readSpreadsheet(layouts, grids, () => ID)
const read = (fill: Filling) => readGrids(workbook(fill))
const spent = (fill: Filling) => {
  const { total, left } = deriveSheet(createRulebook(K100), read(fill).character).budgets.kp
  return total.total - left
}
const codes = (fill: Filling) => read(fill).notes.map(({ code }) => code)
const differences = (fill: Filling) =>
  read(fill).notes.flatMap(({ code, params: p }) =>
    code === 'number-differs' ? [[p.what, p.theirs, p.ours, p.reason]] : [],
  )

function refusal(grids: Grid[]) {
  try {
    return readGrids(grids)
  } catch (error) {
    return failureOf(error)
  }
}

describe.each(['8.8.1', '8.9.5'])('a filled %s', (version) => {
  const { character, hadId, notes } = read({ ...FILLED, version })

  test('gives who the character is', () => {
    expect(hadId).toBe(false)
    expect(character).toMatchObject({
      name: 'Grúk, a Dárdás',
      race: 'ork',
      level: 6,
      attributes: { ero: 3, edzettseg: 2, onuralom: -1, ugyesseg: 0 },
      hm: { te: 5, ve: 4 },
      cm: 2,
      szilank: 2,
      description: 'Ork, Orwella\nKülső: szőrös\nSzármazás: Gro-Ugon',
      notes: 'Tartozik 3 arannyal.',
      hatterek: [
        { id: 'arva', category: 'leiro', note: 'kicsi kora óta' },
        { name: 'Sárkányölő', category: 'karma' },
      ],
    })
    expect(notes.map(({ code }) => code)).toEqual(['wounds-kept', 'armour-pieces'])
  })

  test("gives skills and fortélyok in the book's spelling", () => {
    expect(character.skills.map((entry) => `${fullName(entry)} ${entry.level}`).join('; ')).toBe(
      'Kardvívás 4; Mágikus lövészet 1; Lopakodás/Rejtőzés 3; Lexikum 2; Szakma: kovács 3; Aurafejlesztés 2; ' +
        'Pszí használat 1; Tradíció: Papi 3; Időmágia 1; Chi Harc - Belső idő 2',
    )
    expect(
      character.fortelyok.map((entry) => [fullName(entry), entry.fok, entry.note ?? entry.native].join(' ').trim()),
    ).toEqual([
      'Vértviselet 2',
      'Úszás 1',
      'Vakság 1',
      'Mágiamódszer: Litánia/Rituálé 1',
      'Külső síkok lényeinek ismerete: Démonok 1',
      'Pszí kiterjesztés 2',
      'Titkos szervezeti kultúra 1 Kobrák',
      'Kultúrkör: shadoni 1 anyja',
      'Helyismeret: Erion 3. kerület 1',
      'Nyelvismeret: Közös 2',
      'Nyelvismeret: ork 1 true',
      'Nyelvismeret: dwoon 1 törve',
    ])
  })

  test('gives arms, armour and wounds', () => {
    expect(character).toMatchObject({
      weapons: [
        { id: 'puszta-kez' },
        { id: 'kard-slan', mesterfegyver: 1, hand: 'main' },
        { id: 'tor', kind: 'melee', mesterfegyver: 0, hand: 'off' },
        { id: 'tor', kind: 'ranged', mesterfegyver: 2 },
      ],
      shield: { size: 'kozepes' },
      armour: {
        name: 'Örökség',
        structure: 'pikkely',
        metal: 'abbitacel',
        quality: -1,
        workmanship: 'jo',
        pieces: ['mellvert', 'sisak', 'felkar'],
        worn: false,
      },
      equipment: [{ name: 'kötél', size: 'small' }],
      wounds: { ep: 2, fp: 1 },
    })
  })

  test('reads the same when its tabs are renamed and reordered', () => {
    const grids = workbook({ ...FILLED, version }).map((grid, index) =>
      index < 4 ? { ...grid, name: `Lap${index}` } : grid,
    )
    expect(readGrids(grids.toReversed()).character).toEqual(character)
  })
})

test.each([
  ['Karakter neve, faja, vallása:', '', ''],
  ['Pengés Pál, a lakatos', 'Pengés Pál', 'a lakatos'],
  ['Név: Al-Abbar - vándor', 'Al-Abbar', 'vándor'],
  ['Karakter neve, faja, vallása: Örs\nkétkezű', 'Örs', 'kétkezű'],
])('the name line %j', (line, name, rest) =>
  expect(splitNameLine(K100.catalog.races, line)).toMatchObject({ name, rest }),
)

describe('the KP balance stays as the player saw it', () => {
  test('with unknown names, picked headings and nameless rows', () => {
    const fill: Filling = {
      arkanumok: [['➖➖ Életerő Szféra ➖➖', 5]],
      szekunder: [['', 3]],
      combat: [['Daráló', 2]],
    }
    expect(read(fill).character).toMatchObject({
      skills: [
        { category: 'szekunder', level: 3 },
        { id: 'eletero-szfera', level: 5 },
      ],
      fortelyok: [{ name: 'Daráló', category: 'harci' }, { id: 'nyelvismeret' }],
    })
    expect(spent(fill)).toBe(13 + 6 + 12)
    expect(codes(fill)).toEqual(['custom-entry', 'custom-entry'])
  })

  test('with one fortély on two rows', () => {
    const fill: Filling = {
      general: [
        ['Keresés', 1],
        ['keresés ', 1],
      ],
    }
    expect(read(fill).character.fortelyok[0]).toMatchObject({ id: 'kereses', fok: 2 })
    expect([spent(fill), codes(fill)]).toEqual([12, ['rows-added']])
  })

  test('with what the spreadsheet gave for nothing', () => {
    const fill: Filling = {
      level: 1,
      general: [['Írástudó', 1, 0]],
      szabad: [
        ['Tánc', 1],
        ['Heraldika', 0],
      ],
    }
    expect([spent(fill), codes(fill)]).toEqual([0, ['made-gift', 'made-gift']])
    expect(codes({ general: [['Írástudó', 1, 0]], traditions: [['Bárdmágia', 3]] })).toEqual([])
  })

  test('with a fortély that stands in another block than the book has it in', () => {
    expect(
      spent({
        level: 2,
        szabad: [
          ['Építészet', 1],
          ['Tánc', 1],
          ['Úszás', 1],
        ],
      }),
    ).toBe(6)
    expect(spent({ general: [['Heraldika', 1]] })).toBe(6)
    expect(spent({ general: [['Írástudó', 1]], traditions: [['Bárdmágia', 3]] })).toBe(6 + 6)
  })

  test('with one weapon on several rows', () => {
    const fill = {
      melee: [
        { name: 'Puszta kéz' },
        { name: 'Puszta kéz Belharcban', mf: 1 },
        { name: 'Kard, másfélkezes 2K', mf: 2 },
        { name: 'Kard, másfélkezes 1K', mf: 1 },
      ],
    }
    const { weapons } = read(fill).character
    expect(weapons.map(({ mesterfegyver, oneHanded }) => [mesterfegyver, oneHanded])).toEqual([
      [1, undefined],
      [2, undefined],
      [2, true],
    ])
    expect(spent(fill)).toBe(24)
  })
})

test('one weapon in both hands is two entries', () => {
  const { weapons } = read({ melee: [{ name: 'Tőr', mf: 1 }], hands: ['Tőr', 'Tőr'] }).character
  expect(weapons.map(({ hand }) => hand)).toEqual(['main', 'off'])
})

test("a weapon that the book lacks keeps its row's numbers", () => {
  const melee = [
    { name: 'Kopja', mf: 1, own: [9, 6, 13, 8, '9 S +4Á'], totals: [1, 0, 0, 99], harcmodor: 'lándzsavívás' },
  ]
  expect(read({ version: '8.9.4', attributes: { Erő: 2 }, melee }).character.weapons[0]).toMatchObject({
    stats: { harcmodor: 'landzsavivas', speed: 9, ke: 4, te: 10, ve: 5, sp: 6, damage: 'S', atutes: 4 },
  })
})

test('large items keep their load', () => {
  const { equipment } = read({
    version: '8.9.4',
    largeItems: [
      ['sátor', 1],
      ['üllő', 2],
    ],
  }).character
  expect(equipment.map(({ size }) => size)).toEqual(['medium', 'large'])
})

test('text without a field goes to the notes', () => {
  const grids = workbook({ general: [['Zártörő', undefined]], shield: 'fazékfedő' })
  grids[1]!.cells[0]!.comment = 'kérdezd a KM-et'
  const { character, notes } = readGrids([...grids, { name: 'Napló', cells: [{ row: 1, column: 27, text: '1. nap' }] }])
  expect(character.notes.split('\n')).toEqual([
    'Alapértékek G25: Zártörő',
    'Speciális G1: kérdezd a KM-et',
    'Harcértékek B14: fazékfedő',
    'Napló AB2: 1. nap',
  ])
  expect(notes.map(({ code }) => code)).toEqual(['text-to-notes'])
  expect(notes[0].params.texts).toContain('fazékfedő (Harcértékek B14); 1. nap (Napló AB2)')
})

describe('a number that differs is told with its reason', () => {
  test('and one that agrees is not', () => {
    expect(differences({ shown: { kp: result(210), points: result(24), ep: result(12), te: result(20) } })).toEqual([])
  })

  test('typed over, or unknown', () => {
    const fill = { shown: { kp: 300, te: result(25) } }
    expect(differences(fill)).toEqual([
      ['kp-left', 300, 210, 'typed-over'],
      ['TÉ alap', 25, 20, 'unknown'],
    ])
    expect(describeNote(read(fill).notes[0]!, 'en')).toBe(
      'KP left: 300 in the spreadsheet, 210 here. The formula was typed over.',
    )
  })

  test("in a weapon's totals", () => {
    const fill: Filling = {
      attributes: { Erő: 2 },
      harcmodorok: [
        ['Kardvívás', 10],
        ['Hajítás', 3],
      ],
      melee: [{ name: 'Kard, szablya', mf: 2, own: [9, 10, 16, 16], totals: [1, 30, 61, 157, '7/9 V/S'] }],
      ranged: [{ name: 'Dárda', totals: ['N/A', 'N/A', 'N/A', 'Osztó: 1', '3 S'], harcmodor: 'hajítás' }],
    }
    expect(differences(fill)).toEqual([
      ['Kard, szablya: TÉ', 61, 63, 'mesterfegyver'],
      ['Kard, szablya: VÉ', 157, 159, 'mesterfegyver'],
      ['Kard, szablya: Tám/kör', 1, 2, 'speed'],
      ['Dárda: SP', 3, 5, 'thrown-sp'],
    ])
  })

  test('for each of two rows of one weapon', () => {
    const melee = [
      { name: 'Tőr', totals: [1, -5, -6, 94] },
      { name: 'Tőr', mf: 1, totals: [1, -3, -3, 97] },
    ]
    expect(differences({ melee, shown: { kp: result(210) } })).toEqual([
      ['kp-left', 210, 204, 'mesterfegyver-free'],
      ['Tőr: KÉ', -5, -3, 'other-row'],
      ['Tőr: TÉ', -6, -3, 'other-row'],
      ['Tőr: VÉ', 94, 97, 'other-row'],
    ])
  })

  test('in armour and Aura', () => {
    expect(differences({ attributes: { Erő: -2 }, shown: { mgt: result(4) } })).toEqual([['MGT', 4, 0, 'no-armour']])
    const armour = { structure: 'Bőrpáncél', metal: 'Bronz', cover: '50 %' }
    expect(differences({ armour, aura: 2, shown: { fullMgt: 5, sfe: result(1), aura: result(2) } })).toEqual([
      ['SFÉ (S)', 1, 6, 'metal'],
      ['MGT full', 5, 9, 'mgt-by-hand'],
      ['Aura', 2, 8, 'aura-base'],
    ])
  })
})

test.each<[Grid[], object]>([
  [workbook({ version: '8.7.9' }), { code: 'old-spreadsheet', params: { version: '8.7.9' } }],
  [
    workbook({ version: '8.9.5', veConstant: 40 }),
    { code: 'trial-spreadsheet', params: { edition: 'k20', version: '8.9.5', first: '9.0.0', last: '9.3.2' } },
  ],
  [[{ name: 'Számlák', cells: [{ row: 0, column: 0, text: 'Erő' }] }], { code: 'foreign-spreadsheet' }],
  [workbook().toSpliced(3, 1), { code: 'missing-tab', params: { tab: 'Misztikus' } }],
  [workbook({ level: 99 }), { code: 'above-scale', params: { field: 'Alapértékek D7 (TSz)' } }],
  [
    workbook({ primer: [['Észlelés', 'sok']] }),
    { code: 'wrong-type', params: { field: 'Alapértékek D23 (Észlelés)' } },
  ],
])('refusal %#', (grids, failure) => expect(refusal(grids)).toMatchObject(failure))

test('a casting KÉ that is not ours gets a note', () => {
  const caster = (castingKe: number) =>
    differences({ traditions: [['Magasmágia', 3]], shown: { castingKe: result(castingKe) } })
  const [[what, theirs, ours] = []] = caster(99)
  expect([what, theirs]).toEqual(['Varázslás KÉ', 99])
  expect(caster(Number(ours))).toEqual([])
})
