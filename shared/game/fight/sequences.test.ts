// The rules that both books have, and that take more than one step to show.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../editions'
import { BACK, FOE, HERO, THIRD, boutsIn, withFortely } from '../testing/bout'
import { melee, ranged } from '../testing/characters'
import { describeEvent, describeFigures } from '../../wording/fights'
import { checkDying, dyingChecksDue } from './turns/dying'
import { setUpFighter } from './turns/conditions'
import { typeInitiative } from './turns/initiative'
import { overrule, throwOff } from './turns/overrules'
import { BARE_HANDS_KEY } from './state/combat-profile'
import { markFallen } from './turns/roster'
import { nextRound } from './turns/rounds'
import { simulation } from './odds/simulate'
import { offersFor } from './view/view'

const BOOKS = [
  {
    id: 'k100',
    waiting: 5,
    drawing: 'fegyverrantas 0',
    lead: 10,
    attacksLeft: 1,
    cleave: [-10, -20, -10],
    charge: 40,
    step: 20,
    cut: 0,
    dodgesFirst: false,
    evades: 4 / 6,
  },
  {
    id: 'k20',
    waiting: 3,
    drawing: 'fegyverrantas-varatlanul 0',
    lead: 3,
    attacksLeft: 2,
    cleave: [0, 0, -3],
    charge: 8,
    step: 5,
    cut: 1,
    dodgesFirst: true,
    evades: 0.7,
  },
]

