// Whom a tactic or a situation holds against. Every expected number is the books': 065_01 and 065_02.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../../editions'
import { BACK, FOE, HERO, THIRD, armedWith, boutsIn, withFortely, type Bout } from '../../testing/bout'
import { setUpFighter } from '../turns/conditions'

const [K100, K20] = [boutsIn(editionOf({ edition: 'k100' })), boutsIn(editionOf({ edition: 'k20' }))]
const MISS = { overrules: { hit: false } }
const lossOf = (fight: Bout) => fight.strike([15], MISS).result.harm.veLoss

describe.each([
  { id: 'k100', bout: K100, waiting: 5 },
  { id: 'k20', bout: K20, waiting: 3 },
])('in $id', ({ bout, waiting }) => {
  const bonusOf = (fight: Bout, attacker: number) =>
    fight.preview({ attacker, defender: HERO }).damage.sp!.total - bout().preview(BACK).damage.sp!.total

  it("a charge's SP is between the charger and its target, whoever strikes first", () => {
    const charging = bout({}, {}, {}).take(setUpFighter, HERO, { target: FOE }).give(HERO, 'roham').round(9, 5, 3)
    const missed = charging.strike([15], MISS).next
    const interrupted = missed.strike([15], { attacker: THIRD, defender: HERO, ...MISS }).next
    const answered = interrupted.strike([15], { ...BACK, ...MISS }).next
    expect([charging, missed, interrupted].map((fight) => bonusOf(fight, THIRD))).toEqual([0, 0, 0])
    expect([charging, missed, interrupted, answered].map((fight) => bonusOf(fight, FOE))).toEqual([5, 5, 5, 0])
  })

  it('Kiváró gives its TÉ only for an initiative that was won', () => {
    const gain = (own: number) =>
      bout().give(HERO, 'kivaro').round(own, 5).preview().te.total - bout().preview().te.total
    expect([6, 5, 4].map(gain)).toEqual([waiting, 0, 0])
  })

  it('Körkörös harc needs its fortély, and a polearm cannot be drawn', () => {
    expect(() => bout().give(HERO, 'korkoros-harc')).toThrow('forbidden-move')
    const draw = bout === K20 ? 'fegyverrantas-varatlanul' : 'fegyverrantas'
    expect(() => bout(armedWith('Bot, hosszú')).give(HERO, draw)).toThrow('forbidden-move')
  })
})

it("k20's Fárasztó keeps its Pengeelőny against Teljes védekezés, which a plain miss does not", () => {
  const guarded = K20({}, armedWith('Tőr')).give(FOE, 'teljes-vedekezes')
  expect([lossOf(guarded.give(HERO, 'faraszto')), lossOf(guarded)]).toEqual([3, 2])
})

it("k20's 1 támadás goes with Tettetés", () => {
  expect(K20().give(HERO, '1-tamadas', 'tettetes').row().attacks).toBe(1)
})

it("k20's surprised fighter has no shield on its other side", () => {
  const surprise = K20({}, withFortely('Pajzshasználat', 1, { shield: { size: 'kozepes' } })).give(HERO, 'meglepetes')
  expect(surprise.preview().ve.total - surprise.give(HERO, 'pajzs-nelkuli-oldalrol').preview().ve.total).toBe(10)
})

it("k20's Erdőpille is two sizes below a human", () => {
  expect(lossOf(K20({}, { race: 'Erdőpille' })) - lossOf(K20())).toBe(2)
})

it("k100's hatred allows Kezdeményező beside the Támadó that it forces", () => {
  expect(K100().give(HERO, 'gyuloletbol', 'kezdemenyezo 3').preview().ban).toBeUndefined()
})
