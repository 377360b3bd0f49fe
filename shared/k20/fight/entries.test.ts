// Every expected number is the book's: 065_01, 065_02, 067, 082 and the fortélyok's pages.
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
import { overrule } from '../../game/fight/turns/overrules'
import { ranged, type Spec } from '../../game/testing/characters'
import { FIGHTS } from './fights'

const bout = boutsIn(editionOf({ edition: 'k20' }))
/** A miss with it takes 2 between equal blades. */
const FACE = 15
const both = (amount: number): Changes => ({ te: amount, ve: amount })
/** F17: the -3 of several attacks goes with the second one. */
const ONE_ATTACK = { attacks: -1, te: 3 }
const LONGER = { blade: 1, takes: 1, loses: -1 }
const OUT = { out: 1 }
const NIGHT = 'infra-vagy-ultralatas'
const BRAWLS = { skills: { Kardvívás: 9, Közelharc: 9 } }

const ROWS: [string, Changes, Spec?][] = [
  ['tamado 3', { te: 3, ve: -6 }],
  ['tamado 5', { te: 5, ve: -10 }],
  ['vedo 3', { te: -6, ve: 3 }],
  ['kezdemenyezo 3', { ke: 3, ve: -3 }],
  ['tamadas-erobol 3', { te: -3, sp: 3 }],
  ['1-tamadas', ONE_ATTACK],
  ['plusz-tamadas', { attacks: 1 }],
  ['faraszto', {}],
  ['faraszto', { takes: 1 }, withFortely('Fárasztás', 1)],
  ['teljes-vedekezes', { ve: 8, attacks: -2 }],
  ['teljes-vedekezes', { ve: 8, attacks: -2, loses: -1 }, armedWith('Tőr', BRAWLS)],
  ['roham', { te: 4, ve: -8, sp: 5, takes: 2, loses: 2 }],
  ['roham', { ke: 5, te: 4, ve: -8, sp: 7, takes: 2, loses: 2 }, withFortely('Elsöprő roham', 1, { ero: 2 })],
  ['ongyilkos-roham', { te: 5, ve: -10, sp: 7, takes: 2, loses: 2 }],
  ['ongyilkos-roham', { te: 8, ve: -10, sp: 7, takes: 2, loses: 2 }, { wounds: { ep: 9 } }],
  ['kivaro', { te: 3 }],
  ['erinto', { te: 3 }],
  ['visszafogott 1', { te: -3, spSteps: -1 }],
  ['visszafogott 2', { te: -6, spSteps: -2 }],
  ['visszafogott 3', { te: -9, spDie: -20 }],
  ['lovas-harc, lovas-roham', { te: 3 + 6 + 3, ve: 3, sp: 10, attacks: -1, ...LONGER }, withFortely('Lovas harc', 1)],
  [
    'lovas-harc, lovas-tamadas-galoppbol',
    { te: 3 + 3 + 3, ve: 3, sp: 5, attacks: -1, ...LONGER },
    withFortely('Lovas harc', 1),
  ],

  ['beszoritott-ellenfel', { teSteps: 1 }],
  ['magasabbrol', { teSteps: 1 }],
  ['levegobol-tamadas', { teSteps: 2 }],
  ['meglepetes', { teSteps: 1, takes: 2 }],
  ['hatulrol-tamadas', { teSteps: 1 }],
  ['lathatatlan-reszlegesen', { teSteps: 1, takes: 1, ve: 5 }],
  ['lathatatlan-teljesen', { teSteps: 2, takes: 2, ve: 10 }],
  ['lovas-harc', both(-9)],
  ['lovas-harc', { ...both(6), ...LONGER }, withFortely('Lovas harc', 2)],
  ['leglovas-harc', { ...both(9), ...LONGER }, withFortely('Léglovas harc', 3)],
  ['kepzetlen-hatas', { ve: -10, attacks: -2 }],
  ['harci-szeker', both(8), withFortely('Harci kocsihajtás', 1)],
  ['harci-szeker', both(12), withFortely('Harci kocsihajtás', 2)],
  ['paros-harc 2', { ke: 1, ...both(4) }, withFortely('Páros harc', 2)],
  ['paros-harc 2', both(2), withFortely('Páros harc', 1)],
  ['kozonseg-elott', { te: 3 }, withFortely('Gladiátor közönsége', 1)],
  ['szornyeteg-elleni-harc', { ve: 3 }, withFortely('Gladiátor bestiái', 1)],
  // The long sword is TÉ, VÉ and SP 4, and the fist TÉ and VÉ -3 and SP -5.
  ['belharci-helyzet', { ...both(-4), foeTe: -4, foeVe: -4 }],
  ['belharci-helyzet', { ke: 2, ...both(7), sp: 5, ...LONGER, foeTe: -4, foeVe: -4 }, wrestler(9, { Belharcos: 2 })],
  ['fegyver-nelkul', { ...both(-7), sp: -9, blade: -1, takes: -1, loses: 1 }, BRAWLS],
  ['kozrefogas', LONGER, armedWith('Tőr', BRAWLS)],
  ['takarasban-harcolas', { teSteps: -1, ve: 5 }],
  ['vedo-ertek-kiterjesztese-masra', { ...ONE_ATTACK, loses: 2 }],
  ['vedo-ertek-kiterjesztese-masra', ONE_ATTACK, withFortely('Testőr', 1)],
  ['vedo-ertek-kiterjesztese-masra', {}, withFortely('Testőr', 2)],
  ['fegyverrantas-varatlanul 2', { keSteps: -2 }],
  ['fegyverrantas-varatlanul 1', { keSteps: 1 }, withFortely('Fegyverrántás', 2)],
  ['tomegharc', { te: 7, sp: 5, loses: -2 }],
  ['csuszos-talaj', { teSteps: -1 }],
  ['elvesztett-egyensuly', { teSteps: -1, ...ONE_ATTACK }],
  ['foldon-fekve', { teSteps: -2, loses: 2 }],
  ['helyhez-kotve', { teSteps: -1, loses: 2 }],
  ['helyhez-kotve', { teSteps: -1 }, withFortely('Helyhez kötve fejlesztése', 1)],
  ['helyhez-kotve', {}, withFortely('Helyhez kötve fejlesztése', 2)],
  ['vakharc-felhomalyban', { teSteps: -1 }],
  ['vakharc-sotetben', { teSteps: -2 }],
  ['vakharc-sotetben', { teSteps: -1 }, withFortely('Vakharc fejlesztése', 1)],
  ['vakharc-sotetben', {}, withFortely('Vakharc fejlesztése', 2)],
  [`${NIGHT}, vakharc-sotetben`, { teSteps: -1 }, withFortely('Ultralátás', 1)],
  [`${NIGHT}, vakharc-felhomalyban`, { teSteps: -1 }, withFortely('Infralátás', 1)],
  [`${NIGHT}, vakharc-sotetben`, {}, withFortely('Infralátás', 2)],
  ['tuz-ruhan-eg', { teSteps: -1 }],
  ['tuz-ruhan-langol', { teSteps: -2 }],
  ['ver-elvakit', { teSteps: -1 }],
  ['leszoritva', both(-7), wrestler(9)],
  ['fajdalomtol-benult', { attacks: -2 }],
  ['pajzs-nelkuli-oldalrol', {}],
  ['lathatatlan-reszlegesen, vakharc-felhomalyban', { teSteps: -1 }],
  ['lathatatlan-teljesen, vakharc-felhomalyban', { teSteps: 1, ve: 10, takes: 2 }],
  ['lathatatlan-teljesen, vakharc-sotetben', { teSteps: -2 }],
  ['fegyverrantas-varatlanul -1', { keSteps: 1 }],
  ['gyengebb-kez', { teSteps: -1 }],
  ['gyengebb-kez', {}, withFortely('Kétkezesség', 1)],

  ['blokkolt 1', { teSteps: -1 }],
  ['blokkolt 2', { teSteps: -2 }],
  ['rosszullet 1', { keSteps: -1, teSteps: -1 }],
  ['rosszullet 2', { keSteps: -2, teSteps: -2 }],
  ['eszmelet 1', { keSteps: -1, teSteps: -1, ...ONE_ATTACK }],
  ['eszmelet 2', { keSteps: -2, teSteps: -2, ...ONE_ATTACK }],
  ['eszmelet 3', OUT],
  ['fizikai 1', { keSteps: -1 }],
  ['fizikai 2', { keSteps: -1, loses: 2 }],
  // FP to the end of S2 cost the 3 that the single attack returns.
  ['fizikai 3', { keSteps: -2, loses: 2, attacks: -1 }],
  ['fizikai 2', { keSteps: -1 }, withFortely('Szívósság', 1)],
  ['zavar 1', { keSteps: -1, ...ONE_ATTACK }],
  ['zavar 2', { keSteps: -2, ...ONE_ATTACK }],
  ['zavar 3', OUT],
  ['benultsag 1', OUT],
  ['felelem 1', { te: -10, ve: 5 }],
  ['felelem 2', { ve: 8, attacks: -2 }],
  ['felelem 3', OUT],
  ['indulat 1', { te: 3, ve: -6 }],
  ['kin 1', { te: 3, ve: -6 }],
  ['kin 2', { te: -10, ve: 5 }],
  ['ujratoltes', { attacks: -2 }],
]

