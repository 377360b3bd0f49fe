// Every expected number is the books': 066_03 to 066_06, and 067_04.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../../editions'
import {
  FOE,
  HERO,
  THIRD,
  armedWith,
  boutsIn,
  termsOfManover,
  withFortely,
  wrestler,
  type Bout,
} from '../../testing/bout'
import type { Spec } from '../../testing/characters'
import { setUpFighter } from '../turns/conditions'
import { overrule } from '../turns/overrules'
import { tryManover } from '../attack/manover'

const [K100, K20] = [boutsIn(editionOf({ edition: 'k100' })), boutsIn(editionOf({ edition: 'k20' }))]
const GRAPPLES = { k100: 'belharci-szituacio', k20: 'belharci-helyzet' }
const SHIELDED = withFortely('Pajzshasználat', 2, { shield: { size: 'kozepes' } })
const RIDER = withFortely('Lovas harc', 2)

/** Phases, then the Nehézség in k100 and in k20; null where a book has no such Manőver. */
const TABLE: [string, string, number | null | undefined, number | null | undefined][] = [
  ['atsiklas', 'E', 6, 6],
  ['attores', 'MVE', null, 5],
  ['csonkolas', 'VE', 8, 8],
  ['ellenfel-elfogasa', 'VE', 10, 10],
  ['felallas-foldrol', 'ME', 6, 6],
  ['forgoszel-tamadas', 'VE', 8, 8],
  ['kibontakozas', 'E', 5, 5],
  ['kiegeszito-tamadas', 'VE', 7, 7],
  ['kinokozas', 'VE', 10, 10],
  ['labkirantas-szalfegyverrel', 'VE', 6, 6],
  ['labsopres', 'VE', 8, 8],
  ['lanccsapda', 'VE', 9, 9],
  ['lanccsapdabol-szabaditas', 'E', 7, 7],
  ['lefegyverzes', 'VE', 10, 10],
  ['leutes-hatulrol', 'VE', 6, 6],
  ['mesterjel', 'VE', 10, 10],
  ['mogekerules', 'E', 8, 8],
  ['orvtamadas', 'VE', 5, null],
  ['pajzzsal-okleles', 'VE', 7, 7],
  ['pajzsrongalas', 'VE', 6, 6],
  ['preciz-tamadas', 'VE', 8, 8],
  ['ravetodes-hatulrol', 'VE', 7, 6],
  ['tavoltartas', 'OE', 5, 5],
  ['tereles', 'E', 8, 8],
  ['belharcba-kerules', 'ME', 9, 9],
  ['belharcbol-kibontakozas', 'ME', 5, 5],
  ['atdobas', 'VE', 5, 7],
  ['feszites', 'VE', 6, 8],
  ['feszitesbol-kijovetel', 'VE', 6, 8],
  ['gancsolas', 'VE', 5, 7],
  ['keztores', 'VE', 7, 9],
  ['labtores', 'VE', 8, 10],
  ['lefejeles', 'VE', 5, 7],
  ['leforgatas-iranyitas', 'VE', 8, 10],
  ['nyaktores', 'VE', 10, 12],
  ['lovas-akasztasa', 'OE', 4, 4],
  ['hatas-tancoltatasa', 'O', undefined, undefined],
  ['lovas-attores', 'VE', null, 7],
  ['lohatrol-lerantas', 'MVE', null, 9],
]

