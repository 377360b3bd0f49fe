// The sentences around the Manőverek's figures. Every expected number is the books': 066, 067_04 and the fortélyok's pages.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../../editions'
import {
  BACK,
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
import { ALL_PIECES, melee, type Spec } from '../../testing/characters'
import { tryManover } from '../attack/manover'
import type { ManoverAttempt } from '../attack/manover-plan'
import { setUpFighter } from '../turns/conditions'
import { overrule } from '../turns/overrules'

type How = Partial<ManoverAttempt>

const [K100, K20] = [boutsIn(editionOf({ edition: 'k100' })), boutsIn(editionOf({ edition: 'k20' }))]
const plate = (...pieces: string[]): Spec => ({ armour: { structure: 'lemez', pieces } })
const FULL_PLATE = plate(...ALL_PIECES)
const WOLF: Spec = { weapons: [], skills: {}, creature: { ep: 20, sfe: 3, attacks: [{ name: 'Harapás' }] } }
const shielded = (size: string): Spec => withFortely('Pajzshasználat', 2, { shield: { size } })
const FLAIL = armedWith('Buzogány, láncos', { skills: { Kardvívás: 9 }, ero: 2 })

const phaseOf = (fight: Bout, manover: string, name: string, how?: How) =>
  fight.weigh(manover, how).phases.find(({ phase }) => phase === name)!
const damageOf = (fight: Bout, manover: string, how?: How) => phaseOf(fight, manover, 'V', how).plan!.damage
const difficultyOf = (fight: Bout, manover: string, how?: How) => termsOfManover(fight, manover, how).difficulty
const helpOf = (fight: Bout, manover: string, how?: How) =>
  phaseOf(fight, manover, 'E', how).value.terms.find(({ source }) => source === 'fortely')?.amount ?? 0
const aimedAt = (fight: Bout, who: number, target: number) => fight.take(setUpFighter, who, { target })
/** Its Végrehajtás hits with no margin. */
function done(fight: Bout, manover: string, how: How = {}, ...faces: number[]) {
  const { target, value, faces: highest } = phaseOf(fight, manover, 'V', how)
  return fight.take(overrule, HERO, { te: target.total - value.total - highest + 1 }).pullOffAs(manover, how, ...faces)
}
function thrown({ context, fight }: Bout, manover: string, how: How, faces: number[]) {
  const answer = tryManover(context, fight, { actor: HERO, foe: FOE, manover, ...how }, { faces, roll: () => 5 })
  if (answer.asks) throw new Error(answer.asks.role)
  return answer
}

describe.each([
  { id: 'k100', bout: K100, grapple: 'belharci-szituacio', crushing: 'Zúzás', shaft: 10, captor: 50, best: 100 },
  { id: 'k20', bout: K20, grapple: 'belharci-helyzet', crushing: 'Rombolás', shaft: 8, captor: 4, best: 20 },
])('in $id', ({ id, bout, grapple, crushing, shaft, captor, best }) => {
  const flail = { ...FLAIL, skills: { [crushing]: 9 } }
  const chained = (foe: Spec = {}) => done(bout(flail, foe), 'lanccsapda').next.round(5, 3)

  it.each<[string | undefined, Spec, number, boolean]>([
    [undefined, FULL_PLATE, 8, true],
    [undefined, plate('mellvert'), 5, false],
    [undefined, plate('mellvert', 'sisak', 'felkar', 'alkar', 'comb'), 9, false],
    [undefined, WOLF, 8, true],
    ['limb', plate('mellvert', 'felkar', 'comb'), 8, true],
    ['limb', plate('mellvert', 'felkar', 'alkar'), 8, false],
    ['point', plate('mellvert'), 10, false],
    ['point', FULL_PLATE, 10, true],
    ['eye', plate('mellvert'), 12, false],
    ['eye', plate('mellvert', 'sisak'), 12, true],
  ])('an aimed blow (%s) at %j has Nehézség %i, and meets SFÉ: %s', (variant, foe, difficulty, meetsSfe) => {
    const fight = bout({}, foe)
    const { sfe } = damageOf(fight, 'preciz-tamadas', { variant }).protection
    expect([difficultyOf(fight, 'preciz-tamadas', { variant }), sfe > 0]).toEqual([difficulty, meetsSfe])
  })

  it('a point takes a stab', () => {
    expect(damageOf(bout(), 'preciz-tamadas', { variant: 'point' }).type).toBe('S')
  })

  it.each<[string, Spec, Spec, How?]>([
    ['preciz-tamadas', {}, FULL_PLATE, { variant: 'gap' }],
    ['preciz-tamadas', armedWith('Kard, handzsár'), {}, { variant: 'point' }],
    ['kinokozas', withFortely('Kínokozás', 1), FULL_PLATE],
    ['kinokozas', withFortely('Kínokozás', 1), WOLF],
    ['lanccsapda', {}, {}],
    ['lanccsapdabol-szabaditas', {}, {}],
    ['felallas-foldrol', {}, {}],
    ['mesterjel', armedWith('Kard, kétkezes'), {}],
    ['mesterjel', armedWith('Kard, handzsár'), {}],
    ['pajzsrongalas', {}, shielded('kozepes')],
    ['pajzsrongalas', armedWith('Kard, kétkezes'), {}],
    ['lovas-akasztasa', {}, {}],
  ])('%s is barred to %j against %j', (manover, hero, foe, how) => {
    expect(bout(hero, foe).weigh(manover, how).ban?.code).toBe('barred')
  })

  it('Csonkolás takes half the ÉP for a leg', () => {
    const severs = (variant: string, face: number) =>
      done(bout({}, { edzettseg: 1 }), 'csonkolas', { variant }, face).events[0]?.asks
    expect([severs('hand', 8), severs('leg', 8)]).toEqual([['severed'], undefined])
    expect([difficultyOf(bout(), 'csonkolas', { variant: 'leg' }), severs('leg', 20)]).toEqual([10, ['severed']])
  })

  it('Leütés strikes with the pommel of a sword, and a helmet is 3 harder', () => {
    const { sp, type } = damageOf(bout({ ero: 2 }), 'leutes-hatulrol')
    expect([sp?.total, type]).toEqual([2, 'Z'])
    expect(damageOf(bout(flail), 'leutes-hatulrol').weapon).toBe('Buzogány, láncos')
    expect([plate('mellvert'), plate('sisak')].map((foe) => difficultyOf(bout({}, foe), 'leutes-hatulrol'))).toEqual([
      6, 9,
    ])
  })

  it.each<[string, number, Spec?, How?]>([
    ['Kard, hosszú', 4],
    ['Buzogány, egykezes', 0],
    ['Csatabárd, egykezes', 0],
    ['Kard, kétkezes', 0],
    ['Kard, hosszú', 0, WOLF],
    ['Kard, hosszú', 4, WOLF, { isHumanoid: true }],
  ])('Harci anatómia 2 with %s helps Leütés by %i', (weapon, help, foe, how) => {
    expect(helpOf(bout(armedWith(weapon, withFortely('Harci anatómia', 2)), foe), 'leutes-hatulrol', how)).toBe(help)
  })

  it('Harci anatómia eases Visszafogott only with a weapon that it allows', () => {
    const penalty = (weapon: string) => {
      const fight = bout(armedWith(weapon, withFortely('Harci anatómia', 1)))
      return fight.give(HERO, 'visszafogott 1').row().te.total - fight.row().te.total
    }
    expect(['Kard, hosszú', 'Kard, kétkezes'].map(penalty)).toEqual([0, id === 'k20' ? -3 : -10])
  })

  it('Harci anatómia 3 takes an eye at 10 with the bare hand', () => {
    expect(difficultyOf(bout(wrestler(9, { 'Harci anatómia': 3 })), 'preciz-tamadas', { variant: 'eye' })).toBe(10)
  })

  it.each(['atsiklas', 'kibontakozas'])('Harci akrobatika helps %s, but not in plate', (manover) => {
    const acrobat = (fok: number, rest?: Spec) =>
      helpOf(bout(withFortely('Harci akrobatika', fok, { skills: { Kardvívás: 9, Akrobatika: 9 }, ...rest })), manover)
    expect([acrobat(1), acrobat(2), acrobat(2, FULL_PLATE)]).toEqual([1, id === 'k20' ? 2 : 3, 0])
  })

  it('Kibontakozás counts the blades, the foes and the best Manőver Alap', () => {
    const beset = aimedAt(bout({}, {}, armedWith('Kard, kétkezes', { hm: { te: 20 } })), THIRD, HERO)
    const { terms } = phaseOf(beset, 'kibontakozas', 'E').target
    expect(terms.map(({ amount }) => amount)).toEqual([2, 5 + 2 + 2])
    expect(difficultyOf(beset, 'kibontakozas', { others: [] })).toBe(5)
  })

  it('a failed Kibontakozás gives each foe a Megakasztás, whose miss costs nothing', () => {
    const beset = aimedAt(bout({}, {}, {}), THIRD, HERO).take(overrule, THIRD, { te: 5 })
    const hitters = (faces: number[]) =>
      thrown(beset, 'kibontakozas', {}, faces).events.flatMap(({ what, who }) => (what === 'Megakasztás' ? who : []))
    expect([hitters([1, 1, best]), hitters([10])]).toEqual([[THIRD], []])
    expect(thrown(beset, 'kibontakozas', {}, [1, 1, 1]).encounter.fighters[0]?.wounds.veLoss).toBe(0)
  })

  it('one in Teljes védekezés has no Megakasztás', () => {
    expect(termsOfManover(bout().give(FOE, 'teljes-vedekezes'), 'belharcba-kerules').phases).toBe('E')
  })

  it('a captive is bare-handed, and gets away against 10 and a stronger Megakasztás', () => {
    const captive = bout().give(HERO, 'elfogva')
    const stop = phaseOf(captive, 'kibontakozas', 'M').value.total - captive.preview({ ...BACK, free: true }).te.total
    expect([captive.row().weapon, difficultyOf(captive, 'kibontakozas'), stop]).toEqual(['Puszta kéz', 10, captor])
    expect(done(bout(), 'ellenfel-elfogasa').next.has(FOE)).toEqual(['elfogva'])
  })

  it('Forgószél is rolled against the best VÉ', () => {
    const fight = bout({}, {}, shielded('kozepes'))
    const { target } = phaseOf(fight, 'forgoszel-tamadas', 'V', { others: [THIRD] })
    expect(target.total).toBe(fight.preview({ defender: THIRD }).ve.total)
  })

  it('Forgószél needs the longest blade in k100, and in k20 only no Pengehátrány', () => {
    expect(termsOfManover(bout(armedWith('Kard, rövid')), 'forgoszel-tamadas').isMet).toBe(id === 'k20')
  })

  it('Lánccsapda roots the foe, takes its blade, and makes Lefegyverzés 5', () => {
    const fight = chained()
    expect([fight.row(FOE).weapon, difficultyOf(fight, 'lefegyverzes')]).toEqual(['Puszta kéz', 5])
    expect(chained(wrestler(9)).preview(BACK)).toMatchObject(
      id === 'k20' ? { advantage: -1 } : { te: { total: bout({}, wrestler(9)).preview(BACK).te.total - 20 } },
    )
    expect(done(fight, 'lefegyverzes').next.has(FOE)).toEqual(['lefegyverezve'])
    expect(fight.take(setUpFighter, FOE, { weapon: undefined }).has(FOE)).toEqual([])
  })

  it('Lánccsapda leaves the second of two weapons', () => {
    const weapons = [melee('Kard, hosszú', { hand: 'main' }), melee('Tőr', { hand: 'off' })]
    expect(chained({ weapons }).row(FOE).weapon).toBe('Tőr')
  })

  it.each<[string, string, number]>([
    ['break', 'Kard, hosszú', 12],
    ['break', 'Bot, hosszú', shaft],
    ['break', 'Tőrkard', 10],
    ['disarm', 'Tőrkard', id === 'k20' ? 8 : 10],
  ])('Lefegyverzés (%s) of %s is %i', (variant, weapon, difficulty) => {
    expect(difficultyOf(bout({}, armedWith(weapon)), 'lefegyverzes', { variant })).toBe(difficulty)
  })

  it('a hook makes Lábkirántás 2 easier', () => {
    expect(difficultyOf(bout(), 'labkirantas-szalfegyverrel', { variant: 'hook' })).toBe(4)
  })

  it('Mesterjel costs 1 ÉP in k20 only', () => {
    expect(done(bout(), 'mesterjel').events[0]?.harm?.ep).toBe(id === 'k20' ? 1 : 0)
  })

  it("Mögékerülés needs an ally, and the foe's friends are none", () => {
    expect(termsOfManover(aimedAt(bout({}, {}, {}), THIRD, FOE), 'mogekerules').isMet).toBe(false)
  })

  it("Pajzsrongálás takes no notice of the bearer's armour", () => {
    const dentOf = (foe: Spec) =>
      done(bout(flail, { ...shielded('nagy'), ...foe }), 'pajzsrongalas', {}, 6).next.row(FOE).state.conditions[0]
        ?.grade
    expect([dentOf({}), dentOf(FULL_PLATE)]).toEqual(id === 'k20' ? [6, 6] : [12, 12])
  })

  it('Kiegészítő támadás is k20 + Erő in a grapple too', () => {
    const spOf = (hero: Spec) => damageOf(bout({ ...hero, ero: 1 }).give(HERO, grapple), 'kiegeszito-tamadas').sp?.total
    expect([spOf({}), spOf(wrestler(9))]).toEqual([1, 1])
  })

  it('the pinned fight bare-handed, roll against the pain each round, and must slip the hold first', () => {
    const pinned = (level: number) =>
      bout({ skills: { Kardvívás: 9, Fájdalomtűrés: level } })
        .give(HERO, grapple, 'leszoritva')
        .round(5, 3)
    const [bears, suffers] = [pinned(5), pinned(4)]
    expect([bears.row().weapon, bears.row().attacks > 0, suffers.row().attacks]).toEqual(['Puszta kéz', true, 0])
    expect([bears, suffers].map((fight) => fight.weigh('feszitesbol-kijovetel').ban?.code)).toEqual([
      undefined,
      'unable',
    ])
    expect(bears.weigh('belharcbol-kibontakozas').ban?.code).toBe('barred')
  })

  it('a grappling Manőver reaches no outsider, and Nyaktörés kills no beast', () => {
    expect(bout({}, {}, {}).give(HERO, grapple).weigh('atdobas', { foe: THIRD }).ban?.code).toBe('grapple')
    const isUpAfter = (how: How) => done(bout({}, WOLF).give(HERO, grapple), 'nyaktores', how).next.row(FOE).isUp
    expect([isUpAfter({}), isUpAfter({ isHumanoid: true })]).toEqual([true, false])
  })

  it('Hátas táncoltatása is rolled against each foe', () => {
    const rider = aimedAt(bout(withFortely('Lovas harc', 2), {}, {}), THIRD, HERO)
      .give(HERO, 'lovas-harc')
      .take(overrule, HERO, { te: 50 })
    const { events } = thrown(rider.give(FOE, 'foldon-fekve'), 'hatas-tancoltatasa', {}, [best - 1, best - 1])
    expect(events.map(({ whom, success }) => [whom, success])).toEqual([
      [FOE, true],
      [THIRD, true],
    ])
  })

  it('a second Manőver in a round, and points against a surprise, are barred in k20 only', () => {
    expect(bout().round(5, 3).pullOff('tereles').next.weigh('tereles').ban?.code).toBe(
      id === 'k20' ? 'manovered' : undefined,
    )
    expect(bout().give(HERO, 'meglepetes').weigh('tereles').mostCounter > 0).toBe(id === 'k100')
  })

  it('a failed Manőver wounds nobody, whatever its Végrehajtás showed', () => {
    expect(thrown(bout(), 'labsopres', {}, [best, 1]).events[0]).toMatchObject({ success: false, harm: { ep: 0 } })
  })
})

it("k20's Harci anatómia helps Csonkolás, and k100's adds SP at a bare point only", () => {
  const expert = withFortely('Harci anatómia', 2)
  const spOf = (foe: Spec, variant: string) =>
    damageOf(K100(expert, foe), 'preciz-tamadas', { variant }).sp!.total -
    damageOf(K100({}, foe), 'preciz-tamadas', { variant }).sp!.total
  expect(helpOf(K20(expert), 'csonkolas')).toBe(4)
  expect([spOf({}, 'point'), spOf({}, 'limb'), spOf(FULL_PLATE, 'point')]).toEqual([4, 0, 0])
})

it("k20's aimed blow meets Természetes páncél, and a páncélszúró finds a way into a floored foe's plate", () => {
  const hide = withFortely('Természetes páncél', 1)
  expect(damageOf(K20({}, { ...hide, ...plate('mellvert') }), 'preciz-tamadas').protection.sfe).toBe(
    K20({}, hide).preview().damage.protection.sfe,
  )
  const floored = K20(armedWith('Tőr, páncélszúró'), FULL_PLATE)
    .give(HERO, 'belharci-helyzet')
    .give(FOE, 'foldon-fekve')
  expect([
    termsOfManover(floored, 'preciz-tamadas').phases,
    damageOf(floored, 'preciz-tamadas').protection.sfe,
  ]).toEqual(['V', 0])
})

it("k20's shields make Áttörés harder, and two of them bar Átsiklás", () => {
  expect(['kis', 'kozepes', 'nagy'].map((size) => difficultyOf(K20({}, shielded(size)), 'attores'))).toEqual([5, 6, 7])
  const wall = K20({}, shielded('kis'), shielded('kis'))
  expect([[], [THIRD]].map((others) => wall.weigh('atsiklas', { others }).ban?.code)).toEqual([undefined, 'barred'])
})

it("k100's Átsiklás allows no tactic", () => {
  expect([K100, K20].map((bout) => bout().give(HERO, 'tamado 1').weigh('atsiklas').ban?.code)).toEqual([
    'alone',
    undefined,
  ])
})

it('Körkörös harc leaves no Orvtámadás', () => {
  const circling = withFortely('Körkörös harc', 1)
  expect(K100({}, circling).give(FOE, 'korkoros-harc').weigh('orvtamadas').ban?.code).toBe('barred')
  expect(
    termsOfManover(K20({}, circling).give(FOE, 'korkoros-harc').give(HERO, 'orvtamadas'), 'labsopres').phases,
  ).toBe('VE')
})
