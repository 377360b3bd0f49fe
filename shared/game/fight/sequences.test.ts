// The rules that both books have, and that take more than one step to show.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../editions'
import { BACK, FOE, HERO, THIRD, boutsIn, withFortely } from '../testing/bout'
import { ranged } from '../testing/characters'
import { nextRound, overrule, setUp } from './course'
import { checkDying, dyingChecksDue } from './dying'

// prettier-ignore
const BOOKS = [
  { id: 'k100', waiting: 5, drawing: 'fegyverrantas 0', lead: 10, attacksLeft: 1, cleave: -10, charge: 40 },
  { id: 'k20', waiting: 3, drawing: 'fegyverrantas-varatlanul 0', lead: 3, attacksLeft: 2, cleave: -3, charge: 8 },
]

describe.each(BOOKS)('in $id', ({ id, waiting, drawing, lead, attacksLeft, cleave, charge }) => {
  const bout = boutsIn(editionOf({ edition: id }))
  const [MISS, SCRATCH, FELL] = [{ hit: false }, { hit: true, sp: 1 }, { hit: true, sp: 99 }]
  const { te, ve } = bout().preview()

  it('Kiváró goes last, and gains only unhurt and against one foe', () => {
    const fight = bout({}, {}, {}).give(HERO, 'kivaro').round(9, 2, 1)
    const bonus = (from: typeof fight) => from.preview().te.total - te.total
    expect(fight.fight.turn).toBe(FOE)
    expect(bonus(fight.strike([5], { ...BACK, overrules: MISS }).next)).toBe(waiting)
    expect(bonus(fight.strike([5], { ...BACK, overrules: SCRATCH }).next)).toBe(0)
    expect(bonus(fight.take(setUp, THIRD, { target: HERO }))).toBe(0)
  })

  describe('Fegyverrántás', () => {
    const drawn = (by: number) => {
      const fight = bout().give(HERO, drawing)
      return fight.take(overrule, HERO, { ke: fight.row(FOE).ke.total - fight.row().ke.total + by }).round(5, 5)
    }

    it('lost leaves bare hands for the round', () => {
      expect([drawn(-1).row().weapon, drawn(-1).round(5, 3).row().weapon]).toEqual(['Puszta kéz', 'Kard, hosszú'])
    })

    it('won is armed, but the foe strikes first', () => {
      expect(drawn(lead - 1).fight.turn).toBe(FOE)
      expect(drawn(lead - 1).row()).toMatchObject({ weapon: 'Kard, hosszú', attacksLeft })
    })

    it(`won by ${lead} strikes first`, () => {
      expect([drawn(lead).fight.turn, drawn(lead).row().attacksLeft]).toEqual([HERO, 2])
    })
  })

  it('a charge that lands meets the reply with its usual VÉ, and then ends', () => {
    const fight = bout().give(HERO, 'roham').round(9, 1)
    expect(fight.strike([5], { overrules: MISS }).next.preview(BACK).ve.total).toBe(ve.total - charge)
    const landed = fight.strike([5], { overrules: SCRATCH }).next
    expect(landed.preview(BACK).ve.total).toBe(ve.total)
    expect(landed.strike([5], { ...BACK, overrules: MISS }).next.row().state.tactics).toEqual([])
  })

  it('Kaszabolás 1 earns one attack a round', () => {
    const { next } = bout(withFortely('Kaszabolás', 1), {}, {}).round(9, 2, 1).strike([5], { overrules: FELL })
    expect([next.fight.turn, next.row().attacksLeft]).toEqual([HERO, 2])
    expect(next.preview({ defender: THIRD }).te.total).toBe(te.total + cleave)
    expect(next.strike([5], { defender: THIRD, overrules: FELL }).next.row().attacksLeft).toBe(1)
  })

  it('a shield is no help from behind, and less when dented', () => {
    const fight = bout({}, withFortely('Pajzshasználat', 1, { shield: { size: 'kozepes' } }))
    expect(fight.give(HERO, 'hatulrol-tamadas').preview().ve.total).toBe(ve.total)
    expect(fight.give(FOE, 'serult-pajzs 2').preview().ve.total).toBe(fight.preview().ve.total - 2)
  })

  it('Körkörös harc cancels an attack from behind', () => {
    const fight = bout({}, withFortely('Körkörös harc', 1)).give(HERO, 'hatulrol-tamadas').give(FOE, 'korkoros-harc')
    expect(fight.preview()).toMatchObject({ te: { total: te.total }, advantage: 0 })
  })

  it.each([
    [1, 2],
    [2, 1],
  ])('Vérzés %i costs %i ÉP in two rounds', (grade, ep) => {
    expect(bout().give(HERO, `verzes ${grade}`).round().round().round().row().state.wounds.ep).toBe(ep)
  })

  it('the undead regain their VÉ each round', () => {
    expect(bout().give(HERO, 'eloholt').take(overrule, HERO, { veLoss: 9 }).round().row().ve.total).toBe(ve.total)
  })

  it('a shot that misses costs no VÉ, and one that hits has no margin bonus', () => {
    const fight = bout({ weapons: [ranged('Rövid íj')] })
    const shot = { weapon: 'ranged/rovid-ij', distance: 10, conditions: 1 }
    const spBy = (ce: number) => fight.strike([10, 8], { shot, overrules: { te: ce, ve: 50 } }).result.sp?.total
    expect(fight.strike([10], { shot, overrules: MISS }).result.harm).toEqual({ ep: 0, fp: 0, veLoss: 0 })
    expect(spBy(40)).toBeGreaterThanOrEqual(8)
    expect(spBy(140)).toBe(spBy(40))
  })

  describe('the dying', () => {
    const dying = bout({ edzettseg: 1 }).round(5, 3).take(overrule, HERO, { ep: 99 })
    const askedIn = (from: typeof dying) =>
      Array.from({ length: 13 })
        .reduce<typeof dying>((fight) => fight.round(), from)
        .fight.story.flatMap(({ asks, round }) => (asks?.includes('dying') ? [round] : []))

    it('are asked for a check every two minutes, until stabilised', () => {
      expect([askedIn(dying), askedIn(dying.give(HERO, 'stabilizalva'))]).toEqual([[2, 14], []])
    })

    it.each([
      [3, 'dead'],
      [4, 'dying'],
    ])('with Edzettség 1 and a %i are %s', (face, condition) => {
      const { next } = dying.settled(checkDying(dying.arena, dying.fight, HERO, { faces: [face] }))
      expect(next.row().condition).toBe(condition)
    })

    it('are due from the round that asks until the check is made', () => {
      const due = (fight) => dyingChecksDue(dying.arena, fight)
      const asked = nextRound(dying.arena, dying.fight, () => 5)
      const [{ id, step }] = due(asked)
      expect([due(dying.fight), id, due(step({ faces: [6] }).encounter)]).toEqual([[], HERO, []])
    })

    it('alone make the check', () => {
      expect(() => checkDying(dying.arena, dying.fight, FOE, {})).toThrow('forbidden-move')
    })
  })
})
