import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { characterKit, melee } from '../testing/characters'
import { strike } from './attack/attack'
import { evenFight, withFoeCount } from './odds/even-fight'
import { addCondition } from './turns/conditions'
import { endFight } from './turns/ending'
import { rollInitiative, shareDie, typeInitiative } from './turns/initiative'
import { tryManover } from './attack/manover'
import { previewManover } from './attack/manover-plan'
import { formUp, joinEncounter, leaveEncounter, newEncounter } from './turns/roster'
import { beginTurns, nextRound } from './turns/rounds'
import { encounterSchema, type Encounter } from './schema'
import { syncedWithSheets } from './state/sheets'
import { seededRoller, simulation } from './odds/simulate'
import { viewOf } from './view/view'

describe.each(EDITIONS)('a fight in $id', (edition) => {
  const { RULES, sheetOf } = characterKit(edition)
  const sheet = sheetOf({ kind: 'njk', level: 5, skills: { Kardvívás: 6 }, weapons: [melee('Kard, hosszú')] })
  const { character } = sheet
  const context = { rules: RULES, sheetOf: () => sheet }
  const staged = (own: number, foes: number) =>
    joinEncounter(
      context,
      joinEncounter(context, newEncounter(character.id, '', ['A', 'B']), character, 0, own),
      character,
      1,
      foes,
    )
  const begun = (...rolls: number[]) =>
    beginTurns(
      context,
      rolls.reduce(
        (fight, face, index) => typeInitiative(context, fight, index + 1, face),
        nextRound(context, staged(1, rolls.length - 1), () => 1),
      ),
    )
  const done = (answer: { asks?: object; encounter?: Encounter }) => answer.encounter!
  const blow = { attacker: 1, defender: 2 }

  it('keeps the turn and the numbers as fighters come and go', () => {
    const fight = typeInitiative(
      context,
      joinEncounter(context, leaveEncounter(context, begun(5, 3, 2), 3), character, 1, 1),
      4,
      9,
    )
    expect(fight.turn).toBe(1)
    expect(viewOf(context, fight).rows.map(({ state }) => state.number)).toEqual([1, 2, 4])
    expect(leaveEncounter(context, fight, 1).turn).toBe(4)
  })

  it('lets a fighter who fell in a tie strike back', () => {
    const fight = done(strike(context, begun(5, 5), { ...blow, overrules: { hit: true, sp: 99 } }, { faces: [5] }))
    expect(viewOf(context, fight).sidesStanding).toEqual([0])
    expect(fight.turn).toBe(2)
  })

  it('rests fatigue away at the end, and keeps the loss from wounds', () => {
    const tired = done(strike(context, begun(5, 3), { ...blow, overrules: { hit: false, veLoss: 7 } }, { faces: [5] }))
    const hurt = done(
      strike(context, tired, { ...blow, free: true, overrules: { hit: true, sp: 1, veLoss: 4 } }, { faces: [5] }),
    )
    expect(endFight(context, hurt).fighters[1]!.wounds).toMatchObject({ ep: 1, veLoss: 4 })
  })

  it('floors a foe by a Manőver, with the product of its phases as the chance', () => {
    const fight = addCondition(context, begun(5, 3), 1, { id: 'meglepetes' })
    const attempt = { actor: 1, foe: 2, manover: 'labsopres' }
    const { phases, chance } = previewManover(context, fight, attempt)
    expect(chance).toBeCloseTo(phases[0]!.chance * phases[1]!.chance)
    const after = done(tryManover(context, fight, attempt, { faces: [edition.fights.faces, 10] }))
    expect(after.fighters.map(({ conditions }) => conditions.map(({ id }) => id))).toEqual([[], ['foldon-fekve']])
  })

  it('is fought to the end across saves, and no step changes an earlier state', () => {
    const play = (seed: number) => {
      const roll = seededRoller(seed)
      let fight = staged(2, 3)
      for (let view = viewOf(context, fight); view.sidesStanding.length > 1; view = viewOf(context, fight)) {
        const saved = JSON.stringify(fight)
        const row = view.rows.find(({ id }) => id === fight.turn)
        const next = row
          ? done(strike(context, fight, { attacker: row.id, defender: row.target! }, { roll }))
          : beginTurns(context, rollInitiative(context, nextRound(context, fight, roll), roll))
        expect(JSON.stringify(fight)).toBe(saved)
        fight = syncedWithSheets(context, encounterSchema.parse(JSON.parse(JSON.stringify(next))))
      }
    }
    fc.assert(fc.property(fc.nat(), play), { seed: 1, numRuns: 2 })
  }, 30_000)

  it('repeats a seed, whatever the chunks', () => {
    const repeats = (seed: number) => {
      const chunked = simulation(context, begun(5, 3, 2), seed)
      chunked.run(7)
      expect(chunked.run(13)).toEqual(simulation(context, begun(5, 3, 2), seed).run(20))
    }
    fc.assert(fc.property(fc.nat(), repeats), { seed: 1, numRuns: 5 })
  })

  it('finds that two are even with two of their like, at the chance that the odds give them', () => {
    const candidate = { character: character.id, side: 1 }
    const trials = evenFight(context, staged(2, 1), candidate, 1, 1000)
    let trial = trials.next()
    while (!trial.done) trial = trials.next()
    const { sides } = simulation(context, staged(2, 2), 1).run(1000)
    expect(trial.value).toEqual({ count: 2, win: sides[1]!.win })
    expect(withFoeCount(context, staged(2, 5), candidate, 2)).toEqual(staged(2, 2))
  })

  it('lets like NJKs share an initiative die, latecomers too', () => {
    let face = 0
    const roll = () => (face += 1)
    const diceOf = ({ fighters }: Encounter) => fighters.map(({ now }) => now.roll)
    const each = rollInitiative(context, nextRound(context, staged(2, 2), roll), roll)
    const byKind = rollInitiative(
      context,
      joinEncounter(context, shareDie(context, each, 'kind', roll), character, 0, 1),
      roll,
    )
    expect([diceOf(each), diceOf(byKind)]).toEqual([
      [1, 2, 3, 4],
      [5, 5, 6, 6, 5],
    ])
  })

  it.runIf(edition.fights.sharedInitiative)('gives all NJKs one k20+2, of at most 20', () => {
    const waiting = nextRound(context, staged(1, 1), () => 1)
    const diceBy = (face: number) => shareDie(context, waiting, 'all', () => face).fighters.map(({ now }) => now.roll)
    expect([diceBy(7), diceBy(19)]).toEqual([
      [9, 9],
      [20, 20],
    ])
  })

  it('refuses an empty side and too many fighters', () => {
    expect(() => simulation(context, staged(1, 0), 1)).toThrow('empty-side')
    expect(() => staged(1, 200)).toThrow('too-many-fighters')
  })

  it.runIf(edition.fights.formations)('puts a formation first, and has its miss take a fixed VÉ', () => {
    const fight = beginTurns(
      context,
      rollInitiative(
        context,
        nextRound(context, formUp(context, staged(1, 5), [2, 3, 4, 5, 6], 'Sor'), () => 1),
        () => 1,
      ),
    )
    expect(fight.turn).toBe(7)
    expect(done(strike(context, fight, { attacker: 7, defender: 1 }, { faces: [1] })).fighters[0]!.wounds.veLoss).toBe(
      4,
    )
  })
})
