import { describe, expect, it } from 'vitest'
import { ATTRIBUTES } from '../game/attributes'
import { skillCost } from '../game/character/kp'
import { characterKit } from '../game/testing/characters'
import { facesOf } from '../game/testing/falls'
import { K100 } from '../k100/edition'
import { RULES, character, melee, ranged, sheetOf, type Spec } from './testing/characters'

const budgetsOf = (spec: Spec) => sheetOf(spec).budgets
const codesOf = (spec: Spec) => sheetOf(spec).problems.map(({ code }) => code)
const at = (inside, outside, spec) => ({ inside: spec(inside), outside: spec(outside) })
const BUILT = { level: 3, skills: [{ id: 'maszas', name: 'Mászás', level: 1 }] }
const fromLevel3 = (now: Spec): Spec => ({ level: 4, milestones: [BUILT], ...now })

describe('K2: the race pages', () => {
  it.each([
    ['Amund', { ero: [0, 5], edzettseg: [0, 5], intelligencia: [-5, 3], onuralom: [-5, 3] }],
    ['Dzsenn', { intelligencia: [1, 6], onuralom: [1, 6] }],
    ['Elf', { ero: [-5, 4], edzettseg: [-5, 4], ugyesseg: [-2, 6], gyorsasag: [-2, 6] }],
    ['Gnóm', { ero: [-5, 2], edzettseg: [-5, 3], ugyesseg: [-2, 5], intelligencia: [0, 6] }],
    ['Goblin', { ero: [-5, 2], edzettseg: [-2, 3], ugyesseg: [-5, 6], intelligencia: [-5, 2], onuralom: [-5, 2] }],
    [
      'Khál',
      {
        ero: [1, 6],
        edzettseg: [1, 6],
        ugyesseg: [1, 5],
        gyorsasag: [1, 6],
        intelligencia: [-5, 2],
        onuralom: [-5, 2],
      },
    ],
    ['Kyr', { edzettseg: [-5, 4], onuralom: [-3, 6] }],
    ['Ork', { ero: [-1, 6], edzettseg: [0, 6], intelligencia: [-5, 2] }],
    ['Törpe', { ero: [-1, 5], edzettseg: [-2, 6], gyorsasag: [-5, 4], emlekezet: [-5, 6] }],
    ['Udvari ork', { ero: [-1, 6], edzettseg: [-1, 5], intelligencia: [-5, 3] }],
    ['Ember (Északi)', {}],
  ])('limit %s', (race, limits) => {
    for (const id of ATTRIBUTES) {
      const [min, max] = limits[id] ?? [-5, 5]
      const allowed = facesOf(13)
        .map((step) => step - 6)
        .filter((value) => !sheetOf({ race, [id]: value }).problems.some(({ field }) => field === `attributes.${id}`))
      expect([allowed[0], allowed.at(-1)], id).toEqual([min, max])
    }
  })
})

it('010_05_02: the attribute pool grows by 1 at every other level', () => {
  expect([1, 2, 3, 4, 21].map((level) => budgetsOf({ level }).attributePoints.total.total)).toEqual([
    64, 65, 65, 66, 74,
  ])
})