it.each(ROWS)('%s changes %j', (entries, changes, spec) => {
  expect(changesBy(bout(spec), entries, FACE)).toEqual(changes)
})

it('leaves no applied entry without a row, or a test below, in sequences.test.ts, statuses.test.ts or weapon-notes.test.ts', () => {
  const tabled = ROWS.flatMap(([entries]) => entries.split(/,? /))
  const rest = [...FIGHTS.tactics.all, ...FIGHTS.conditions.all].filter(
    ({ id, changes, page }) => changes && !tabled.includes(id) && page !== '082_statuszok',
  )
  expect(rest.map(({ id }) => id).sort()).toEqual([
    'elfogva',
    'eloholt',
    'ep-regeneracio',
    'korkoros-harc',
    'lanccsapdaban',
    'lefegyverezve',
    'orvtamadas',
    'pikas-kozrefogasa',
    'serult-pajzs',
    'stabilizalva',
    'szuk-hely',
    've-regeneracio',
    'verzes',
  ])
})

it.each([
  ['tamado 6'],
  ['lovas-roham'],
  ['vedo 1', 'kivaro'],
  ['roham', '1-tamadas'],
  ['tamado 5', 'kezdemenyezo 1'],
  ['orvtamadas', 'tamado 1'],
  ['foldon-fekve', 'magasabbrol'],
  ['indulat 1', 'kivaro'],
])('refuses %s %s', (...entries) => {
  expect(() => bout().give(HERO, ...entries)).toThrow('forbidden-move')
})

