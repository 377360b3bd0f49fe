import { describe, expect, it } from 'vitest'
import { describeEvent } from '../../wording/fights'
import { EDITIONS } from '../../editions'
import { fightEventSchema } from '../fight/schema'
import { joinEncounter } from '../fight/turns/roster'
import { Bout, FOE, HERO, THIRD, boutsIn } from '../testing/bout'
import { castInFight } from './cast-in-fight'

const priest = (rest = {}) => ({
  skills: { 'Tradíció: Szakrális': 12, 'Életerő szféra': 7, 'Jelenségek szféra': 12, Kardvívás: 9 },
  ...rest,
})
const mage = {
  kind: 'njk',
  skills: { 'Tradíció: Magasmágia': 7, 'Elemi mágia': 9 },
  caster: { spells: [{ uid: 'a', name: 'Láng', formulas: [{ arkanum: 'Elemi mágia', strength: 7 }], damage: {} }] },
}

function cast(bout, spell, targets, faces = [], rest = {}) {
  const order = { caster: bout.fight.turn, spell, targets: targets.map(String), ...rest }
  const step = castInFight(
    bout.context,
    bout.fight,
    order,
    (highest) => highest,
    faces.map((face) => [face]),
  )
  return Object.assign(new Bout(bout.context, step.encounter), { spent: step.spent })
}
const lastOf = (bout, kind) => bout.fight.story.findLast((event) => event.kind === kind)

describe.each(Object.values(EDITIONS))('$id', (edition) => {
  const bout = boutsIn(edition)
  const withCopies = (start, of, side) =>
    start.take(joinEncounter, start.context.sheetOf(start.row(of).state.character).character, side, 2)

  it('a cast wounds one copy of a pack, takes the round, and is told', () => {
    const start = withCopies(bout({ ...mage, gyorsasag: 5 }, { kind: 'njk' }), FOE, 1)
    const after = cast(turnOf(start, HERO), 'own-a', [THIRD], [9])
    const { ep } = edition.health.harm({ sp: 10 })
    expect(after.fight.fighters.map(({ wounds }) => wounds.ep)).toEqual([0, 0, ep, 0])
    expect([after.row().attacksLeft, after.fight.turn === HERO]).toEqual([0, false])
    const event = lastOf(after, 'cast')
    expect(describeEvent(after.fight, fightEventSchema.parse(event), 'en')).toContain(
      `Próba casts Láng: Próba 1: -${ep} ÉP`,
    )
    expect(after.spent.spends.slots).toEqual(edition.id === 'k20' ? [0] : [])
    expect(() => cast(after, 'own-a', [THIRD], [], { caster: HERO })).toThrow('cannot-cast')
  })

  /** A new round, with this one on turn. */
  function turnOf(start, who) {
    const begun = start.round(...start.fight.fighters.map(({ id }) => (id === who ? edition.initiative.faces : 1)))
    return new Bout(begun.context, { ...begun.fight, turn: who })
  }

  it('Sebgyógyítás brings a dying fighter back', () => {
    const full = bout().row().boxes
    const after = cast(turnOf(bout(priest(), { wounds: { ep: full } }, {}), HERO), 'sebgyogyitas', [FOE])
    expect(after.row(FOE)).toMatchObject({ isUp: true, state: { wounds: { ep: 0, fp: (full * 3) / 4 } } })
    expect(lastOf(after, 'returned').who).toBe(FOE)
  })

  it('Regeneráció heals 2 ÉP at the end of each round, with no FP', () => {
    const after = cast(turnOf(bout(priest({ wounds: { ep: 5 } })), HERO), 'regeneracio', [HERO])
    expect([after, after.round(), after.round().round()].map((each) => each.row().state.wounds)).toMatchObject([
      { ep: 5, fp: 0 },
      { ep: 3, fp: 0 },
      { ep: 1, fp: 0 },
    ])
  })

  it('Vámpír fegyver heals its wielder by at most 2 of a wound', () => {
    const after = cast(turnOf(bout(priest({ wounds: { ep: 3 } })), HERO), 'vampir-fegyver', [HERO])
    const { next } = after.strike([], { free: true, overrules: { hit: true, ep: 4 } })
    expect(next.row().state.wounds.ep).toBe(1)
  })

  it('E10: lightning of 1 round, called in round 1, strikes as round 2 ends', () => {
    const called = cast(turnOf(bout(priest()), HERO), 'villamcsapas', [FOE], [20, 2])
    const wounds = [called, called.round(), called.round().round()].map((each) => each.row(FOE).state.wounds.ep)
    expect(wounds).toEqual([0, 0, edition.health.harm({ sp: 12 }).ep])
    expect(called.round().round().row(FOE).state.effects).toBeUndefined()
  })

  it.runIf(edition.id === 'k20')('each copy of a mage has Rekeszek of its own', () => {
    const pack = withCopies(bout({}, mage), FOE, 1)
    const once = cast(turnOf(pack, THIRD), 'own-a', [HERO], [1])
    expect(once.spent).toBeUndefined()
    expect(() => cast(turnOf(once, THIRD), 'own-a', [HERO])).toThrow('cannot-cast')
    expect(lastOf(cast(turnOf(once, THIRD + 1), 'own-a', [HERO], [1]), 'cast').who).toBe(THIRD + 1)
  })
})