describe('KP', () => {
  it.each([
    ['Analfabéta', 1, 6],
    ['Süketség', 1, 12],
    ['Vakság', 1, 18],
    ['Apró méretű lény', 1, 18],
    ['Tartós sérültség', 1, 6],
    ['Tartós sérültség', 3, 18],
  ])('K3: %s at fok %i grants %i, which may buy primer things', (name, fok, granted) => {
    const { kp, primerKp } = budgetsOf({ fortelyok: { [name]: fok } })
    expect([kp.left, primerKp.left]).toEqual([70 + granted, 50 + granted])
  })

  it.each([
    ['the free Kultúrkör', { fortelyok: { 'Kultúrkör: erv': 1 } }, 0, 0],
    ['K3: a second Kultúrkör at level 2', { level: 2, fortelyok: { 'Kultúrkör: erv': 1, 'Kultúrkör: elf': 1 } }, 6, 0],
    ['K3: a second Kultúrkör at level 3', { level: 3, fortelyok: { 'Kultúrkör: erv': 1, 'Kultúrkör: elf': 1 } }, 0, 0],
    ['K3: a second Helyismeret', { fortelyok: { 'Helyismeret: Erion': 1, 'Helyismeret: Toron': 1 } }, 6, 0],
    ['K3: Nagy méretű lény', { fortelyok: { 'Nagy méretű lény': 2 } }, 12, 0],
    ['K3: a custom Szabad fortély within the quota', { fortelyok: { 'Saját tudás': { category: 'szabad' } } }, 0, 0],
    ['a language', { fortelyok: { 'Nyelvismeret: elf': 2 } }, 0, 0],
    ['K4: a metódus', { fortelyok: { 'Mágia metódus: Átok': 3 } }, 18, 18],
    ['K4: Pék, beyond the quota', { fortelyok: { Heraldika: 1, 'Kézműves: Pék': 1 } }, 6, 0],
    ['HM and CM', { hm: { te: 1, ve: 2 }, cm: 2 }, 30, 30],
    [
      'K9: Mesterfegyver in two grips',
      { weapons: [false, true].map((oneHanded) => melee('Kard, Slan', { mesterfegyver: 1, oneHanded })) },
      6,
      6,
    ],
    [
      'K9: Mesterfegyver of both Alabárd rows',
      { weapons: ['Alabárd S+V', 'Alabárd Z'].map((name) => melee(name, { mesterfegyver: 1 })) },
      12,
      12,
    ],
  ])('for %s', (_, spec, all, primer) => {
    const { kp, primerKp } = budgetsOf(spec)
    expect([kp.spent.total, primerKp.spent.total]).toEqual([all, primer])
  })

  it('030_05: for a skill', () => {
    expect(facesOf(15).map((level) => skillCost(RULES, level))).toEqual([
      3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101,
    ])
  })

  it('K3: make an extra pick no problem', () => {
    expect(codesOf({ fortelyok: { 'Kultúrkör: erv': 1, 'Kultúrkör: elf': 1 } })).toEqual([])
  })
})

it.each([
  [
    'the five melee harcmodorok',
    { skills: { Közelharc: 1, Kardvívás: 2, Rombolás: 3, Lándzsavívás: 4, Ostorharc: 5 } },
    15,
  ],
  ['Alakzatharc', { skills: { Alakzatharc: 4 } }, 4],
  ['no ranged harcmodor', { skills: { Íjászat: 6 } }, 0],
  ['harci and távharc foks', { fortelyok: { Merevvértviselet: 2, 'Gyors lövés': 1, Heraldika: 1 } }, 3],
  ['no Mesterfegyver', { weapons: [melee('Tőr', { mesterfegyver: 2 })] }, 0],
])('K6: the HM limit counts %s', (_, spec, limit) => {
  expect(budgetsOf(spec).hm.total.total).toBe(limit)
})

it('K7: Manőver Pont is doubled before it is rounded up, and at most 10', () => {
  const points = (level: number, Kardvívás: number) => sheetOf({ level, skills: { Kardvívás } }).manover.points.total
  expect([points(4, 0), points(4, 2), points(4, 3), points(4, 5), points(2, 9), points(2, 10), points(2, 11)]).toEqual([
    0, 1, 2, 3, 9, 10, 10,
  ])
})