describe.each(BOOKS)(
  'in $id',
  ({ id, waiting, drawing, lead, attacksLeft, cleave, charge, step, cut, dodgesFirst, evades }) => {
    const bout = boutsIn(editionOf({ edition: id }))
    const [MISS, SCRATCH, FELL] = [{ hit: false }, { hit: true, sp: 1 }, { hit: true, sp: 99 }]
    const { te, ve } = bout().preview()

    it('Kiváró goes last, and gains only unhurt and against one foe', () => {
      const fight = bout({}, {}, {}).give(HERO, 'kivaro').round(9, 2, 1)
      const bonus = (from: typeof fight) => from.preview().te.total - te.total
      expect(fight.fight.turn).toBe(FOE)
      expect(bonus(fight.strike([5], { ...BACK, overrules: MISS }).next)).toBe(waiting)
      expect(bonus(fight.strike([5], { ...BACK, overrules: SCRATCH }).next)).toBe(0)
      expect(bonus(fight.take(setUpFighter, THIRD, { target: HERO }))).toBe(0)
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

    it('a charge ends with its target, whoever fells it', () => {
      const fight = bout({}, {}, {}).give(HERO, 'roham').round(9, 2, 1)
      const missed = fight.strike([5], { overrules: MISS }).next
      const after = [missed, fight.strike([5], { overrules: FELL }).next, missed.take(markFallen, FOE)]
      expect(after.map((each) => each.row().state.tactics.length)).toEqual([1, 0, 0])
    })

    it.each([
      ['tamado 1', 'roham', 'Roham and Támadó do not go together: Roham allows no other tactic.'],
      ['plusz-tamadas', 'kezdemenyezo', 'goes only with Támadó, '],
      ['foldon-fekve', 'lovas-harc', 'Földön fekve and Lovas harc rule each other out.'],
      ['kin 2', 'kivaro', 'Kín (2) forces its tactic to be Védő.'],
    ])('%s with %s says why not', (held, added, reason) => {
      const { context, fight } = bout().give(HERO, held)
      expect(offersFor(context, fight, HERO).find(({ entry }) => entry.id === added)?.ban?.reason[1]).toContain(reason)
    })

    it('the KM throws a rider off, once', () => {
      const thrown = bout().give(HERO, 'lovas-harc').take(throwOff, HERO)
      expect([thrown.has(HERO), thrown.take(throwOff, HERO).fight]).toEqual([['foldon-fekve'], thrown.fight])
    })

    describe('the story', () => {
      const lastOf = ({ fight }: ReturnType<typeof bout>) => describeEvent(fight, fight.story.at(-1)!, 'en')
      const fight = bout({ name: 'A' }, { name: 'B' }).round(3, 7)
      const ke = fight.row().ke.total

      it('has the initiative dice, and one that is changed', () => {
        expect([fight, fight.take(typeInitiative, HERO, 9)].map(lastOf)).toEqual([
          `Initiative: B (${ke} + 7 = ${ke + 7}), A (${ke} + 3 = ${ke + 3})`,
          `Initiative: A (${ke} + 9 = ${ke + 9})`,
        ])
      })

      it("has the KM's word on a blow", () => {
        expect(lastOf(fight.strike([5], { free: true, type: 'Z', overrules: { hit: false, veLoss: 2 } }).next)).toBe(
          'A → B (Kard, hosszú): misses, -2 VÉ, KM: misses, KM: VÉ loss 2, KM: type Z, KM: out of turn',
        )
      })

      it('has the margin and the armour', () => {
        const plated = bout({}, { creature: { ep: 40, sfe: 6 } })
        const [event] = plated.strike([10, 12], { overrules: { te: 50 + step, ve: 60 } }).events
        const added = plated.preview().damage.sp!.total
        const all = 12 + added + 3 + cut
        expect(describeFigures(event!, 'en')).toContain(
          `+${added} SP · margin ${step} (+3 SP) · ${cut ? 'Vágó damage against this protection +1 SP · ' : ''}SP ${all}, armour stops 6, ${all - 6} left`,
        )
      })
    })

    describe('a dodge', () => {
      const fight = bout({ weapons: [ranged('Rövid íj')] }, { gyorsasag: 2, skills: { Akrobatika: 3 } })
      const shot = { weapon: 'ranged/rovid-ij', distance: 25, conditions: 1, dodges: true }
      const attack = { shot, overrules: { te: 50, ve: 0 } }
      const { dodge, chance } = fight.preview(attack)
      const thrown = (face: number) => fight.strike(dodgesFirst ? [face, 10] : [10, face], attack)

      it('is counted into the chance', () => {
        expect(chance).toBeCloseTo(fight.preview({ ...attack, shot: { ...shot, dodges: false } }).chance * (1 - evades))
      })

      it('escapes the shot only if it succeeds', () => {
        expect(thrown(dodge!.needs!).events[0]).toMatchObject({ dodged: true, success: false, harm: { ep: 0 } })
        expect(thrown(dodge!.needs! - 1).result.hit).toBe(true)
      })
    })

    describe('played out', () => {
      const played = ({ context, fight }: ReturnType<typeof bout>) => simulation(context, fight, 1).run(200)
      const BOW = { opensWith: 'ranged/hosszu-ij' }
      const archer = {
        skills: { Íjászat: 15, Kardvívás: 9 },
        cm: 90,
        weapons: [ranged('Hosszú íj'), melee('Kard, hosszú')],
      }
      const POST = { creature: { ep: 8, ve: 500 } }

      it('an archer shoots one whom no blade could reach', () => {
        const fight = bout(archer, POST).give(FOE, 'teljes-vedekezes', 'eloholt')
        const falls = (from: typeof fight) => played(from).fighters[1]!.fall
        expect(falls(fight.take(overrule, HERO, { te: -99, sp: -99 }).take(setUpFighter, HERO, BOW))).toBeGreaterThan(
          0.9,
        )
        expect(falls(fight.take(overrule, HERO, { te: -99, sp: -99 }))).toBeLessThan(0.9)
      })

      it('an archer meets a foe who closes in with its sword', () => {
        const drawn = { weapons: [{ ...ranged('Hosszú íj'), hand: 'main' }, melee('Kard, hosszú')] }
        expect(played(bout(drawn).take(setUpFighter, HERO, BOW)).sides[0]!.win).toBeGreaterThan(0.3)
        expect(played(bout(drawn)).sides[0]!.win).toBeLessThan(0.05)
      })

      it('a tactic that the rules forbid is dropped, and does not stall the fight', () => {
        expect(played(bout().give(HERO, 'meglepetes').give(FOE, 'vedo 1')).sides[0]!.win).toBeGreaterThan(0.4)
      })
    })

    it('Kaszabolás 1 earns one attack a round', () => {
      const { next } = bout(withFortely('Kaszabolás', 1), {}, {}).round(9, 2, 1).strike([5], { overrules: FELL })
      expect([next.fight.turn, next.row().attacksLeft]).toEqual([HERO, 2])
      expect(next.strike([5], { defender: THIRD, overrules: FELL }).next.row().attacksLeft).toBe(1)
    })

    it('F36: a Kaszabolás counts among the attacks of the round', () => {
      const felling = (spec: object) => bout(withFortely('Kaszabolás', 1, spec), {}, {}).round(9, 2, 1)
      const teOf = (from: ReturnType<typeof bout>) => from.preview({ defender: THIRD }).te.total
      const bonus = felling({}).strike([5], { overrules: FELL }).next
      const second = bonus.strike([5], { defender: THIRD, overrules: MISS }).next
      const slow = felling({ skills: { Kardvívás: 4 } })
      const slowBonus = slow.strike([5], { overrules: FELL }).next
      expect([teOf(bonus) - te.total, teOf(second) - te.total, teOf(slowBonus) - teOf(slow)]).toEqual(cleave)
    })

    it("a row shows the TÉ of the round's first blow", () => {
      expect(bout().row().te.total).toBe(te.total)
    })

    it('F35: one who takes a bow defends bare-handed', () => {
      const fight = bout({}, { weapons: [melee('Kard, hosszú'), ranged('Rövid íj')] })
      const bareHanded = fight.take(setUpFighter, FOE, { weapon: BARE_HANDS_KEY }).preview().ve.total
      expect(bareHanded).toBeLessThan(ve.total)
      expect(fight.take(setUpFighter, FOE, { opensWith: 'ranged/rovid-ij' }).preview().ve.total).toBe(bareHanded)
    })

    it('one who is charged turns to the charger', () => {
      const fight = bout({}, {}, {}).take(setUpFighter, HERO, { target: FOE }).give(THIRD, 'roham').round(2, 1, 9)
      expect(fight.strike([5], { attacker: THIRD, defender: HERO, overrules: MISS }).next.row().target).toBe(THIRD)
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
        const { next } = dying.settled(checkDying(dying.context, dying.fight, HERO, { faces: [face] }))
        expect(next.row().condition).toBe(condition)
      })

      it('are due from the round that asks until the check is made', () => {
        const due = (fight) => dyingChecksDue(dying.context, fight)
        const asked = nextRound(dying.context, dying.fight, () => 5)
        const [{ id, step }] = due(asked)
        expect([due(dying.fight), id, due(step({ faces: [6] }).encounter)]).toEqual([[], HERO, []])
      })

      it('alone make the check', () => {
        expect(() => checkDying(dying.context, dying.fight, FOE, {})).toThrow('forbidden-move')
      })
    })
  },
)