describe.each([
  { id: 'k100', bout: K100, column: 2, bonus: 20, breaks: [5, 6, 0], dent: 14, dazed: 'kabult', rage: 15 },
  { id: 'k20', bout: K20, column: 3, bonus: 4, breaks: [7, 9, 5], dent: 3, dazed: 'eszmelet', rage: 3 },
] as const)('a Manőver in $id', ({ id, bout, column, bonus, breaks, dent, dazed, rage }) => {
  const rows = TABLE.filter((row) => row[column] !== null).map((row) => [row[0], row[1], row[column]] as const)
  const grapple = GRAPPLES[id]
  /** Its Végrehajtás hits with no margin. */
  const poised = (fight: Bout, manover: string): Bout => {
    const phase = fight.weigh(manover).phases.find(({ phase: name }) => name === 'V' || name === 'O')
    return phase ? fight.take(overrule, HERO, { te: phase.target.total - phase.value.total - phase.faces + 1 }) : fight
  }
  const done = (fight: Bout, manover: string, ...faces: number[]) => poised(fight, manover).pullOff(manover, ...faces)
  const held = () => bout().give(HERO, grapple)

  it.each(rows)('%s has the phases %s and Nehézség %s', (manover, phases, difficulty) => {
    expect(termsOfManover(bout(), manover)).toMatchObject({ phases, difficulty })
  })

  it('is never missing from the table', () => {
    const { all } = editionOf({ edition: id }).fights.manovers
    expect(all.map((manover) => manover.id).sort()).toEqual(rows.map(([manover]) => manover).sort())
  })

  it.each([
    ['labsopres', bonus],
    ['tavoltartas', bonus],
    ['preciz-tamadas', 0],
    ['ellenfel-elfogasa', 0],
  ])('%s strikes at TÉ +%i', (manover, more) => {
    expect(bout().weigh(manover).phases[0]?.value.total).toBe(bout().preview().te.total + more)
  })

  it.each<[string, number, Spec, Spec?, string?]>([
    ['felallas-foldrol', 4, { skills: { Akrobatika: 7 } }],
    ['pajzzsal-okleles', 9, { ero: 2 }, SHIELDED],
    ['preciz-tamadas', 6, armedWith('Tőrkard')],
    ['preciz-tamadas', 10, armedWith('Buzogány, egykezes')],
    ['preciz-tamadas', 10, {}, {}, 'roham'],
    ['belharcba-kerules', 5, {}, {}, 'hatulrol-tamadas'],
  ])('%s has Nehézség %i with %j', (manover, difficulty, hero, foe, entry) => {
    expect(termsOfManover(bout(hero, foe).give(HERO, ...(entry ? [entry] : [])), manover).difficulty).toBe(difficulty)
  })

  it.each<[string, string[], string[], string[], string[]]>([
    ['labsopres', [], [], [], ['foldon-fekve']],
    ['labkirantas-szalfegyverrel', [], [], [], ['foldon-fekve']],
    ['pajzzsal-okleles', [], [], [], ['foldon-fekve']],
    ['atdobas', [grapple], [], [grapple], [grapple, 'foldon-fekve']],
    ['gancsolas', [grapple], [], [grapple], [grapple, 'foldon-fekve']],
    ['felallas-foldrol', ['foldon-fekve'], [], [], []],
    ['mogekerules', [], [], ['hatulrol-tamadas'], []],
    ['ravetodes-hatulrol', [], [], [grapple, 'hatulrol-tamadas'], [grapple]],
    ['lefegyverzes', [], [], [], ['lefegyverezve']],
    ['lanccsapdabol-szabaditas', ['lanccsapdaban', 'helyhez-kotve'], [], ['helyhez-kotve'], []],
    ['belharcba-kerules', [], [], [grapple], [grapple]],
    ['belharcbol-kibontakozas', [grapple], ['hatulrol-tamadas'], [], []],
    ['feszites', [grapple], [], [grapple], [grapple, 'leszoritva', 'fajdalomtol-benult']],
    ['feszitesbol-kijovetel', [grapple, 'leszoritva'], [], [grapple], [grapple]],
  ])('%s turns %j and %j into %j and %j', (manover, own, foe, ...after) => {
    const { next } = done(
      bout()
        .give(HERO, ...own)
        .give(FOE, ...foe),
      manover,
    )
    expect([next.has(HERO), next.has(FOE)]).toEqual(after)
  })

  it('breaks bones for a fixed ÉP, and a neck for good', () => {
    const wounds = ['keztores', 'labtores', 'lefejeles'].map((manover) => done(held(), manover).events[0]?.harm?.ep)
    expect(wounds).toEqual(breaks)
    expect(done(held(), 'nyaktores').next.row(FOE).condition).toBe('dead')
  })

  it.each([
    ['tavoltartas', false],
    ['hatas-tancoltatasa', false],
    ['lovas-akasztasa', true],
  ])('%s costs the foe an attack', (manover, wounds) => {
    const foe = done(bout(RIDER, RIDER).give(wounds ? FOE : HERO, 'lovas-harc'), manover, 2).next.row(FOE)
    expect([foe.attacksLeft, foe.state.wounds.ep > 0]).toEqual([1, wounds])
  })

  it.each([
    [2, 2],
    [20, 1],
  ])('Kiegészítő támadás with a %i leaves the foe %i attacks', (face, left) => {
    const { next, events } = done(bout(), 'kiegeszito-tamadas', face)
    expect([events[0]?.sp, next.row(FOE).attacksLeft]).toEqual([face, left])
  })

  it('Forgószél wounds, and only in k100 takes VÉ', () => {
    const { harm } = done(bout(), 'forgoszel-tamadas', 5).events[0]!
    expect([harm!.ep > 0, harm!.veLoss]).toEqual([true, id === 'k100' ? 10 : 0])
  })

  it('Leütés knocks out from a quarter of the ÉP, and else dazes', () => {
    const fight = bout(wrestler(9))
    expect(done(fight, 'leutes-hatulrol', 20).next.row(FOE).condition).toBe('unconscious')
    expect(done(fight, 'leutes-hatulrol', 7).next.has(FOE)).toEqual([dazed])
  })

  it('Pajzsrongálás of 14 SP dents the shield', () => {
    const { next } = done(bout(armedWith('Kard, kétkezes', { ero: 2 }), SHIELDED), 'pajzsrongalas', 4)
    expect(next.row(FOE).state.conditions).toMatchObject([{ id: 'serult-pajzs', grade: dent }])
  })

  it('Csonkolás severs from a third of the ÉP', () => {
    expect([2, 14].map((face) => done(bout(), 'csonkolas', face).events[0]?.asks)).toEqual([undefined, ['severed']])
  })

  it.each([
    [1, 3],
    [2, 6],
    [3, 9],
  ])('Kínokozás with Harci anatómia %i is 1 ÉP, and Fájdalomtűrés 6 needs %i', (fok, needs) => {
    const fight = bout({ fortelyok: { Kínokozás: 1, 'Harci anatómia': fok } }, { skills: { Fájdalomtűrés: 6 } })
    expect(done(fight, 'kinokozas', needs - 1).events[0]).toMatchObject({ harm: { ep: 1 }, asks: ['tormented'] })
    expect(done(fight, 'kinokozas', needs).events[0]?.asks).toBeUndefined()
  })

  it('leaves Kín for the next round only', () => {
    const next = bout().round().give(HERO, 'kin 1').round()
    expect([next, next.round()].map((fight) => fight.row().te.total - bout().row().te.total)).toEqual([rage, 0])
  })

  it.each([
    ['kinokozas', 'barred'],
    ['hatas-tancoltatasa', 'barred'],
    ['atdobas', 'grapple'],
  ])('%s is refused to a plain swordsman', (manover, code) => {
    expect(bout().weigh(manover).ban?.code).toBe(code)
  })

  it('lets only Kibontakozás go with Teljes védekezés', () => {
    const fight = bout().give(HERO, 'teljes-vedekezes').round(5, 3)
    expect(['kibontakozas', 'labsopres'].map((manover) => fight.weigh(manover).ban !== undefined)).toEqual([
      false,
      true,
    ])
  })

  it('Lefegyverzés leaves bare hands from round to round, until a weapon is chosen', () => {
    const later = done(bout(), 'lefegyverzes').next.round(5, 3).round(5, 3)
    expect([later, later.take(setUpFighter, FOE, { weapon: undefined })].map((fight) => fight.row(FOE).weapon)).toEqual(
      ['Puszta kéz', 'Kard, hosszú'],
    )
    expect(later.weigh('lefegyverzes').ban?.code).toBe('barred')
  })

  it('Mögékerülés helps against that foe alone, and in k20 for one attack', () => {
    const behind = bout({}, {}, {}).pullOff('mogekerules').next
    const helps = (fight: Bout, defender: number) =>
      fight.preview({ defender }).te.terms.some((term) => term.id === 'hatulrol-tamadas')
    const again = behind.strike([5], { overrules: { hit: false } }).next
    expect([helps(behind, FOE), helps(behind, THIRD), helps(again, FOE)]).toEqual([true, false, id === 'k100'])
  })

  it('leaves no grapple or hold when one of the two falls', () => {
    const pinned = done(bout({}, {}, {}).give(HERO, grapple), 'feszites').next
    const without = (who: number) => pinned.take(overrule, who, { ep: 99 })
    expect([without(FOE).has(HERO), without(HERO).has(FOE)]).toEqual([[], []])
  })

  it('tells the points, and the Nehézség that the KM set', () => {
    const { context, fight } = bout({ hm: { te: 20 } })
    const attempt = { actor: HERO, foe: FOE, manover: 'tereles', points: 1, difficulty: 6 }
    expect(tryManover(context, fight, attempt, { faces: [5] })).toMatchObject({
      events: [{ points: [1, 0], overruled: { difficulty: 6 } }],
    })
  })

  it('is 2 harder the second time', () => {
    const again = bout().pullOff('tereles').next
    expect(again.weigh('tereles').phases[0]!.target.total - bout().weigh('tereles').phases[0]!.target.total).toBe(2)
  })
})

