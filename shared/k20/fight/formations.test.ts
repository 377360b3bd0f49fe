// 065_03
import { expect, it } from 'vitest'
import { editionOf } from '../../editions'
import { referenceTo } from '../../game/character/weapon-reference'
import { disband, formUp, moveToSide } from '../../game/fight/turns/roster'
import { setTactics, setUpFighter } from '../../game/fight/turns/conditions'
import { rollInitiative } from '../../game/fight/turns/initiative'
import { overrule } from '../../game/fight/turns/overrules'
import { beginTurns } from '../../game/fight/turns/rounds'
import { viewOf } from '../../game/fight/view/view'
import { HERO, boutsIn, type Bout } from '../../game/testing/bout'
import { ranged, type Spec } from '../../game/testing/characters'

const bout = boutsIn(editionOf({ edition: 'k20' }))
const MISS = { hit: false }
const drilled = (level: number, attack: number, more = {}): Spec => ({
  skills: { Kardvívás: 9, Alakzatharc: level },
  fortelyok: { ...(attack > 0 && { 'Alakzat: Támadó': attack }), 'Alakzat: Védekező': 2, ...more },
})
const BOOKS_FOUR = [drilled(6, 2, { 'Vezető: Alakzatparancsnok': 1 }), drilled(7, 1), drilled(8, 0), drilled(10, 1)]
const LINE = 6
const four = bout({}, ...BOOKS_FOUR).take(formUp, [2, 3, 4, 5], 'Sor')
const rowOf = ({ context, fight }: Bout, id: number) => viewOf(context, fight).rows.find((row) => row.id === id)!
const lossBy = (fight: Bout, attacker: number, defender: number) =>
  fight.strike([15], { attacker, defender, overrules: MISS }).result.harm.veLoss

it("the book's four have levels 8 and 12: TÉ +5, VÉ +9 and 4 for the heads, and 28 ÉP each", () => {
  const [line, single] = [rowOf(four, LINE), four.row()]
  const singleTe = single.te.total - single.te.terms.find(({ source }) => source === 'attack-order')!.amount
  expect([line.te.total - singleTe, line.ve.total - single.ve.total, line.boxes]).toEqual([5, 13, 112])
})

it('is first, and attacks each foe once', () => {
  const fight = four.round().take(rollInitiative, () => 1, [HERO, LINE])
  expect(fight.take(beginTurns).fight.turn).toBe(LINE)
  const { next } = fight.strike([1], { attacker: LINE, defender: HERO })
  expect([rowOf(fight, LINE).attacksLeft, rowOf(next, LINE).attacksLeft]).toEqual([1, 0])
})

it('takes 3 with a miss, and loses 2 less, or 3 in Teljes védekezés', () => {
  const hitLoss = (fight: Bout) =>
    fight.strike([15], { defender: LINE, overrules: { hit: true, sp: 1 } }).result.harm.veLoss
  const guarded = four.take(setTactics, LINE, [{ id: 'teljes-vedekezes' }])
  expect([lossBy(four, LINE, HERO), lossBy(four, HERO, LINE), hitLoss(four), hitLoss(guarded)]).toEqual([3, 0, 1, 0])
})

it('loses a head for each 28 ÉP, who comes out fallen', () => {
  const thinned = four.take(overrule, LINE, { ep: 28 })
  expect([rowOf(thinned, LINE).heads, rowOf(four, LINE).ve.total - rowOf(thinned, LINE).ve.total]).toEqual([3, 1])
  const apart = thinned.take(disband, LINE)
  expect([2, 3, 4, 5].map((id) => rowOf(apart, id).isUp)).toEqual([true, true, true, false])
})

it('has its own few tactics, and is proof against others', () => {
  expect(() => four.take(setTactics, LINE, [{ id: 'kivaro' }])).toThrow('forbidden-move')
  expect(() => four.take(setTactics, LINE, [{ id: 'tamado', grade: 2 }])).toThrow('forbidden-move')
  expect(four.give(HERO, 'faraszto').preview({ defender: LINE }).ban?.code).toBe('proof')
  expect(four.weigh('tereles', { foe: LINE }).ban?.code).toBe('formation')
})

it('takes 2 from another formation, and 1 more for 3 heads more', () => {
  const nine = bout({}, {}, ...Array<Spec>(7).fill({}))
  const lines = [2, 3]
    .reduce((fight, id) => fight.take(moveToSide, id, 0), nine)
    .take(formUp, [1, 2, 3], 'Kicsi')
    .take(formUp, [4, 5, 6, 7, 8, 9], 'Nagy')
  expect([lossBy(lines, 10, 11), lossBy(lines, 11, 10), rowOf(lines, 11).attacks]).toEqual([2, 3, 1])
})

const levelIn = ({ terms }: { terms: { source: string; value?: number }[] }) =>
  terms.find(({ source }) => source === 'formation-level')?.value

it.each([
  ['Vezető: Alakzatparancsnok', undefined, 8],
  ['Vezető: Lovaskapitány', undefined, 6],
  ['Vezető: Íjászparancsnok', undefined, 6],
  ['Vezető: Alakzatparancsnok', 'lovas-harc', 6],
  ['Vezető: Lovaskapitány', 'lovas-harc', 8],
  ['Vezető: Lovaskapitány', 'leglovas-harc', 6],
  ['Vezető: Léglovaskapitány', 'leglovas-harc', 8],
])('%s leads those with the mount %s at level %i', (leader, mount, level) => {
  const ready = [2, 3, 4].reduce(
    (fight, id) => (mount ? fight.give(id, mount) : fight),
    bout({}, drilled(6, 0), drilled(6, 0, { [leader]: 1 }), drilled(6, 0)),
  )
  expect(levelIn(rowOf(ready.take(formUp, [2, 3, 4], 'Sor'), 5).te)).toBe(level)
})

it.each([
  ['Vezető: Íjászparancsnok', 5],
  ['Vezető: Alakzatparancsnok', 3],
])('archers under %s shoot with their mean CÉ +%i', (leader, bonus) => {
  const archer = (level: number, fortelyok = {}): Spec => ({
    skills: { Íjászat: level, Alakzatharc: 6 },
    weapons: [ranged('Rövid íj')],
    fortelyok,
  })
  const apart = bout({}, archer(3), archer(6, { [leader]: 1 }), archer(9))
  const keyOf = (id: number) => referenceTo(apart.context.sheetOf(apart.row(id).state.character)!.weapons[0]!.entry)
  const drawn = [2, 3, 4].reduce((fight, id) => fight.take(setUpFighter, id, { opensWith: keyOf(id) }), apart)
  const ceOf = (fight: Bout, attacker: number) => {
    const shot = { weapon: rowOf(fight, attacker).state.opensWith!, distance: 10, conditions: 3 }
    return fight.preview({ attacker, defender: HERO, shot }).te.total
  }
  expect(ceOf(drawn.take(formUp, [2, 3, 4], 'Sor'), 5)).toBe(ceOf(drawn, 3) + bonus)
})

it('takes at most 5 more from a smaller formation', () => {
  const { missLoss } = editionOf({ edition: 'k20' }).fights.formations!
  expect([12, 15, 20].map((heads) => missLoss(heads, 0, 3))).toEqual([5, 6, 7])
})

it('cannot be struck with Visszafogott even by one who pays no TÉ for it', () => {
  const fight = bout({ fortelyok: { 'Harci anatómia': 1 } }, ...BOOKS_FOUR).take(formUp, [2, 3, 4, 5], 'Sor')
  expect(fight.give(HERO, 'visszafogott 1').preview({ defender: LINE }).ban?.code).toBe('proof')
})
