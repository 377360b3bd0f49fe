// Whose turn it is, and what a round allows.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../../../core/refusal'
import { EDITIONS, editionOf } from '../../../editions'
import { BACK, FOE, HERO, THIRD, armedWith, boutsIn, type Bout } from '../../testing/bout'
import { melee, ranged } from '../../testing/characters'
import { encounterSchema } from '../schema'
import { syncedWithSheets } from '../state/sheets'
import { targetsOf } from '../view/on-turn'
import { viewOf } from '../view/view'
import { setUpFighter } from './conditions'
import { checkDying } from './dying'
import { checksBeforeEnd, dangersAtEnd } from './ending'
import { rollInitiative, typeInitiative } from './initiative'
import { overrule } from './overrules'
import { bringBack, disband, formUp, joinEncounter, leaveEncounter, markFallen } from './roster'
import { beginTurns, nextRound, passTurn } from './rounds'

const MISS = { hit: false, veLoss: 0 }
const FELL = { hit: true, sp: 99 }
const rowsOf = ({ context, fight }: Bout) => viewOf(context, fight).rows
const rowOf = (bout: Bout, id: number) => rowsOf(bout).find((row) => row.id === id)!
const missed = (bout: Bout, attacker = HERO, defender = FOE) =>
  bout.strike([5], { attacker, defender, overrules: MISS }).next
const restarted = (bout: Bout) =>
  bout.take((context, fight) => syncedWithSheets(context, encounterSchema.parse(JSON.parse(JSON.stringify(fight)))))

describe.each(EDITIONS)('turns in $id', (edition) => {
  const bout = boutsIn(edition)
  const three = bout({}, {}, {})

  it('one who leaves and comes back has what it had left, and a whole round in the next', () => {
    const away = restarted(missed(three.round(9, 2, 1)).take(leaveEncounter, HERO))
    const back = away.take(bringBack, HERO)
    expect([back.fight.turn, back.row().attacksLeft, back.row().place]).toEqual([FOE, 1, 1])
    expect(away.round().take(bringBack, HERO).row()).toMatchObject({ attacksLeft: 2, place: undefined })
  })

  it('one who left before the turns began comes back to the place of its die', () => {
    const rolled = three.take(nextRound, () => 5).take(typeInitiative, HERO, 9)
    expect(rolled.take(leaveEncounter, HERO).take(beginTurns).take(bringBack, HERO).fight.turn).toBe(HERO)
  })

  it('one who sat the round out gains no attack by a tactic', () => {
    const satOut = three.round(9, 2, 1).take(passTurn, { all: true })
    expect(() => satOut.give(HERO, 'plusz-tamadas')).toThrow('forbidden-move')
    expect(satOut.give(HERO, 'erinto').row().attacksLeft).toBe(0)
  })

  it.each([
    ['says so', (from: Bout) => from.take(setUpFighter, HERO, { late: true })],
    ['declares Kiváró', (from: Bout) => from.give(HERO, 'kivaro')],
    ['turns out to have thrown less', (from: Bout) => from.take(typeInitiative, HERO, 1)],
  ])('the fighter on turn acts last if it %s', (_, wait) => {
    const waiting = wait(three.round(9, 3, 2))
    const second = missed(waiting, FOE, HERO)
    expect([waiting, second, missed(second, THIRD, HERO)].map(({ fight }) => fight.turn)).toEqual([FOE, THIRD, HERO])
  })

  it('one who waits takes no blow from a felled fighter tied with it', () => {
    const felled = three.round(5, 5, 5).strike([5], { defender: THIRD, overrules: FELL }).next
    expect(felled.take(setUpFighter, FOE, { late: true }).fight.turn).toBe(THIRD)
  })

  it.each(edition.fights.conditions.all.filter(({ lasts }) => lasts === 'blow').map(({ id }) => id))(
    '%s ends with the first round in which its blow could be struck',
    (id) => {
      const first = bout().give(HERO, id).round(5, 3)
      const satOut = first.take(passTurn, { all: true })
      expect([first.has(HERO), satOut.round().has(HERO)]).toEqual([[id], []])
      expect(first.take(leaveEncounter, HERO).round().take(bringBack, HERO).has(HERO)).toEqual([])
      const late = bout().round(5, 3).take(passTurn, { all: true }).give(HERO, id).round()
      expect([late.has(HERO), late.round().has(HERO)]).toEqual([[id], []])
    },
  )

  it('one felled in a tie strikes only the one who felled it', () => {
    const felled = bout({}, {}, {}).round(5, 5, 1).strike([5], { overrules: FELL }).next
    const row = felled.row(FOE)
    expect([felled.fight.turn, row.lastBlowAt, row.target]).toEqual([FOE, [HERO], HERO])
    expect(targetsOf(rowsOf(felled), row).map(({ id }) => id)).toEqual([HERO])
    expect(felled.preview({ attacker: FOE, defender: THIRD }).ban?.code).toBe('felled')
    expect(felled.strike([5], { ...BACK, overrules: MISS }).next.row(FOE).lastBlowAt).toBeUndefined()
  })

  it('a dying check that is due comes before the end, unless the KM stabilises', () => {
    const asked = bout().round(5, 3).take(overrule, HERO, { ep: 99 }).round()
    const { context, fight } = asked
    const rolled = asked.settled(checkDying(context, fight, HERO, { faces: [6] })).encounter
    expect(checksBeforeEnd(context, fight)).toEqual([HERO])
    expect([checksBeforeEnd(context, fight, dangersAtEnd(context, fight)), checksBeforeEnd(context, rolled)]).toEqual([
      [],
      [],
    ])
  })

  it('a weapon too short for the saddle is known before the start', () => {
    const riders = bout(armedWith('Tőr')).give(HERO, 'lovas-harc').give(FOE, 'lovas-harc')
    expect(rowsOf(riders).map(({ isTooShort }) => isTooShort)).toEqual([true, false])
  })

  it('no joining, leaving, waiting, forming up or falling gives anyone more attacks than it has', () => {
    const ONE = { skills: { Kardvívás: 3 } }
    const start = bout({}, {}, ONE, {}, ONE).round(5, 5, 9, 2, 1)
    const own = new Map(rowsOf(start).map(({ id, attacks }) => [id, attacks]))
    const pick = (from: Bout, index: number) => from.fight.fighters[index % from.fight.fighters.length]!
    const moves: Record<string, (from: Bout, index: number) => Bout> = {
      leave: (from, index) => from.take(leaveEncounter, pick(from, index).id),
      back: (from, index) => from.take(bringBack, pick(from, index).id),
      join(from, index) {
        const { character, side } = pick(from, index)
        return from.take(joinEncounter, from.context.sheetOf(character)!.character, side)
      },
      fall: (from, index) => from.take(markFallen, pick(from, index).id),
      wait: (from, index) => from.take(setUpFighter, from.fight.turn ?? HERO, { late: index % 3 > 0 }),
      retype: (from, index) => from.take(typeInitiative, pick(from, index).id, 1 + (index % 9)),
      form: (from, index) => from.take(formUp, [2, 3, 4, 5].toSpliced(index % 5, 1), 'Sor'),
      disband: (from) => from.take(disband, from.fight.fighters.at(-1)!.id),
      restart: restarted,
    }
    const step = fc.tuple(fc.constantFrom(...Object.keys(moves), 'form', 'act', 'act', 'act', 'act'), fc.nat(44))

    fc.assert(
      fc.property(fc.array(step, { minLength: 8, maxLength: 24 }), (steps) => {
        let now = start
        const made = new Map<number, number>()
        const inFormation = new Set<number>()
        /** A formation's attack is that of a head that has made none. */
        function act(): void {
          const row = rowOf(now, now.fight.turn!)
          const by = row.state.members ? row.state.members.find((id) => !made.has(id))! : row.id
          made.set(by, (made.get(by) ?? 0) + 1)
          expect(made.get(by)).toBeLessThanOrEqual(own.get(by)!)
          expect(row.state.members ?? inFormation.has(by)).not.toBe(true)
          for (const id of row.state.members ?? []) inFormation.add(id)
          now = row.target ? missed(now, row.id, row.target) : now.take(passTurn)
        }
        for (const [name, index] of steps) {
          if (name === 'act' && now.fight.turn) act()
          try {
            now = moves[name]?.(now, index) ?? now
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
          }
          const { unrolled } = viewOf(now.context, now.fight)
          if (unrolled.length > 0) now = now.take(rollInitiative, () => 1 + (index % 9), unrolled)
        }
        while (now.fight.turn) act()
      }),
      { seed: 25, numRuns: 40 },
    )
  })
})

