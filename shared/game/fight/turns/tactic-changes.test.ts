import { describe, expect, it } from 'vitest'
import { EDITIONS, editionOf } from '../../../editions'
import { BACK, FOE, HERO, boutsIn, type Bout } from '../../testing/bout'
import { offersFor } from '../view/view'
import { setTactics } from './conditions'
import { nextRound, passTurn } from './rounds'

const missed = (bout: Bout, attack = {}) => bout.strike([5], { ...attack, overrules: { hit: false, veLoss: 0 } }).next
const swap = (bout: Bout, ...ids: string[]) =>
  bout.take(
    setTactics,
    HERO,
    ids.map((id) => ({ id })),
  )
const held = (bout: Bout) => bout.row().state.tactics.map(({ id }) => id)
const banOn = ({ context, fight }: Bout, id: string) =>
  offersFor(context, fight, HERO).find(({ entry }) => entry.id === id)!.ban?.code

describe.each(EDITIONS)('a change of tactics in $id', (edition) => {
  const bout = boutsIn(edition)

  it('is refused from the first attack until the next round begins', () => {
    const begun = bout().give(HERO, 'tamado 2').round(9, 1)
    expect(held(swap(begun, 'vedo'))).toEqual(['vedo'])
    const struck = missed(begun)
    const over = struck.take(passTurn, { all: true }).take(passTurn, { all: true })
    expect(over.fight.phase).toBe('round-over')
    for (const late of [struck, over])
      for (const tactics of [[], [{ id: 'teljes-vedekezes' }], [{ id: 'tamado', grade: 1 }]])
        expect(() => late.take(setTactics, HERO, tactics)).toThrow('forbidden-move')
    expect(banOn(struck, 'plusz-tamadas')).toBe('acted')
    expect(
      held(
        swap(
          over.take(nextRound, () => 5),
          'teljes-vedekezes',
        ),
      ),
    ).toEqual(['teljes-vedekezes'])
  })

  it('from Kezdeményező is refused once it has set the order, and allowed in the next round', () => {
    const begun = bout().give(HERO, 'kezdemenyezo 2').round(9, 1)
    for (const tactics of [[], [{ id: 'kezdemenyezo', grade: 1 }], [{ id: 'vedo', grade: 1 }]])
      expect(() => begun.take(setTactics, HERO, tactics)).toThrow('forbidden-move')
    const more = [
      { id: 'kezdemenyezo', grade: 2 },
      { id: 'tamado', grade: 1 },
    ]
    expect(held(begun.take(setTactics, HERO, more))).toEqual(['kezdemenyezo', 'tamado'])
    const over = begun.take(passTurn, { all: true }).take(passTurn, { all: true })
    expect(held(swap(over.take(nextRound, () => 5)))).toEqual([])
  })

  it.each(['erinto', 'faraszto', 'visszafogott'])('to %s and back is allowed between attacks', (id) => {
    const changed = swap(missed(bout().round(9, 1)), id)
    expect([held(changed), held(swap(changed))]).toEqual([[id], []])
  })

  it('is allowed for the attacks after a charge, once that is answered', () => {
    const charged = missed(bout().give(HERO, 'roham').round(9, 1))
    expect(() => swap(charged)).toThrow('forbidden-move')
    const answered = missed(charged, BACK)
    expect(['tamado', 'teljes-vedekezes', 'roham'].map((id) => banOn(answered, id))).toEqual([
      undefined,
      'acted',
      'acted',
    ])
    expect(() => swap(missed(swap(answered, 'tamado')))).toThrow('forbidden-move')
  })

  it('from Teljes védekezés is refused once it has met a blow', () => {
    const guarded = bout().give(HERO, 'teljes-vedekezes').round(9, 1)
    expect(swap(guarded).row().attacksLeft).toBe(2)
    expect(() => swap(missed(guarded, BACK))).toThrow('forbidden-move')
  })

  it('drops Védő for a surprise attack', () => {
    expect(held(swap(missed(bout().give(HERO, 'vedo 1').round(9, 1)).give(FOE, 'meglepetes')))).toEqual([])
  })
})

describe('in k20', () => {
  const bout = boutsIn(editionOf({ edition: 'k20' }))

  it('1 támadás cannot be dropped for a second attack', () => {
    expect(() => swap(missed(bout().give(HERO, '1-tamadas').round(9, 1)))).toThrow('forbidden-move')
  })

  it('Plusz támadás that is dropped unused gives its VÉ back, and no more', () => {
    const declared = swap(bout().round(9, 1), 'plusz-tamadas')
    const again = swap(swap(declared), 'plusz-tamadas')
    const touching = swap(missed(again), 'plusz-tamadas', 'erinto')
    const between = swap(touching.take(nextRound, () => 5))
    const bouts = [declared, swap(declared), again, touching, between, swap(touching.round(9, 1))]
    expect(bouts.map((each) => each.row().state.wounds.veLoss)).toEqual([3, 0, 3, 3, 3, 3])
  })
})