describe('problems', () => {
  it('do not arise on a blank sheet', () => {
    expect(codesOf({})).toEqual([])
  })

  it.each([
    ['hm-imbalance', at(2, 3, (te) => ({ level: 5, hm: { te, ve: 0 } }))],
    ['hm-imbalance', at(6, 5, (level) => ({ level, hm: { te: 0, ve: 3 } }))],
    ['cm-over-limit', at(8, 9, (cm) => ({ level: 4, cm }))],
    ['primer-kp-overspent', at(11, 12, (cm) => ({ cm, fortelyok: { Vakság: 1 } }))],
    ['sense-required', at(1, 0, (Ultralátás) => ({ race: 'Amund', fortelyok: { Ultralátás } }))],
    ['closed-to-race', at('Elf', 'Amund', (race) => ({ race, fortelyok: { 'pszi-telepatia': 1 } }))],
    [
      'several-traditions',
      at(0, 1, (level) => ({ skills: { 'Tradíció: Magasmágia': 1, 'Tradíció: Bárdmágia': level } })),
    ],
    ['prerequisite-unmet', at(0, 1, (Lexikum) => ({ skills: { Lexikum }, fortelyok: { Analfabéta: 1 } }))],
    [
      'prerequisite-unmet',
      at(4, 3, (Íjászat) => ({ skills: { Íjászat }, weapons: [ranged('Rövid íj', { mesterfegyver: 1 })] })),
    ],
    [
      'prerequisite-unmet',
      at(2, 1, (fok) => ({
        skills: { 'Tradíció: Magasmágia': 9 },
        fortelyok: { 'Mágiatáv növelés': fok },
        weapons: [ranged('Mágiatáv III')],
      })),
    ],
    [
      'prerequisite-unmet',
      at(3, 2, (Közelharc) => ({
        skills: { Kardvívás: 6, Közelharc },
        fortelyok: { 'Kétkezes harc': 1 },
        weapons: [melee('Kard, hosszú', { hand: 'main' }), melee('Tőr', { hand: 'off' })],
      })),
    ],
    ['prerequisite-unmet', at(2, 1, (ero) => ({ ero, shield: { size: 'nagy' } }))],
    ['quality-out-of-range', at(1, 2, (quality) => ({ armour: { structure: 'lanc', quality } }))],
    ['creation-only', at(0, 1, (Analfabéta) => fromLevel3({ fortelyok: { Analfabéta } }))],
    ['creation-only', at(0, 1, (fok) => fromLevel3({ fortelyok: { 'Nagy méretű lény': fok } }))],
  ])('%s begins at its threshold (%#)', (code, { inside, outside }) => {
    expect(codesOf(inside)).not.toContain(code)
    expect(codesOf(outside)).toContain(code)
  })

  it('do not arise from raising any attribute later', () => {
    expect(codesOf(fromLevel3({ intelligencia: 1, erzekenyseg: 1 }))).toEqual([])
  })
})

it('102, 103, 142: Aura is twice level and Önuralom, and a tradition gives three slots', () => {
  const { magic } = sheetOf({
    level: 5,
    onuralom: 2,
    edzettseg: 1,
    skills: { 'Tradíció: Magasmágia': 5 },
    fortelyok: { Méregálló: 1 },
  })
  expect(magic).toMatchObject({
    aura: { total: 14 },
    resistance: { magic: { total: 24 } },
    poison: { total: 2 },
    slots: [5, 4, 3],
  })
  expect([magic.auraSteps[0], magic.auraSteps.at(-1)]).toEqual([
    { target: 9, aura: 15 },
    { target: 30, aura: 29 },
  ])
})

describe("a file's armour", () => {
  it.each([
    [{ structure: 'brigantin' }, 'structure'],
    [{ structure: 'bor', workmanship: 'gyenge' }, 'workmanship'],
    [{ structure: 'bor', workmanship: 'jo' }, 'workmanship'],
  ])('of %j is refused, though k100 has it', (armour, field) => {
    expect(() => character({ armour })).toThrow(`armour.${field}`)
    expect(characterKit(K100).character({ armour }).armour).toMatchObject(armour)
  })

  it('has a fit, which k100 keeps as an unknown key', () => {
    const armour = { structure: 'bor', fit: 'borzalmas' }
    const older = characterKit(K100).sheetOf({ armour })
    expect(character({ armour }).armour).toMatchObject(armour)
    expect(older.character.armour).toMatchObject({ extra: { fit: 'borzalmas' } })
    expect([older.character.armour!.fit, older.armour!.fullMgt.total]).toEqual([undefined, 9])
  })
})