const swordAt = (level: number, rest: Spec = {}): Spec => ({ skills: { Kardvívás: level }, ...rest })
const spearAt = (level: number): Spec => armedWith('Szigony, kétkezes', { skills: { Lándzsavívás: level } })
const mastering = (mesterfegyver: number, rest: Spec = {}): Spec => ({
  weapons: [{ name: 'Kard, hosszú', kind: 'melee', mesterfegyver }],
  ...rest,
})
type Prerequisite = [manover: string, enough: Spec, tooLittle: Spec]

const SHARED: Prerequisite[] = [
  ['labsopres', swordAt(5), swordAt(4)],
  ['labkirantas-szalfegyverrel', spearAt(6), spearAt(5)],
  ['pajzzsal-okleles', SHIELDED, { ...SHIELDED, shield: { size: 'kis' } }],
  ['lanccsapda', mastering(1), mastering(0)],
  ['kiegeszito-tamadas', mastering(1, { skills: { Közelharc: 4 } }), mastering(1, { skills: { Közelharc: 3 } })],
  ['preciz-tamadas', swordAt(6), swordAt(5)],
  ['csonkolas', swordAt(6), swordAt(5)],
  ['tavoltartas', spearAt(5), swordAt(5)],
  ['lefegyverzes', swordAt(5), swordAt(4)],
  ['mesterjel', mastering(2), mastering(1)],
  ['tereles', swordAt(6), swordAt(5)],
  ['gancsolas', wrestler(5), wrestler(4)],
  ['lovas-akasztasa', spearAt(3), swordAt(3)],
]

