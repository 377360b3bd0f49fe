// Every expected number is the book's: 065_01, 065_02, 067 and the fortélyok's pages.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../editions'
import {
  BACK,
  FOE,
  HERO,
  THIRD,
  armedWith,
  boutsIn,
  changesBy,
  withFortely,
  wrestler,
  type Changes,
} from '../../game/testing/bout'
import { addCondition, removeCondition } from '../../game/fight/turns/conditions'
import { endFight } from '../../game/fight/turns/ending'
import { overrule } from '../../game/fight/turns/overrules'
import { ALL_PIECES, type Spec } from '../../game/testing/characters'
import { FIGHTS } from './fights'

const bout = boutsIn(editionOf({ edition: 'k100' }))
/** A miss with it takes 8, or 5 as the lower digit. */
const FACE = 58
const all = (ke: number, values: number): Changes => ({ ke, te: values, ve: values })
const rider = (fok: number, skill = 'Lovaglás', name = 'Lovas harc') =>
  withFortely(name, fok, { skills: { Kardvívás: 9, [skill]: 9 } })
const NIGHT = 'infra-vagy-ultralatas'

const ROWS: [string, Changes, Spec?][] = [
  ['tamado 1', { te: 1, ve: -2 }],
  ['tamado 15', { te: 15, ve: -30 }],
  ['vedo 20', { te: -40, ve: 20 }],
  ['kezdemenyezo 10', { ke: 10, ve: -20 }],
  ['teljes-vedekezes', { ve: 30, attacks: -2, loses: -3 }],
  ['kivaro', { te: 5 }],
  ['faraszto', { takes: 2 }],
  ['faraszto', { takes: 4 }, withFortely('Fárasztás', 1)],
  ['visszafogott 1', { te: -10, spDie: -10 }],
  ['visszafogott 2', { te: -20, spDie: -14 }],
  ['visszafogott 3', { te: -30, spDie: -20 }],
  ['visszafogott 2', { te: -10, spDie: -14 }, withFortely('Harci anatómia', 1)],
  ['plusz-tamadas', { attacks: 1 }],
  ['roham', { te: 20, ve: -40, sp: 5, takes: 8, loses: 8 }],
  ['roham', { ke: 5, te: 20, ve: -40, sp: 7, takes: 8, loses: 8 }, withFortely('Elsöprő roham', 1, { ero: 2 })],
  ['ongyilkos-roham', { te: 25, ve: -50, sp: 7, takes: 8, loses: 8 }],
  ['ongyilkos-roham', { te: 35, ve: -50, sp: 7, takes: 8, loses: 8 }, { wounds: { ep: 4 } }],
  ['tamadas-erobol 3', { te: -9, sp: 3 }, withFortely('Támadás erőből', 1)],
  ['erinto', { ke: 10, te: 10 }, wrestler(9)],
  [
    'lovas-harc, lovas-roham',
    { te: 30, ve: -60, sp: 10, attacks: -1, blade: 1, loses: -3 },
    { skills: { Kardvívás: 9, Lovaglás: 3 } },
  ],
  [
    'lovas-harc, lovas-tamadas-galoppbol',
    { te: 15, ve: -30, sp: 5, attacks: -1, blade: 1, loses: -3 },
    { skills: { Kardvívás: 9, Lovaglás: 3 } },
  ],

  ['meglepetes', { te: 20 }],
  ['hatulrol-tamadas', { te: 20 }],
  ['felhatulrol-tamadas 1', { te: 10 }],
  ['magasabbrol', { te: 10 }],
  ['foldon-fekve', all(-10, -10)],
  ['helyhez-kotve', all(-10, -20)],
  ['helyhez-kotve', all(-5, -10), withFortely('Harc helyhez kötve', 1)],
  ['rosszabbik-kezben-tartott-fegyver', all(-10, -20)],
  ['rosszabbik-kezben-tartott-fegyver', {}, withFortely('Kétkezesség', 1)],
  ['kabult', { ke: -10, te: -20, sp: -2 }],
  ['felhomalyban', { ve: -20 }],
  ['csond-es-sotet', all(-30, -50)],
  ['zajok-es-sotet', all(-20, -30)],
  ['csond-es-sotet', all(-20, -30), withFortely('Vakharc', 1)],
  ['zajok-es-sotet', all(-10, -15), withFortely('Vakharc', 1)],
  ['csond-es-sotet', all(-10, -15), withFortely('Vakharc', 2)],
  ['csond-es-sotet', all(-30, -50), withFortely('Infralátás', 2)],
  [`${NIGHT}, csond-es-sotet`, { ve: -20 }, withFortely('Infralátás', 1)],
  [`${NIGHT}, zajok-es-sotet`, {}, withFortely('Ultralátás', 2)],
  [`${NIGHT}, felhomalyban`, {}, withFortely('Infralátás', 2)],
  ['felelem-alatt', { te: -40, ve: 20 }],
  ['gyuloletbol', { te: 15, ve: -30 }],
  ['kin 1', { te: 15, ve: -30 }],
  ['kin 2', { te: -40, ve: 20 }],
  ['vedekezo-takarasban', { te: -10, foeTe: -20 }],
  // The long sword is KÉ 6, TÉ 12, VÉ 12 and SP 4, and the fist KÉ, TÉ and VÉ -10 and SP -5.
  ['belharci-szituacio', { ke: -6, te: 8, ve: 8, sp: -3, attacks: -1, foeTe: -12, foeVe: -12 }, { ero: 2 }],
  [
    'belharci-szituacio',
    { ...all(14, 16), blade: 2, takes: 3, loses: -3, foeTe: -12, foeVe: -12 },
    wrestler(9, { Belharc: 2 }),
  ],
  ['beszoritott-helyzet 0', { takes: -3 }],
  ['beszoritott-helyzet 1', { te: -6, ve: -6, takes: -3 }],
  ['beszoritott-helyzet 2', { te: -12, ve: -12, takes: -3 }],
  ['beszoritott-helyzet 2', { takes: -3 }, armedWith('Kard, rövid')],
  ['beszoritott-helyzet 3', { te: 15, ve: 15 }, armedWith('Lándzsa', { skills: { Lándzsavívás: 9 } })],
  ['fajdalomtol-benult', { attacks: -2 }],
  ['fegyverrantas 4', { ke: -20 }, { skills: { Kardvívás: 9, Közelharc: 9 } }],
  ['fegyverrantas 4', { ke: -10 }, withFortely('Fegyverrántás', 2, { skills: { Kardvívás: 9, Közelharc: 9 } })],
  [
    'fegyver-nelkul',
    { ke: -16, te: -22, ve: -22, sp: -9, blade: -1, takes: -3 },
    { skills: { Kardvívás: 9, Közelharc: 9 } },
  ],
  // Level 9 gives KÉ 6, TÉ 18 and VÉ 18.
  ['lovas-harc', { ...all(-20, -30), blade: 1, loses: -3 }],
  ['lovas-harc', { ...all(2, 5), blade: 1, loses: -3 }, rider(1)],
  ['lovas-harc', { ...all(3, 9), blade: 1, loses: -3 }, rider(2)],
  ['leglovas-harc', { ...all(6, 18), blade: 1, loses: -3 }, rider(3, 'Léglovaglás', 'Léglovas harc')],
  ['leszoritva', { te: -25, ve: -25 }, wrestler(9)],
  ['szornyeteg-elleni-harc', { ve: 10 }, withFortely('Gladiátor bestiái', 1)],
  ['kozonseg-elott', { te: 10 }, withFortely('Gladiátor közönsége', 1)],
  ['paros-harc 2', all(5, 10), withFortely('Páros harc', 2)],
  ['paros-harc 3', { te: 10, ve: 10 }, withFortely('Páros harc', 2)],
  ['harci-laz 1', { ke: 2, te: 4, ve: -10, sp: 1 }, withFortely('Harci láz', 2)],
  ['harci-laz 2', { ke: 6, te: 12, ve: -10, sp: 3 }, withFortely('Harci láz', 2)],
  ['tomegharc', { te: 20, loses: -8 }],
  ['teljes-vedekezes', { ve: 30, attacks: -2, loses: -3 }, withFortely('Harcos elme', 4)],
  ['teljes-vedekezes, harcos-elme', { ve: 30, attacks: -2, loses: -5 }, withFortely('Harcos elme', 4)],
  ['harcos-elme', {}, withFortely('Harcos elme', 4)],
]

