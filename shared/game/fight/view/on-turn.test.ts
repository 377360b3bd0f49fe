import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import { FOE, HERO, THIRD, boutsIn } from '../../testing/bout'
import { setUpFighter } from '../turns/conditions'
import { SPELL } from '../state/fight-state'
import { foesFirst, motionAsTarget, nextAttackOf } from './on-turn'
import { overrule } from '../turns/overrules'
import { markFallen } from '../turns/roster'
import { passTurn } from '../turns/rounds'

describe.each(EDITIONS)('in $id', (edition) => {
  const bout = boutsIn(edition)

  it('072: a caster is a still target, and a swordsman a fighting one', () => {
    const casting = bout().take(setUpFighter, FOE, { opensWith: SPELL })
    expect([FOE, HERO].map((who) => motionAsTarget(casting.row(who)))).toEqual(['still', 'fighting'])
  })

  it('072: one who has fallen or is paralysed is a still target', () => {
    const begun = bout().round(9, 1)
    const down = [begun.take(markFallen, FOE), begun.take(overrule, FOE, { ep: 99 })]
    if (edition.fights.conditions.get('benultsag')) down.push(begun.give(FOE, 'benultsag'))
    for (const each of down) expect(motionAsTarget(each.row(FOE))).toBe('still')
  })

  it('the attacks are counted from one, and never past the last', () => {
    const begun = bout().round(9, 1)
    const counts = [begun, begun.take(passTurn), begun.take(passTurn, { all: true })]
    expect(counts.map((each) => nextAttackOf(each.row()))).toEqual([1, 2, begun.row().attacks])
  })

  it("an attacker's comrades come after its foes", () => {
    const [hero, foe, third] = [HERO, FOE, THIRD].map((who) => bout({}, {}, {}).row(who))
    expect(foesFirst([third, hero], foe)).toEqual([hero, third])
    expect(foesFirst([foe, third], hero)).toEqual([foe, third])
  })
})