describe('a blow', () => {
  it.each([
    [1, 1, 1],
    [2, 2, 1],
    [3, 3, 2],
  ])('of an Orgyilkos of fok %i has SP +%i and Előny+%i, at the bare VÉ', (fok, sp, steps) => {
    const plain = bout(withFortely('Orgyilkos', fok), BRAWLS)
    const { ve, advantage, damage } = plain.give(HERO, 'orvtamadas').preview()
    expect([ve.total, advantage, damage.sp?.total, damage.steps]).toEqual([
      plain.preview().ve.total - 7,
      2,
      4 + sp,
      steps,
    ])
  })

  it.each([
    ['S', 4],
    ['V', 15],
    ['Z', 24],
  ] as const)('of type %s and 24 SP deals the undead %i', (type, sp) => {
    const { result } = bout()
      .give(FOE, 'eloholt')
      .strike([10, 20], { type, overrules: { te: 0, ve: 10 } })
    expect(result.sp?.total).toBe(sp)
  })

  it('of an ogár that misses a goblin takes 2 more', () => {
    expect(bout({ size: 5 }, { size: 3 }).strike([FACE], { overrules: { hit: false } }).result.harm.veLoss).toBe(4)
  })

  it('of the invisible has a step less against Vakharc fejlesztése 3', () => {
    expect(bout({}, withFortely('Vakharc fejlesztése', 3)).give(HERO, 'lathatatlan-teljesen').preview().advantage).toBe(
      1,
    )
  })

  it('at a ward meets the guard and tires it doubly, but wounds the ward', () => {
    const guarded = bout({}, {}, { hm: { ve: 5 } }).take(addCondition, THIRD, {
      id: 'vedo-ertek-kiterjesztese-masra',
      other: FOE,
    })
    expect(guarded.preview().ve.total).toBe(bout().preview().ve.total + 5)
    expect(guarded.strike([FACE], { overrules: { hit: false } }).next.row(THIRD).state.wounds.veLoss).toBe(4)
    expect(guarded.strike([FACE], { overrules: { hit: true, sp: 5 } }).next.row(FOE).state.wounds.ep).toBe(5)
  })

  it.each([
    [5, undefined],
    [6, 3],
    [10, 3],
    [11, 6],
    [15, 6],
    [16, 9],
  ])('of %i ÉP makes a rider of level 6 need %s', (sp, needs) => {
    const riding = bout({}, { skills: { Lovaglás: 6 } }).give(FOE, 'lovas-harc')
    const { thrown, next } = riding.strike([FACE, 1], { overrules: { hit: true, sp } })
    expect(thrown.find(({ role }) => role === 'riding')?.needs).toBe(needs)
    expect(next.has(FOE)).toEqual([needs ? 'foldon-fekve' : 'lovas-harc'])
  })
})

