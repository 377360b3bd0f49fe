// Every expected number is the book's: 064_02_10, 065_01, 068 and the fortélyok's pages.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../../editions'
import { attemptBy } from '../../checks/attempt'
import { harmOf, NO_PROTECTION } from '../../health/damage'
import { fightCastContext } from '../../magic/cast-in-fight'
import { banOn, effectSources } from '../../effects/resolve'
import { referenceTo } from '../../character/weapon-reference'
import { combatValuesOf } from '../../table/combat-values'
import { gripsOf } from '../../table/grips'
import { checkSetupSchema } from '../../table/schema'
import { BACK, FOE, HERO, THIRD, armedWith, boutsIn, type Bout } from '../../testing/bout'
import { ALL_PIECES, characterKit, melee, ranged, type Spec } from '../../testing/characters'
import { setUpFighter } from '../turns/conditions'
import { formUp } from '../turns/roster'

const [K20, K100] = [editionOf({ edition: 'k20' }), editionOf({ edition: 'k100' })]
const SHIELDED = { shield: { size: 'kozepes', place: 'hand' }, fortelyok: { Pajzshasználat: 2 } }
const ARMOURED = { armour: { structure: 'bor', pieces: ALL_PIECES, worn: true } }
const HIT = { overrules: { hit: true } }
const pair = (main: string, off: string, rest: object = {}) => [
  melee(main, { hand: 'main' }),
  melee(off, { hand: 'off', ...rest }),
]
const veOfHero = (bout: Bout) => bout.preview(BACK).ve.total
const veOfFoe = (bout: Bout) => bout.preview().ve.total
const lastEvent = ({ fight }: Bout, kind = 'blow') => fight.story.findLast((event) => event.kind === kind)

function shotBy(bout: Bout) {
  const { weapons } = bout.context.sheetOf(bout.row().state.character)!
  return { weapon: referenceTo(weapons[0]!.entry), distance: 3, conditions: 1 }
}

