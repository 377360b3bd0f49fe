import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import { Bout, FOE, HERO, boutsIn } from '../../testing/bout'
import { ID } from '../../testing/characters'
import { bringBack, joinEncounter, leaveEncounter } from '../turns/roster'
import { endFight } from '../turns/ending'
import { overrule } from '../turns/overrules'
import { encounterSchema, type Encounter } from '../schema'
import { sheetChangesOf } from './sheets'
import { simulation } from '../odds/simulate'
import { withWounds } from './stored'

const TIRED = { ep: 2, fp: 0, veLoss: 9, veLossFromWounds: 3 }

describe.each(EDITIONS)('in $id', (edition) => {
  const prepared = boutsIn(edition)({ name: 'Anna', wounds: TIRED })
  const anna = prepared.context.sheetOf(prepared.row().state.character)!
  const running = prepared.round(9, 1)
  const other = (bout: Bout): Encounter => ({ ...bout.fight, id: ID.replace(/0$/, '9'), name: 'Híd' })
  const beside = ({ context, fight }: Bout, second: Bout) =>
    new Bout({ ...context, running: [fight, other(second)] }, fight)
  const written = (before: Bout, after: Bout) => sheetChangesOf(before.fight, after.fight).map(({ wounds }) => wounds)
  const saved = ({ fight }: Bout) => encounterSchema.parse(JSON.parse(JSON.stringify(fight)))
  const refusal = expect.objectContaining({ code: 'already-fighting', params: { name: 'Anna', encounter: 'Híd' } })

  it('a stored fighter has wounds only as a copy, or as the record of an ended fight', () => {
    const pack = running.take(joinEncounter, anna.character, 1, 1).take(overrule, 3, { ep: 4 })
    const epOf = ({ fighters }) => fighters.map(({ wounds }) => wounds?.ep)
    const healed = () => ({ ep: 1, fp: 0, veLoss: 0 })
    expect(epOf(saved(pack))).toEqual([undefined, undefined, 4])
    expect(epOf(withWounds(saved(pack), healed))).toEqual([1, 1, 4])
    expect(epOf(withWounds(saved(pack.take(endFight)), healed))).toEqual([2, 0, 4])
  })

  it('a prepared or an ended encounter changes nobody', () => {
    for (const bout of [prepared, running.take(endFight)])
      expect(written(bout, bout.take(overrule, HERO, { ep: 7 }).take(endFight))).toEqual([])
  })

  it.runIf(edition.fights.conditions.get('fizikai'))('Fizikai 3 marks its FP when the fight starts', () => {
    const weary = prepared.give(HERO, 'fizikai 3')
    expect(weary.row().state.wounds).toEqual(TIRED)
    expect(written(weary, weary.round())).toMatchObject([{ ep: 2, fp: 12 }])
    expect(written(running, running.give(HERO, 'fizikai 3'))).toMatchObject([{ ep: 2, fp: 12 }])
    const winOf = ({ context, fight }: Bout) => simulation(context, fight, 1).run(50).sides[0]!.win
    expect(winOf(weary)).toBe(winOf(weary.take(overrule, HERO, { fp: 12 })))
  })

  it('one who is fighting elsewhere can be prepared and copied, but neither starts, joins nor returns', () => {
    const without = prepared.take(leaveEncounter, HERO).take(joinEncounter, anna.character, 0, 1).round()
    const elsewhere = running.take(leaveEncounter, FOE)
    expect(() => beside(prepared, elsewhere).round()).toThrow(refusal)
    expect(() => beside(without, elsewhere).take(joinEncounter, anna.character, 0)).toThrow(refusal)
    expect(() => beside(running.take(leaveEncounter, HERO), elsewhere).take(bringBack, HERO)).toThrow(refusal)
    expect(
      beside(prepared.take(leaveEncounter, HERO), elsewhere).take(joinEncounter, anna.character, 0).row(2).name,
    ).toBe('Anna')
    expect(beside(without, elsewhere).take(joinEncounter, anna.character, 0, 1).row(3).name).toBe('Anna 2')
    expect(beside(prepared, elsewhere.take(leaveEncounter, HERO)).round().fight.round).toBe(1)
  })

  it('two fights that a release let a character into both go on', () => {
    expect(beside(running, running).round().fight.round).toBe(2)
  })

  it('the end of a fight leaves the fatigue of another', () => {
    const left = running.take(leaveEncounter, HERO)
    const lostAfter = (bout: Bout) => bout.take(endFight).fight.fighters[0]!.wounds.veLoss
    const bouts = [left, beside(running, left), beside(left, running), beside(left, left), beside(running, running)]
    expect(bouts.map(lostAfter)).toEqual([3, 3, 9, 9, 9])
  })
})
