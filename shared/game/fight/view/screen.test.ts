import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import { BACK, FOE, HERO, THIRD, boutsIn, wrestler, type Bout } from '../../testing/bout'
import { recordOfStep } from '../logging'
import { typeInitiative } from '../turns/initiative'
import { harmFighters } from '../turns/bulk-changes'
import { overrule } from '../turns/overrules'
import { markFallen } from '../turns/roster'
import { nextRound, passTurn } from '../turns/rounds'
import { shareSituation } from '../turns/shared-situations'
import { manoversFor } from './manovers'
import { inTurnOrder } from './order'
import { latestEvents, outcomeOf, outcomesOf } from './outcome'
import { tagsOf, viewOf } from './view'

const listed = ({ context, fight }: Bout) => inTurnOrder(fight, viewOf(context, fight).rows).map(({ id }) => id)
const outcome = ({ fight }: Bout) => outcomeOf(fight, latestEvents(fight)[0]!)
const offered = ({ context, fight }: Bout) => manoversFor(context, fight, HERO, FOE)
const holds = (bout: Bout) => offered(bout).flatMap(({ id, group }) => (group === 'grappling' ? id : []))

describe.each(EDITIONS)('in $id', (edition) => {
  const bout = boutsIn(edition)

  it('the list is by side before the start, and then by turn', () => {
    const three = bout({}, {}, {})
    expect(listed(three)).toEqual([HERO, FOE, THIRD])
    expect(listed(three.round(5, 1, 9))).toEqual([THIRD, HERO, FOE])
  })

  it('one who falls keeps the row until the round ends, and whoever waits for a die is on top', () => {
    const felled = bout({}, {}, {}).round(5, 1, 9).take(markFallen, THIRD)
    expect(listed(felled)).toEqual([THIRD, HERO, FOE])
    expect(listed(felled.take(nextRound, () => 1).take(typeInitiative, HERO, 3))).toEqual([FOE, HERO, THIRD])
  })

  it.each([
    ['the party hits', {}, true, 'hit', 'good'],
    ['the party misses', {}, false, 'miss', 'bad'],
    ['a foe hits', BACK, true, 'hit', 'bad'],
    ['a foe misses', BACK, false, 'miss', 'good'],
    ['a foe hits a foe', { attacker: FOE, defender: THIRD }, true, 'hit', undefined],
  ])('an outcome is judged for the party: %s', (_, attack, hit, verdict, forParty) => {
    const { next, result } = bout({}, {}, {})
      .round(9, 5, 1)
      .strike([5, 5], { ...attack, free: true, overrules: { hit } })
    expect(outcome(next)).toMatchObject({ verdict, forParty, harm: result.harm })
  })

  it('a felling blow keeps the fall with it, and what the KM does next takes its place', () => {
    const { next } = bout({}, {}, {})
      .round(9, 5, 1)
      .strike([5, 5], { overrules: { hit: true, ep: 99 } })
    expect(latestEvents(next.fight).map(({ kind }) => kind)).toEqual(['blow', 'fell'])
    expect(outcome(next.take(passTurn))).toBeUndefined()
    expect(outcome(next.take(markFallen, HERO))).toMatchObject({ verdict: 'fell', forParty: 'bad' })
  })

  it('harm to several is told of each, until one of them is harmed again or something else happens', () => {
    const harm = (from: Bout, ids, ep) =>
      from.settled(harmFighters(from.context, from.fight, ids, { ep }, { roll: () => 1 })).next
    const told = ({ fight }: Bout) => outcomesOf(fight, latestEvents(fight)).map(({ whom, harm }) => [whom, harm?.ep])
    const start = bout({}, {}, {}).round(9, 5, 1)
    const felled = harm(start, [FOE, THIRD], 99)
    expect(latestEvents(felled.fight).map(({ kind }) => kind)).toEqual(['harmed', 'fell', 'harmed', 'fell'])
    const twice = harm(harm(start, [FOE, THIRD], 1), [FOE, THIRD], 2)
    expect(told(twice)).toEqual([
      [FOE, 2],
      [THIRD, 2],
    ])
    expect(outcome(twice.take(markFallen, HERO))).toMatchObject({ verdict: 'fell', who: HERO })
  })

  it('a blow is secret in the log only if it was struck so', () => {
    const before = bout().round(9, 1)
    const { fight: encounter } = before.strike([5, 5], { overrules: { hit: true } }).next
    expect([true, false].map((secret) => recordOfStep(before.fight, { encounter, secret }).secret)).toEqual([
      true,
      undefined,
    ])
  })

  it('holds are offered only in a grapple, and a rider is not even offered to enter one', () => {
    const onFoot = bout(wrestler(6), wrestler(6)).round(9, 1)
    const grapple = edition.fights.conditions.all.find(({ other }) => other === 'mutual')!
    expect(holds(onFoot)).toEqual(['belharcba-kerules'])
    expect(holds(onFoot.give(HERO, grapple.id))).toContain('atdobas')
    expect(holds(bout().give(HERO, 'lovas-harc').round(9, 1))).toEqual([])
  })

  it('a Manőver that only a tactic forbids is still offered', () => {
    const attacking = bout().give(HERO, 'vedo').round(9, 1)
    expect(offered(attacking).filter(({ id }) => attacking.weigh(id).ban).length).toBeGreaterThan(0)
    expect(offered(attacking)).toEqual(offered(bout().round(9, 1)))
  })

  it('a row is tagged with its tactics and overrules, and not with its fortélyok or its side’s situations', () => {
    const tagged = bout({ fortelyok: { Kaszabolás: 1 } })
      .give(HERO, 'vedo')
      .take(overrule, HERO, { te: 2 })
      .take(shareSituation, 0, { id: 'magasabbrol' })
    expect(tagged.has(HERO)).toEqual(['magasabbrol'])
    expect(tagsOf(tagged.row()).map(({ id, source }) => id ?? source)).toEqual(['vedo', 'overruled'])
  })
})