describe.each([
  { edition: K20, shield: 10, sword: 5, pike: 16, ambush: 'orvtamadas', grapple: 'belharci-helyzet' },
  { edition: K100, shield: 30, sword: 15, pike: 40, ambush: 'eszrevetlen-tamadas', grapple: 'belharci-szituacio' },
])('$edition.id', ({ edition, shield, sword, pike, ambush, grapple }) => {
  const bout = boutsIn(edition)
  const { sheetOf } = characterKit(edition)

  it('a flail halves a shield', () => {
    expect(veOfFoe(bout({}, SHIELDED)) - veOfFoe(bout(armedWith('Buzogány, láncos'), SHIELDED))).toBe(shield / 2)
  })

  it('a two-handed sword gives no VÉ against those who flank it, and none is lost twice in a grapple', () => {
    const open = bout(armedWith('Kard, kétkezes'), {}, {})
    const flanked = open.give(FOE, 'kozrefogas')
    expect(veOfHero(open) - veOfHero(flanked)).toBe(sword)
    expect(flanked.preview({ attacker: THIRD, defender: HERO }).ve.total).toBe(veOfHero(open))
    expect(veOfHero(flanked.give(HERO, grapple))).toBe(veOfHero(open.give(HERO, grapple)))
  })

  it('a flanked pike has no values against the chosen attacker', () => {
    const open = bout(armedWith('Pika, széles hegyű'))
    const flanked = open.give(FOE, 'pikas-kozrefogasa')
    expect(veOfHero(open) - veOfHero(flanked)).toBe(pike)
    expect(open.preview().te.total - flanked.preview().te.total).toBe(pike)
  })

  it('a Béltépő adds 5 from 11 SP after armour, and asks whether it sticks', () => {
    const blowOf = (foe: Spec, die: number) =>
      bout(armedWith('Béltépő'), foe)
        .round(10, 1)
        .strike([2, die], { overrules: { hit: true, te: 0 } })
    expect([9, 10].map((die) => blowOf({}, die).result.sp?.total)).toEqual([10, 16])
    expect(lastEvent(blowOf({}, 9).next)).toMatchObject({ asks: ['stuck'], sticksOn: 2 })
    expect(blowOf(ARMOURED, 10).result.sp?.total).toBeLessThan(11)
    expect(lastEvent(blowOf(ARMOURED, 10).next)?.sticksOn).toBe(6)
  })

  it('a Csatacsákány and a Méregfog ask after a wound, and not after a miss', () => {
    const after = (name: string, hit: boolean) =>
      lastEvent(
        bout(armedWith(name))
          .round(10, 1)
          .strike([5, 5], { overrules: { hit, te: 0 } }).next,
      )
    expect(after('Csatacsákány', true)).toMatchObject({ asks: ['stuck'], sticksOn: 3 })
    expect(after('Méregfog', true)?.asks).toEqual(['poisoned'])
    expect(after('Csatacsákány', false)?.asks).toBeUndefined()
  })

  it('a Garott needs an unaware victim, and then strangles for 4 less', () => {
    const open = bout(armedWith('Garott', { weapons: [melee('Garott', { hand: 'main' })] }))
    expect(open.preview().ban?.code).toBe('barred')
    const ambushed = open.give(HERO, ambush).round(10, 1)
    expect(ambushed.preview().damage.sp?.total).toBe(8)
    expect(lastEvent(ambushed.strike([5, 2], { overrules: { hit: true, te: 0 } }).next)?.asks).toContain('strangled')
    const held = open.give(HERO, grapple)
    expect(held.preview()).toMatchObject({ ban: undefined, damage: { sp: { total: 4 } } })
    const escape = held.weigh('belharcbol-kibontakozas', { actor: FOE, foe: HERO }).phases.at(-1)
    expect(escape?.target.terms.find(({ source }) => source === 'difficulty')?.amount).toBe(9)
  })

  it.each([
    ['Hosszú íj', 0],
    ['Nyílpuska', 0],
    ['Kézi nyílpuska', 1],
  ])('beside a %s in hand, a shield counts %i times', (name, times) => {
    const weapons = [ranged(name, { hand: 'main' }), melee('Tőr')]
    const [bare, shielded] = [{ weapons }, { weapons, ...SHIELDED }]
    const atTable = (spec: Spec) => combatValuesOf(sheetOf(spec)).ve.total
    const inFight = (spec: Spec) => {
      const start = bout(spec)
      return veOfHero(start.take(setUpFighter, HERO, { opensWith: shotBy(start).weapon }))
    }
    expect(atTable(shielded) - atTable(bare)).toBe(times * shield)
    expect(inFight(shielded) - inFight(bare)).toBe(times * shield)
  })

  it('a bare hand is no second weapon', () => {
    const trained = { skills: { Kardvívás: 9, Közelharc: 9 }, fortelyok: { 'Kétkezes harc': 2, Kétkezesség: 1 } }
    const [alone] = sheetOf({ ...trained, weapons: [melee('Kard, rövid')] }).weapons
    for (const weapons of [pair('Kard, rövid', 'Puszta kéz'), pair('Puszta kéz', 'Kard, rövid')]) {
      const { twoWeapons, problems } = sheetOf({ ...trained, weapons })
      expect(twoWeapons?.harckeret.total).toBe(alone?.harckeret.total)
      expect(alone).toMatchObject({ equipped: { ve: { total: twoWeapons?.equipped.ve.total } } })
      expect(problems.map(({ code }) => code)).toContain('no-second-weapon')
    }
    const sheet = sheetOf({ weapons: [melee('Tőr', { hand: 'main' }), melee('Puszta kéz')] })
    expect(gripsOf(sheet, combatValuesOf(sheet))[1]?.canPair).toBe(false)
  })

  it("Kaszabolás's attack cannot be a throw", () => {
    const hero = { ero: 1, fortelyok: { Kaszabolás: 1 }, weapons: [ranged('Hajítótőr'), melee('Kard, hosszú')] }
    const { next } = bout(hero, {}, {})
      .round(10, 1, 1)
      .strike([5, 5], { overrules: { hit: true, ep: 99 } })
    expect(next.preview({ defender: THIRD }).ban).toBeUndefined()
    expect(next.preview({ defender: THIRD, shot: shotBy(next) }).ban?.code).toBe('barred')
  })

  it('a net deals no damage, and a small blowpipe 1 ÉP on a 20', () => {
    const epOf = (name: string, die: number) => {
      const start = bout({ weapons: [ranged(name)] }).round(10, 1)
      return start.strike([10, die], { shot: shotBy(start), ...HIT }).result.harm.ep
    }
    expect([epOf('Dobóháló', 20), epOf('Fúvócső, kicsi', 19), epOf('Fúvócső, kicsi', 20)]).toEqual([0, 0, 1])
  })
})

