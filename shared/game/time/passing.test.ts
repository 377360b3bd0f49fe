import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { K100 } from '../../k100/edition'
import { K20 } from '../../k20/edition'
import { characterSchema } from '../character/schema'
import { newStatus } from '../effects/effects'
import { withEffect } from '../effects/giving'
import { ACTIVITIES, lifeOf } from '../health/life'
import { tended } from '../health/tending'
import { afterHarm, afterHealing } from '../health/wounds'
import { characterKit } from '../testing/characters'
import { clockAt, timeOf } from './clock'
import { minutesUntilOnset } from './effect-ends'
import { afterTime } from './passing'

const HOUR = 60
const DAY = 24 * HOUR

function kit(edition) {
  const { RULES: rules, character } = characterKit(edition)
  const pass = (who, minutes, activity = 'active', dice?) =>
    afterTime({ rules, character: who }, minutes, activity, dice)
  return {
    rules,
    pass,
    hurt: (wounds, rest = {}) => character({ wounds, ...rest }),
    given: (who, name, more?) => withEffect({ rules, character: who }, newStatus(rules, name, more)),
    marks(who, minutes, activity?) {
      const { ep, fp } = pass(who, minutes, activity).character.wounds
      return [ep, fp]
    },
  }
}
const k20 = kit(K20)
const k100 = kit(K100)

it('reads the clock as a day, an hour and a minute', () => {
  expect(timeOf(DAY + 8 * HOUR + 5)).toEqual({ day: 2, hour: 8, minute: 5 })
  expect(clockAt({ day: 2, hour: 8, minute: 5 })).toBe(DAY + 8 * HOUR + 5)
})

describe("061_02's example", () => {
  it('k20: 12 FP pass in 6 hours, or 3 asleep, and 2 ÉP in a day', () => {
    const cravignon = k20.hurt({ ep: 2, fp: 12 }, { edzettseg: 1 })
    expect([6 * HOUR - 1, 6 * HOUR, DAY - 1, DAY].map((minutes) => k20.marks(cravignon, minutes))).toEqual([
      [2, 1],
      [2, 0],
      [1, 0],
      [0, 0],
    ])
    expect([3 * HOUR - 1, 3 * HOUR].map((minutes) => k20.marks(cravignon, minutes, 'asleep')[1])).toEqual([1, 0])
  })

  it('k100: 8 FP pass in 8 hours, or 4 asleep, and 1 ÉP in a day', () => {
    const cravignon = k100.hurt({ ep: 1, fp: 8 }, { edzettseg: 1 })
    expect([8 * HOUR - 1, 8 * HOUR, DAY - 1, DAY].map((minutes) => k100.marks(cravignon, minutes))).toEqual([
      [1, 1],
      [1, 0],
      [1, 0],
      [0, 0],
    ])
    expect([4 * HOUR - 1, 4 * HOUR].map((minutes) => k100.marks(cravignon, minutes, 'asleep')[1])).toEqual([1, 0])
  })
})

it('130: heals the ÉP of a day and the FP of an hour by what the character does', () => {
  const healed = ({ hurt, marks }) =>
    ACTIVITIES.map((activity) => [
      5 - marks(hurt({ ep: 5 }), DAY, activity)[0],
      5 - marks(hurt({ fp: 5 }), HOUR, activity)[1],
    ])
  expect(healed(k20).flat()).toEqual([2, 2, 4, 2, 4, 4])
  expect(healed(k100).flat()).toEqual([1, 1, 1, 1, 1, 2])
})

it('carries parts of a day over, across activities, and not to a later wound', () => {
  const { rules, pass, hurt, marks } = k20
  const evening = pass(hurt({ ep: 9 }), 16 * HOUR).character
  // 16 hours at 2 and 8 at 4 are two points and two thirds.
  const morning = pass(evening, 8 * HOUR, 'asleep').character
  expect([evening.wounds.ep, morning.wounds.ep, marks(morning, 4 * HOUR)[0]]).toEqual([8, 7, 6])
  const cured = { ...morning, wounds: afterHealing(morning.wounds, { ep: 7 }) }
  const again = { ...cured, wounds: afterHarm({ rules, character: cured }, { ep: 3 }) }
  expect(marks(again, 12 * HOUR - 1)).toEqual([3, 0])
})