describe('in k20', () => {
  const bout = boutsIn(editionOf({ edition: 'k20' }))
  const [MEMBERS, LINE] = [[2, 3, 4], 5]
  const begun = bout({}, {}, {}, {}).round(1, 9, 8, 7)
  const formed = (from: Bout) => from.take(formUp, MEMBERS, 'Sor').take(typeInitiative, LINE, 5)

  it('those who have all attacked make a formation with no attack left', () => {
    const acted = MEMBERS.reduce((from, id) => missed(from, id, HERO), begun)
    expect([rowOf(formed(acted), LINE).attacksLeft, rowOf(formed(acted).round(), LINE).attacksLeft]).toEqual([0, 1])
  })

  it('the members of a formation that has attacked have no attack until the next round', () => {
    const left = (from: Bout) => MEMBERS.map((id) => rowOf(from, id).attacksLeft)
    const apart = missed(formed(begun), LINE, HERO).take(disband, LINE)
    expect([left(apart), left(apart.round())]).toEqual([
      [0, 0, 0],
      [2, 2, 2],
    ])
    expect(left(formed(missed(begun, FOE, HERO)).take(disband, LINE))).toEqual([1, 2, 2])
  })

  it('Újratöltés is put away with the crossbow, and comes back with it', () => {
    const crossbow = { opensWith: 'ranged/nyilpuska' }
    const dagger = { weapon: 'melee/tor', opensWith: undefined }
    const shot = { weapon: crossbow.opensWith, distance: 10, conditions: 1 }
    const armed = bout({ skills: { Közelharc: 9 }, weapons: [ranged('Nyílpuska'), melee('Tőr')] })
    const fired = armed.take(setUpFighter, HERO, crossbow).round(9, 1).strike([5], { shot, overrules: MISS }).next
    expect(fired.take(setUpFighter, HERO, dagger).row().attacksLeft).toBe(0)
    const stabbing = fired.round(9, 1).take(setUpFighter, HERO, dagger)
    expect([fired.round().row().attacks, stabbing.has(HERO), stabbing.row().attacksLeft]).toEqual([0, [], 2])
    const again = restarted(stabbing.round(9, 1)).take(setUpFighter, HERO, crossbow)
    expect([again.has(HERO), again.round().has(HERO)]).toEqual([['ujratoltes'], []])
  })
})