it.each(ROWS)('%s changes %j', (entries, changes, spec) => {
  expect(changesBy(bout(spec), entries, FACE)).toEqual(changes)
})

it('leaves no applied entry without a row, or a test below, in sequences.test.ts or in weapon-notes.test.ts', () => {
  const tabled = ROWS.flatMap(([entries]) => entries.split(/,? /))
  const rest = [...FIGHTS.tactics.all, ...FIGHTS.conditions.all].filter(
    ({ id, changes }) => changes && !tabled.includes(id),
  )
  expect(rest.map(({ id }) => id).sort()).toEqual([
    'elfogva',
    'eloholt',
    'eszrevetlen-tamadas',
    'korkoros-harc',
    'kozrefogas',
    'lanccsapdaban',
    'lefegyverezve',
    'pikas-kozrefogasa',
    'serult-pajzs',
    'stabilizalva',
    'vedo-ertek-kiterjesztese-masra',
    'verzes',
  ])
})

it.each([
  ['tamado 16'],
  ['vedo 21'],
  ['kezdemenyezo 11'],
  ['tamadas-erobol 1'],
  ['lovas-roham'],
  ['vedo 1', 'kivaro'],
  ['roham', 'tamado 1'],
  ['tamado 15', 'kezdemenyezo 1'],
])('refuses %s %s', (...entries) => {
  expect(() => bout().give(HERO, ...entries)).toThrow('forbidden-move')
})