it('F1: rest returns the fatigue, and the last ÉP the VÉ that wounds took', () => {
  const tired = k20.hurt({ ep: 4, veLoss: 10, veLossFromWounds: 3 })
  const lost = (minutes, activity) => k20.pass(tired, minutes, activity).character.wounds.veLoss
  expect([lost(HOUR, 'active'), lost(1, 'resting'), lost(DAY, 'resting')]).toEqual([10, 3, 0])
})

it('102_05: refills a Rekesz an hour, the lowest first', () => {
  const mage = k20.hurt({}, { caster: { spentSlots: [0, 1, 2] } })
  const later = k20.pass(mage, 90).character
  expect(later.caster).toEqual({ spentSlots: [0, 1], slotMinutes: 30 })
  expect(k20.pass(later, 30).character.caster).toEqual({ spentSlots: [0] })
  expect(k20.pass(later, DAY).character.caster).toEqual({ spentSlots: [] })
})

it('E5: the FP of Fizikai stay while it lasts, and heal from when it ends', () => {
  const { hurt, given, marks } = k20
  const spent = given(hurt({}), 'Fizikai', { grade: 2, minutes: 10 * HOUR })
  const beaten = { ...spent, wounds: { ...spent.wounds, fp: 10 } }
  expect([HOUR, 10 * HOUR, 11 * HOUR, DAY].map((minutes) => marks(beaten, minutes)[1])).toEqual([8, 7, 5, 0])
  expect(marks(given(hurt({}), 'Fizikai', { grade: 3 }), 7 * DAY, 'asleep')).toEqual([0, 14])
})