describe('k20', () => {
  const bout = boutsIn(K20)
  const { sheetOf, character, RULES } = characterKit(K20)
  const PARRIES = { fortelyok: { 'Hárítófegyver használat': 1 } }

  it.each([
    ['Hárító: Alkarvédő', 3],
    ['Hárító: Tonfa', 3],
    ['Hárító: Köpeny', 4],
    ['Hárító: Csatakesztyű', 0],
  ])('%s with Mesterfegyver 1 loses %i VÉ against more than 1 penge', (name, lost) => {
    const hero = { ...PARRIES, weapons: pair('Kard, hosszú', name, { mesterfegyver: 1 }) }
    const against = (spec: Spec, weapon: string) => veOfHero(bout(spec, armedWith(weapon)))
    expect(against(hero, 'Kard, hosszú') - against(hero, 'Kard, másfélkezes')).toBe(lost)
    const untrained = { weapons: hero.weapons }
    expect(against(untrained, 'Kard, másfélkezes')).toBe(against(untrained, 'Kard, hosszú'))
  })

  it('a parrying weapon is not one of two weapons, and a second one adds nothing', () => {
    expect(sheetOf({ weapons: pair('Hárító: Tonfa', 'Tőr') }).twoWeapons?.isBarred).toBe(true)
    const veOf = (weapons: object[]) => combatValuesOf(sheetOf({ ...PARRIES, weapons })).ve.total
    expect(veOf(pair('Hárító: Tonfa', 'Hárító: Tonfa'))).toBe(veOf([melee('Hárító: Tonfa')]))
    expect(veOf(pair('Puszta kéz', 'Hárító: Alkarvédő'))).toBe(veOf([melee('Puszta kéz')]) + 2)
  })

  it('a shield that is fought with is halved by a flail too', () => {
    const foe = armedWith('Közepes pajzs')
    expect(veOfFoe(bout({}, foe)) - veOfFoe(bout(armedWith('Buzogány, láncos'), foe))).toBe(5)
  })

  it('a Tőrkard loses twice the VÉ to a crushing weapon', () => {
    const lostTo = (name: string) =>
      bout(armedWith('Tőrkard'), armedWith(name))
        .round(1, 20)
        .strike([15], { ...BACK, overrules: { hit: false } }).result.harm.veLoss
    expect(['Kard, hosszú', 'Buzogány, egykezes', 'Puszta kéz'].map(lostTo)).toEqual([2, 4, 1])
  })

  it('a polearm has no values in a tight space, where a sword keeps its own', () => {
    const lost = (name: string) => {
      const open = bout(armedWith(name))
      const tight = open.give(HERO, 'szuk-hely')
      return [open.preview().te.total - tight.preview().te.total, veOfHero(open) - veOfHero(tight)]
    }
    expect([lost('Lándzsa, széles hegyű'), lost('Kard, hosszú')]).toEqual([
      [12, 13],
      [0, 0],
    ])
  })

  it('a lance needs a mount, and takes no Erő', () => {
    const onFoot = bout({ ero: -1, weapons: [melee('Kopja, harci', { hand: 'main' })] })
    expect(onFoot.preview().ban?.code).toBe('barred')
    const charging = onFoot.give(HERO, 'lovas-harc', 'lovas-roham').preview()
    expect(charging).toMatchObject({ ban: undefined, damage: { sp: { total: 20 } } })
  })

  it('a Slan sword is drawn 5 quicker, with the fortély and in both hands', () => {
    const keOf = (fok: number, oneHanded: boolean) => {
      const fortelyok = fok > 0 ? { Fegyverrántás: fok } : {}
      const open = bout({ fortelyok, weapons: [melee('Kard, Slan', { oneHanded })] })
      return open.give(HERO, 'fegyverrantas-varatlanul').row().ke.total - open.row().ke.total
    }
    expect([keOf(1, false), keOf(1, true), keOf(0, false)]).toEqual([5, 0, 0])
  })

  it.each([
    [0, 10, true],
    [0, 11, false],
    [1, 2, true],
    [1, 3, false],
    [2, 1, false],
  ])('an Ostorkard with Mesterfegyver %i on a %i cuts its wielder: %s', (mesterfegyver, face, cuts) => {
    const start = bout({ weapons: [melee('Ostorkard', { mesterfegyver })] }).round(20, 1)
    const { next } = start.strike([face, 4], { overrules: { hit: false } })
    expect(next.row().state.wounds.ep).toBe(cuts ? 4 + 3 + mesterfegyver + 2 : 0)
  })

  it('an Ostorkard guards its back, and keeps out of a formation', () => {
    const whip = armedWith('Ostorkard')
    expect(bout(whip).give(FOE, 'hatulrol-tamadas').preview(BACK).advantage).toBe(0)
    expect(bout(whip).give(FOE, 'orvtamadas').preview(BACK).advantage).toBe(2)
    expect(() => bout({}, whip, {}, {}).take(formUp, [2, 3, 4], 'Sor')).toThrow('forbidden-move')
  })

  it('a strangler is Helyhez kötve against a third', () => {
    const held = bout({ weapons: [melee('Garott', { hand: 'main' })] }, {}, {}).give(HERO, 'belharci-helyzet')
    const miss = { attacker: THIRD, defender: HERO, free: true, overrules: { hit: false } }
    expect(held.round(1, 1, 20).strike([15], miss).result.harm.veLoss).toBe(6)
  })

  it('Elsöprő roham doubles the Erőbónusz that the weapon takes', () => {
    const spOf = (name: string, fortelyok: Spec['fortelyok']) =>
      bout(armedWith(name, { ero: 4, fortelyok }))
        .give(HERO, 'roham')
        .preview().damage.sp!.total
    const gain = (name: string) => spOf(name, { 'Elsöprő roham': 1 }) - spOf(name, {})
    expect(['Kard, hosszú', 'Kard, rövid', 'Dzsambia'].map(gain)).toEqual([4, 2, 0])
  })

  it('a complex opposed check allows no Vállalás', () => {
    const side = { skill: { id: 'lovaglas', name: 'Lovaglás' }, attributes: ['ugyesseg'], called: [] }
    const obstacleAt = (series?: number) => {
      const setup = checkSetupSchema.parse({ ...side, target: 9, vallalas: 2, opposing: side, series })
      return attemptBy({ rules: RULES, setup, opponent: 5 }, character({ skills: { Lovaglás: 6 } })).rolls.obstacle
    }
    expect([obstacleAt(), obstacleAt(3)]).toEqual([undefined, 'vallalas-in-complex-check'])
  })
})

