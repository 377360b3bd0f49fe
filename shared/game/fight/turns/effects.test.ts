import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import { add, ban } from '../../effects/vocabulary'
import { FOE, HERO, THIRD, boutsIn } from '../../testing/bout'
import { simulation } from '../odds/simulate'
import { asStored } from '../schema'
import { moveStatuses } from '../state/released-statuses'
import { sheetChangesOf } from '../state/sheets'
import { editEffect, giveFighterEffect, removeEffect } from './effects'
import { dangersAtEnd, endFight } from './ending'
import { overrule } from './overrules'
import { joinEncounter, markFallen } from './roster'

const own = (uid: string, changes, end = {}) => ({ uid, kind: 'own', id: '', name: uid, changes, ...end })
const namesOf = (bout, who = HERO) => bout.row(who).state.effects?.map(({ name }) => name) ?? []
const winOf = ({ context, fight }) => simulation(context, fight, 1).run(200).sides[0].win

describe.each(EDITIONS)('in $id', (edition) => {
  const bout = boutsIn(edition)
  const running = () => bout().round(10, 1)
  const blessed = own('Áldás', [add('te', 3), add('sp', 2)], { rounds: 1 })

  it('an effect counts once, as a term of its name, whether the sheet or the fight gave it', () => {
    const plain = running().preview()
    for (const given of [running().take(giveFighterEffect, HERO, blessed), bout({ effects: [blessed] })]) {
      const { te, damage } = given.preview()
      expect([te.total, damage.sp?.total]).toEqual([plain.te.total + 3, plain.damage.sp!.total + 2])
      expect(te.terms).toContainEqual(expect.objectContaining({ source: 'effect', name: 'Áldás', amount: 3 }))
    }
    const cured = bout({ effects: [blessed] })
      .round(10, 1)
      .take(removeEffect, HERO, 'Áldás')
    expect(cured.preview().te.total).toBe(plain.te.total)
  })

  it('one given in a fight is the character’s, and a prepared one waits for the start', () => {
    const prepared = bout().take(giveFighterEffect, HERO, blessed)
    expect(sheetChangesOf(bout().fight, prepared.fight)).toEqual([])
    const started = prepared.round(10, 1)
    expect(sheetChangesOf(prepared.fight, started.fight)).toEqual([
      { character: expect.any(String), effects: [blessed] },
    ])
    const { startedWith, ...stored } = asStored(started.fight).fighters[0]
    expect(startedWith).toMatchObject({ pendingEffects: [{ name: 'Áldás' }] })
    expect(JSON.stringify(stored)).not.toContain('Áldás')
  })

  it('a copy starts with its character’s, and then holds its own', () => {
    const start = bout({}, { effects: [blessed] }).round(10, 1)
    const pack = start.take(joinEncounter, start.context.sheetOf(start.row(FOE).state.character)!.character, 1, 2)
    const cured = pack.take(removeEffect, THIRD, 'Áldás')
    expect([FOE, THIRD, 4].map((who) => cured.row(who).te.total - running().row(FOE).te.total)).toEqual([3, 0, 3])
    expect(sheetChangesOf(pack.fight, cured.fight)).toEqual([])
    expect(asStored(cured.fight).fighters[3].effects).toEqual([blessed])
  })

  it('E10: one round given in a round ends with the next, and an edited duration counts at once', () => {
    const given = running().take(giveFighterEffect, HERO, blessed)
    expect([namesOf(given.round()), namesOf(given.round().round())]).toEqual([['Áldás'], []])
    expect(namesOf(given.take(editEffect, HERO, 'Áldás', { rounds: 0 }).round())).toEqual([])
    expect(given.round().round().fight.story).toContainEqual(expect.objectContaining({ kind: 'lost', what: 'Áldás' }))
  })

  it('E10: the end of the fight ends what is counted in rounds, and asks about bleeding and dying', () => {
    const effects = [blessed, own('Harcig', [], { endsWithFight: true }), own('Óráig', [], { minutes: 60 })]
    const bleeding = { uid: 'b', kind: 'status', id: 'verzes', name: 'Vérzés', grade: 1, rounds: 5 }
    const fought = bout({ effects: [...effects, bleeding] })
      .round(10, 1)
      .take(overrule, FOE, { ep: 99 })
    const dangers = dangersAtEnd(fought.context, fought.fight)
    expect(dangers.map(({ who, what }) => `${who} ${what}`)).toEqual(['1 bleeding', '2 dying'])
    expect(namesOf(fought.take(endFight))).toEqual(['Óráig', 'Vérzés'])
    const tended = fought.take(endFight, dangers)
    expect([namesOf(tended), namesOf(tended, FOE)]).toEqual([['Óráig'], ['Stabilizálva']])
    expect(sheetChangesOf(fought.fight, tended.fight)).toHaveLength(2)
  })

  it('E7: the fallen can be struck, at less VÉ', () => {
    const fallen = running().take(markFallen, FOE)
    const { ban: why, ve } = fallen.preview({ free: true })
    expect([why, ve.total]).toEqual([undefined, fallen.row(FOE).ve.total])
    expect(ve.total).toBeLessThan(running().preview().ve.total)
  })

  it('healing comes at the round’s end, and a draining blow heals its striker', () => {
    const hurt = running().take(overrule, HERO, { ep: 5 })
    expect(
      hurt
        .take(giveFighterEffect, HERO, own('Gyógyul', [add('healing', 2)]))
        .round()
        .row().state.wounds.ep,
    ).toBe(3)
    const vampire = hurt.take(giveFighterEffect, HERO, own('Vámpír', [add('lifeDrain', 3)]))
    const drained = (ep) => vampire.strike([10], { overrules: { hit: true, ep } }).next.row().state.wounds.ep
    expect([drained(2), drained(6)]).toEqual([3, 2])
  })

  it('an effect may keep a weapon in the hand', () => {
    const held = running().take(giveFighterEffect, FOE, own('Markolat', [ban('beingDisarmed')]))
    expect([running().weigh('lefegyverzes').ban, held.weigh('lefegyverzes').ban?.code]).toEqual([undefined, 'held'])
  })

  it('the odds start from the effects, and let them run out', () => {
    const weak = (end) => winOf(bout({ effects: [own('Gyenge', [add('te', -200)], end)] }))
    expect(weak({})).toBeLessThan(0.05)
    expect(weak({ rounds: 0 })).toBeGreaterThan(0.15)
    const stunned = (end) => winOf(bout({}, { effects: [own('Kábult', [ban('fighting')], end)] }, {}))
    expect(stunned({ rounds: 0 })).toBeLessThan(stunned({}) - 0.2)
  })

  it('the statuses of a released fight move onto its characters, with what is left of them', () => {
    const released = ({ context, fight }) => {
      const conditions = [{ id: 'kin', grade: 1, until: 2 }, { id: 'foldon-fekve' }]
      const encounter = {
        ...asStored(fight),
        fighters: fight.fighters.map((each, index) => ({ ...each, conditions, number: index || undefined })),
      }
      return moveStatuses(context.rules, encounter, (id) => context.sheetOf(id).character)
    }
    const torment = [expect.objectContaining({ id: 'kin', name: 'Kín', grade: 1, rounds: 1 })]
    const { encounter, characters } = released(running())
    expect(characters.map(({ effects }) => effects)).toEqual([torment])
    expect(encounter.fighters.map(({ effects, conditions }) => [effects, conditions.length])).toEqual([
      [undefined, 1],
      [torment, 1],
    ])
    expect(released(bout())).toMatchObject({
      characters: [],
      encounter: { fighters: [{ pendingEffects: torment }, { pendingEffects: torment }] },
    })
  })
})