describe.each(EDITIONS)('in $id', (edition) => {
  const { rules, pass, hurt, given, marks } = kit(edition)
  const boxes = lifeOf({ rules, character: hurt({}) }).ep.total
  const perDay = edition.health.healing.active.ep
  const own = (name, rest) => ({ kind: 'own', id: '', name, ...rest })

  it('ends effects by minutes and by rounds, also of one who is off stage and does not heal', () => {
    const effects = [own('A', { minutes: 5 }), own('B', { rounds: 12 }), own('C', { rounds: 13 }), own('D', {})]
    const { character } = afterTime({ rules, character: { ...hurt({ fp: 3 }), effects } }, 2)
    expect(character.effects).toEqual([own('A', { minutes: 3 }), own('C', { rounds: 1 }), own('D', {})])
    expect(afterTime({ rules, character }, DAY).character).toMatchObject({
      wounds: { fp: 3 },
      effects: [{ name: 'D' }],
    })
  })

  it("stops at a poison's onset, and passes no time over a dose that is due", () => {
    const dosed = { ...hurt({}), effects: [own('Méreg', { minutes: 30, dose: {} })] }
    const due = pass(dosed, 30).character
    const dead = { ...dosed, wounds: { ...dosed.wounds, state: 'dead' } }
    expect([dosed, due, dead].map((who) => minutesUntilOnset([hurt({}), who], DAY))).toEqual([30, 0, DAY])
    expect(due.effects).toEqual([own('Méreg', { dose: {} })])
  })

  it('081: bleeds by its grade, and heals nothing meanwhile', () => {
    const bleeding = (grade, more?) => given(hurt({ ep: 1 }), 'Vérzés', { grade, ...more })
    expect([marks(bleeding(1), 1), marks(bleeding(2), 1), marks(bleeding(3), 9), marks(bleeding(3), 35)]).toEqual(
      [7, 4, 1, 4].map((ep) => [ep, 0]),
    )
    expect(marks(bleeding(1, { rounds: 2 }), 5)).toEqual([3, 0])
    expect(marks(bleeding(3, { minutes: 30 }), DAY + 29)[0]).toBe(4 - perDay + 1)
    expect(marks(bleeding(3, { minutes: 30 }), DAY + 30)[0]).toBe(4 - perDay)
  })

  it('061_03: one more wound from bleeding kills the dying', () => {
    const { character, diedAfter } = pass(given(hurt({ ep: boxes - 1 }), 'Vérzés', { grade: 3 }), DAY)
    expect([character.wounds.state, diedAfter]).toEqual(['dead', 20])
  })

  it('061_03: the dying check every two minutes and do not heal, until stabilised', () => {
    const dying = hurt({ ep: boxes })
    const preview = pass(dying, 7)
    expect(preview).toMatchObject({ dyingChecks: 3, character: { wounds: { ep: boxes } } })
    expect(preview.survival).toBeCloseTo((1 / 3) ** 3)
    expect(pass(preview.character, 1).dyingChecks).toBe(1)
    const faces = [6, 5, 4]
    expect(pass(dying, DAY, 'active', () => faces.shift())).toMatchObject({
      diedAfter: 6,
      character: { wounds: { state: 'dead', ep: boxes } },
    })
    const stable = tended({ rules, character: given(dying, 'Vérzés', { grade: 1 }) })
    expect(pass(stable, DAY)).toMatchObject({
      dyingChecks: 0,
      character: { wounds: { ep: boxes - perDay }, effects: [] },
    })
  })

  it('wakes the fainted with the first box that heals', () => {
    const fainted = hurt({ fp: boxes - 1, state: 'unconscious' })
    const minutes = HOUR / edition.health.healing.active.fp
    expect([minutes - 1, minutes].map((span) => pass(fainted, span).character.wounds.state)).toEqual([
      'unconscious',
      undefined,
    ])
  })

  it('gives the same in several steps as in one, with no die to roll', () => {
    const upTo = (max) => fc.integer({ min: 0, max })
    const end = fc.oneof(fc.constant({}), fc.record({ minutes: upTo(3000) }), fc.record({ rounds: upTo(40) }))
    const does = fc.oneof(
      fc.constant({}),
      fc.record({ heldFp: upTo(8) }),
      fc.constantFrom(1, 2, 60).map((amount) => ({ changes: [{ target: 'bleeding', amount }] })),
      fc.constant({ changes: [{ target: 'healing', amount: 1 }] }),
      fc.constant({ kind: 'status', id: 'stabilizalva', name: 'Stabilizálva' }),
    )
    const characters = fc
      .record({
        ep: upTo(boxes),
        fp: upTo(boxes),
        veLoss: upTo(9),
        state: fc.constantFrom(undefined, 'unconscious'),
        spentSlots: fc.subarray([0, 1, 2]),
        effects: fc.array(
          fc.tuple(does, end).map(([what, until]) => own('Saját', { ...what, ...until })),
          { maxLength: 3 },
        ),
      })
      .map(({ ep, fp, veLoss, state, spentSlots, effects }) => ({
        ...hurt({
          ep,
          fp: Math.min(fp, boxes - ep),
          veLoss,
          veLossFromWounds: Math.min(ep, veLoss) || undefined,
          state,
        }),
        caster: { spentSlots },
        effects,
      }))
    const spans = fc.array(fc.oneof(upTo(15), upTo(300), upTo(2 * DAY)), { minLength: 2, maxLength: 6 })
    fc.assert(
      fc.property(characters, spans, fc.constantFrom(...ACTIVITIES), (start, steps, activity) => {
        const inSteps = steps.reduce((now, minutes) => pass(now, minutes, activity).character, start)
        const atOnce = pass(
          start,
          steps.reduce((sum, minutes) => sum + minutes),
          activity,
        ).character
        expect(inSteps).toEqual(atOnce)
        expect(characterSchema(edition).safeParse(atOnce).success).toBe(true)
      }),
      { seed: 130, numRuns: 150 },
    )
  })
})

it('082: one who burns is hurt in each round, and the preview only says so', () => {
  const burning = {
    ...k20.hurt({}),
    effects: [{ kind: 'own', id: '', name: 'Tűz', rounds: 2, changes: [{ target: 'burning', amount: -5 }] }],
  }
  expect(k20.pass(burning, 5)).toMatchObject({ burns: true, character: { wounds: { ep: 0 } } })
  expect(k20.pass(burning, 5, 'active', () => 8).character.wounds.ep).toBe(6)
})