describe('k100', () => {
  const bout = boutsIn(K100)
  const { character } = characterKit(K100)

  it('a Tőrkard has 10 more VÉ against its like, and 8 less against a crushing weapon', () => {
    const against = (name: string) => veOfHero(bout(armedWith('Tőrkard'), armedWith(name)))
    const usual = against('Kard, hosszú')
    expect(['Tőrkard', 'Buzogány, egykezes'].map((name) => against(name) - usual)).toEqual([10, -8])
  })

  it.each([
    ['Kriszkés', 0, 5],
    ['Kard, Slan', 0, 0],
    ['Kard, Slan', 1, 5],
    ['Kard, Slan rövid', 1, 5],
  ])('%s with Fegyverrántás %i is drawn %i quicker', (name, fok, ke) => {
    const drawing = bout(armedWith(name, { fortelyok: fok > 0 ? { Fegyverrántás: fok } : {} }))
    const { terms } = drawing.give(HERO, 'fegyverrantas').row().ke
    expect(terms.find(({ source }) => source === 'weapon-note')?.amount ?? 0).toBe(ke)
  })

  it('a harpoon tears and sticks', () => {
    const sticksOn = (foe: Spec) => bout(armedWith('Szigony, kétkezes'), foe).preview().damage.note?.sticking?.amount
    expect([sticksOn({}), sticksOn(ARMOURED)]).toEqual([1, 3])
    expect(bout(armedWith('Szigony, egykezes')).preview().damage.deepWoundSp).toBe(5)
  })

  it('Fárasztás needs level 6 in the harcmodor in use', () => {
    const takes = (Kardvívás: number) =>
      bout({ skills: { Kardvívás }, fortelyok: { Fárasztás: 1 } })
        .give(HERO, 'faraszto')
        .round(10, 1)
        .strike([15], { free: true, overrules: { hit: false } }).result.harm.veLoss
    expect(takes(6) - takes(5)).toBe(2)
  })

  it('Harci láz forbids shots and spells, and adds to the resistance', () => {
    const calm = bout({ fortelyok: { 'Harci láz': 2 }, weapons: [ranged('Rövid íj')] })
    const raging = calm.give(HERO, 'harci-laz 2')
    expect([calm, raging].map((one) => one.preview({ shot: shotBy(one) }).shot?.obstacle)).toEqual([
      undefined,
      'raging',
    ])
    const [before, after] = [calm, raging].map(
      ({ context, fight }) => fightCastContext(context, fight, HERO).caster.sheet,
    )
    expect(banOn(effectSources(after!), 'casting')?.name).toBe('Harci láz')
    expect(after!.magic.resistance.astral!.total - before!.magic.resistance.astral!.total).toBe(9)
  })

  it("Elpusztíthatatlan eases only a weapon's wound", () => {
    const hardy = character({ fortelyok: { Elpusztíthatatlan: 2 } })
    const fpOf = (strike: object) => harmOf(K100, { sp: 15, ...strike }, NO_PROTECTION, hardy).harm.fp
    expect([{ type: 'V' }, { type: 'energy' }, { fire: true }, { weaponless: true }].map(fpOf)).toEqual([2, 0, 0, 0])
  })
})