it.each<Prerequisite>([
  ...SHARED,
  ['pajzsrongalas', swordAt(6, { ero: 1 }), swordAt(6)],
  ['belharcba-kerules', wrestler(4, { Belharc: 1 }), wrestler(4)],
  ['atdobas', wrestler(4, { Belharc: 1 }), wrestler(4)],
  ['feszites', wrestler(4, { Belharc: 1 }), wrestler(3, { Belharc: 1 })],
  ['feszitesbol-kijovetel', wrestler(4), wrestler(3)],
  ['keztores', wrestler(6, { Belharc: 1 }), wrestler(5, { Belharc: 1 })],
  ['labtores', wrestler(3, { Belharc: 2 }), wrestler(9, { Belharc: 1 })],
  ['nyaktores', wrestler(3, { Belharc: 2, 'Harci anatómia': 1 }), wrestler(9, { Belharc: 2 })],
])("k100's %s has its prerequisites", (manover, ...specs) => {
  expect(specs.map((spec) => termsOfManover(K100(spec), manover).isMet)).toEqual([true, false])
})

it.each<Prerequisite>([
  ...SHARED,
  ['pajzsrongalas', armedWith('Kard, kétkezes', { ero: 1 }), armedWith('Kard, kétkezes')],
  ['belharcba-kerules', wrestler(3), swordAt(9)],
])("k20's %s has its prerequisites", (manover, ...specs) => {
  expect(specs.map((spec) => termsOfManover(K20(spec), manover).isMet)).toEqual([true, false])
})

it("k100's surprise eases a Manőver by 3, and an unnoticed leap is only its Ellenpróba", () => {
  const targetOf = (fight: Bout) => fight.weigh('tereles').phases[0]!.target.total
  const unnoticed = K100().give(HERO, 'eszrevetlen-tamadas', 'hatulrol-tamadas')
  expect([K100().give(HERO, 'meglepetes'), unnoticed].map((fight) => targetOf(fight) - targetOf(K100()))).toEqual([
    -3, 0,
  ])
  expect(termsOfManover(unnoticed, 'ravetodes-hatulrol')).toEqual({ phases: 'E', difficulty: 7, isMet: true })
})

it("k20's Lóhátról lerántás floors the rider", () => {
  expect(K20().give(FOE, 'lovas-harc').pullOff('lohatrol-lerantas').next.has(FOE)).toEqual(['foldon-fekve'])
})

it.each([
  [1, 2, 0],
  [2, 4, 2],
])("k20's Lefegyverzés mestere %i adds %i to Lefegyverzés and %i to Lánccsapda", (fok, ...added) => {
  const valueOf = (spec: Spec, manover: string) => K20(spec).weigh(manover).phases[1]!.value.total
  const master = withFortely('Lefegyverzés mestere', fok)
  expect(['lefegyverzes', 'lanccsapda'].map((id) => valueOf(master, id) - valueOf({}, id))).toEqual(added)
})