describe('a blow', () => {
  /** 4 SP and the die, with no margin. */
  const HIT = { overrules: { te: 0, ve: 50 } }

  it('meets the VÉ of motion, with no other bonus, when it is unnoticed', () => {
    const { te, ve } = bout().give(HERO, 'eszrevetlen-tamadas 30', 'magasabbrol').preview()
    expect([te.total, ve.total]).toEqual([bout().preview().te.total, 30])
  })

  it.each([
    [58, 18],
    [100, 25],
  ])('that hits with %i in Fárasztó takes %i VÉ, and no ÉP', (face, veLoss) => {
    expect(bout().give(HERO, 'faraszto').strike([face], HIT).result.harm).toEqual({ ep: 0, fp: 0, veLoss })
  })

  it('costs its lower digit in Plusz támadás', () => {
    expect(bout().give(HERO, 'plusz-tamadas').strike([FACE]).next.row().state.wounds.veLoss).toBe(5)
  })

  it.each([
    [1, 7],
    [2, 6],
    [3, 5],
    [4, 5],
  ])('that misses fok %i of Harcos elme takes %i', (fok, veLoss) => {
    expect(bout({}, withFortely('Harcos elme', fok)).strike([FACE]).result.harm.veLoss).toBe(veLoss)
  })

  it.each([
    ['S', 5],
    ['V', 11],
    ['Z', 22],
  ] as const)('of type %s and 22 SP with Erő 2 deals the undead %i', (type, sp) => {
    expect(
      bout({ ero: 2 })
        .give(FOE, 'eloholt')
        .strike([50, 16], { ...HIT, type }).result.sp?.total,
    ).toBe(sp)
  })

  it.each([
    [0, 25],
    [1, 15],
    [2, 0],
  ])('at the ward of a Testőr of fok %i meets its VÉ less %i', (fok, less) => {
    const plain = bout({}, {}, fok ? withFortely('Testőr', fok, { hm: { ve: 9 } }) : { hm: { ve: 9 } })
    const guarded = plain.take(addCondition, THIRD, { id: 'vedo-ertek-kiterjesztese-masra', other: FOE })
    expect(guarded.preview().ve.total).toBe(plain.row(THIRD).ve.total - less)
    expect(guarded.strike([FACE]).next.row(THIRD).state.wounds.veLoss).toBe(8)
  })

  it('that wounds a rider leaves the Lovaglás check to the KM', () => {
    expect(bout().give(FOE, 'lovas-harc').strike([50, 5], HIT).events[0]?.asks).toEqual(['riding'])
  })

  describe('in a mass battle', () => {
    const battle = (foe: Spec = {}) =>
      bout({}, { edzettseg: 5, ...foe })
        .give(HERO, 'tomegharc')
        .give(FOE, 'tomegharc')

    it.each([
      [1, 6],
      [10, 6],
      [11, 12],
      [20, 12],
      [21, 20],
      [30, 20],
    ])('of %i SP is %i ÉP', (sp, ep) => {
      expect(battle().strike([50], { overrules: { hit: true, sp } }).result.harm).toEqual({ ep, fp: 0, veLoss: 0 })
    })

    it('kills from 31 SP', () => {
      expect(
        battle()
          .strike([50], { overrules: { hit: true, sp: 31 } })
          .next.row(FOE).condition,
      ).toBe('dead')
    })

    it.each([
      [65, 135, 66],
      [66, 135, 56],
      [65, 136, 76],
    ])('of TÉ %i against %i needs %i', (te, ve, needs) => {
      expect(battle().preview({ overrules: { te, ve } }).needs).toBe(needs)
    })

    it('has no armour roll', () => {
      const { thrown } = battle({ armour: { structure: 'bor', pieces: ALL_PIECES.slice(0, 1) } }).strike([50, 9], HIT)
      expect(thrown.map(({ role }) => role)).toEqual(['attack', 'damage'])
    })
  })
})

describe('Harci láz', () => {
  const raging = (fok: number) => bout(withFortely('Harci láz', 2)).give(HERO, `harci-laz ${fok}`)

  it.each([
    [1, 14],
    [2, 18],
  ])('of fok %i makes 12 ÉP %i', (fok, boxes) => {
    expect(raging(fok).row().boxes).toBe(boxes)
  })

  it('keeps one standing only while it lasts', () => {
    const { next } = raging(2)
      .take(overrule, HERO, { ep: 13 })
      .strike([50], { ...BACK, overrules: { hit: false } })
    expect(next.row()).toMatchObject({ isUp: true, condition: 'hurt', column: 4 })
    expect(next.take(removeCondition, HERO, 'harci-laz').row()).toMatchObject({
      condition: 'dying',
      state: { wounds: { ep: 12 } },
    })
    expect(next.take(endFight).row().state.wounds.ep).toBe(12)
  })
})

it('halves a shield with the chained mace', () => {
  const shielded = withFortely('Pajzshasználat', 1, { shield: { size: 'kozepes' } })
  const { total, terms } = bout({}, shielded).preview().ve
  const shield = terms.find(({ source }) => source === 'shield')!.amount
  expect(bout(armedWith('Buzogány, láncos'), shielded).preview().ve.total).toBe(total - Math.ceil(shield / 2))
})