describe('from round to round', () => {
  it.each([
    [['tuz-ruhan-eg'], 5],
    [['tuz-ruhan-langol'], 10],
    [['tuz-ruhan-langol', 'eloholt'], 14],
  ])('%j burns with a 10 for %i', (entries, ep) => {
    expect(
      bout()
        .give(HERO, ...entries)
        .round()
        .round()
        .row().state.wounds.ep,
    ).toBe(ep)
  })

  it.each([
    ['elvesztett-egyensuly', 1],
    ['zavar 1', 2],
    ['zavar 2', 3],
  ])('%s holds for %i rounds', (entry, rounds) => {
    let fight = bout().round().give(HERO, entry)
    while (fight.has(HERO).length > 0 && fight.fight.round < 9) fight = fight.round()
    expect(fight.fight.round).toBe(1 + rounds)
  })

  it.each([
    [1, 4],
    [2, 3],
    [3, 3],
  ])('Harcos elme %i leaves %i of 5 VÉ lost', (fok, left) => {
    expect(
      bout(withFortely('Harcos elme', fok)).take(overrule, HERO, { veLoss: 5 }).round().row().state.wounds.veLoss,
    ).toBe(left)
  })

  it('Harcos elme 3 in Teljes védekezés returns 2 and what the last round took', () => {
    const fight = bout(withFortely('Harcos elme', 3)).take(overrule, HERO, { veLoss: 9 }).give(HERO, 'teljes-vedekezes')
    const worn = fight.round(5, 3).strike([5], { ...BACK, overrules: { hit: false, veLoss: 4 } }).next
    expect([worn, worn.round()].map((each) => each.row().state.wounds.veLoss)).toEqual([11, 5])
  })

  it.each([
    ['ve-regeneracio 2', 8, 9],
    ['ve-regeneracio 3', 8, 6],
    ['ep-regeneracio 4', 4, 3],
  ])('%s leaves %i of 8 ÉP wounds, and %i of 11 VÉ lost', (entry, ep, veLoss) => {
    const hurt = bout().take(overrule, HERO, { ep: 8, veLoss: 11, veLossFromWounds: 6 })
    expect(hurt.give(HERO, entry).round().row().state.wounds).toMatchObject({ ep, veLoss })
  })

  it('Plusz támadás costs 3 VÉ each round', () => {
    expect(bout().give(HERO, 'plusz-tamadas').round(5, 3).round(5, 3).row().state.wounds.veLoss).toBe(6)
  })

  it('Indulat 2 opens with Öngyilkos roham, once', () => {
    const first = bout().give(HERO, 'indulat 2').round(5, 3)
    const shift = (fight: typeof first) => fight.preview().te.total - bout().preview().te.total
    expect([first, first.round(5, 3), first.round(5, 3).give(HERO, 'roham')].map(shift)).toEqual([5, 3, 4])
    expect(shift(bout().give(HERO, 'indulat 1').round(5, 3))).toBe(3)
  })

  it.each([
    ['Nyílpuska', 0, 3],
    ['Nyílpuska', 1, 2],
    ['Shadoni páncéltörő', 0, 5],
  ])('%s with fok %i shoots again in round %i', (name, fok, round) => {
    const spec = { weapons: [ranged(name)], fortelyok: fok ? { 'Nyílpuska újratöltés fejlesztése': fok } : {} }
    const shot = {
      weapon: name === 'Nyílpuska' ? 'ranged/nyilpuska' : 'ranged/shadoni-panceltoro',
      distance: 10,
      conditions: 1,
    }
    let fight = bout(spec).round(5, 3).strike([1], { shot }).next
    expect(fight.round(5, 3).take(removeCondition, HERO, 'ujratoltes').row().attacksLeft).toBeGreaterThan(0)
    while (fight.preview({ shot }).ban && fight.fight.round < 9) fight = fight.round(5, 3)
    expect(fight.fight.round).toBe(round)
  })
})
