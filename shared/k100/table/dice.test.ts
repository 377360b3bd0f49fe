import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import { contestOf } from '../../game/checks/opposed'
import type { Rolls } from '../../game/checks/rolls'
import { evaluateSkillCheck } from '../../game/checks/skill-check'
import { dodgeOf } from '../../game/ranged/aftermath'
import { evaluateShot } from '../../game/ranged/shot'
import { PLAIN_CONDITIONS } from '../../game/ranged/target'
import { deriveSheet, rangedWeapons } from '../../game/sheet'
import { diceOfCheck, diceOfContest, diceOfShot, passed, plainDie, throwDice, totalOf } from '../../game/table/dice'
import { rollRecordSchema, type Die } from '../../game/table/schema'
import { GROUP_KINDS, evaluateGroupCheck } from '../checks/group'
import { anyCharacter, anyCheckAndParty, anyShot, between } from '../testing/arbitraries'
import { RULES, aiming, character } from '../testing/characters'
import { attempt, checkOf, enumerate, facesOf, shoot } from '../testing/checks'

/** The faces that a die says it needs are those whose sum reaches its target. */
function expectHonest(dice: Die[]) {
  const falls = dice.flatMap((die) =>
    die.target === undefined ? [] : facesOf(die.faces).map((face) => ({ ...die, face, typed: false })),
  )
  expect(falls.filter((rolled) => passed(rolled) !== totalOf(rolled) >= rolled.target!)).toEqual([])
}

function expectEnumerated(check: Rolls) {
  const dice = diceOfCheck(check)
  const { success, disaster } = enumerate(dice)
  expect([check.chance, check.vallalas / 6]).toEqual([success, disaster])
  if (!check.obstacle) expectHonest(dice)
}

describe('the chance equals a count of every fall of the dice', () => {
  it('in a skill check: plain, complex, combined, helped or with Vállalás', () => {
    fc.assert(
      fc.property(anyCheckAndParty(3), ({ check, party: [roller, ...helpers] }) =>
        expectEnumerated(evaluateSkillCheck(RULES, check, roller, helpers)),
      ),
    )
  })

  it('in a group check', () => {
    fc.assert(
      fc.property(anyCheckAndParty(4), fc.constantFrom(...GROUP_KINDS), ({ check, party }, kind) =>
        expectEnumerated(evaluateGroupCheck(RULES, check, kind, party)),
      ),
    )
  })

  it('in an attribute check', () => {
    const anyTarget = between(2, 8)
    fc.assert(
      fc.property(
        anyCheckAndParty(1),
        anyTarget,
        fc.array(anyTarget, { maxLength: 2 }),
        ({ check, party }, target, then) =>
          expectEnumerated(evaluateAttributeCheck({ ...check, target, then }, party[0])),
      ),
    )
  })

  it('in an opposed check', () => {
    fc.assert(
      fc.property(anyCheckAndParty(2), fc.boolean(), ({ check, party }, skilled) => {
        const [side, opponent] = party.map((member, index) => {
          const own = { ...check, then: [], vallalas: index === 0 ? check.vallalas : 0 }
          return skilled ? evaluateSkillCheck(RULES, own, member) : evaluateAttributeCheck(own, member)
        })
        const contest = contestOf(side!, opponent!)
        fc.pre(!contest.settled)
        const { success, tie, failure, disaster } = enumerate(diceOfContest(side!, contest))
        expect([contest.win, contest.tie, contest.lose]).toEqual(
          [success, tie, failure + disaster].map((share) => expect.closeTo(share, 12)),
        )
      }),
    )
  })

  it('in a shot, in darkness too, and with a dodge', () => {
    fc.assert(
      fc.property(anyCharacter, anyShot, between(0, 3), (shooter, shot, luck) => {
        const sheet = deriveSheet(RULES, shooter)
        const values = rangedWeapons(sheet.weapons)[0]!
        const result = evaluateShot(sheet, values, shot)
        const dodge = luck === 0 ? dodgeOf(shooter, values.weapon, shot.distance) : undefined
        const dice = diceOfShot(result, dodge)
        const { success, dodged } = enumerate(dice)
        expect(success + dodged).toBeCloseTo(result.chance, 12)
        expect(dodged).toBeCloseTo(result.chance * (dodge?.chance ?? 0), 12)
        const onlyOn100 = typeof shot.conditions === 'object' && shot.conditions.visibility === 'unseen-silent'
        if (!result.obstacle && !onlyOn100) expectHonest(dice)
      }),
      { numRuns: 400 },
    )
  })
})

describe('throwing', () => {
  function thrown(dice: Die[], ...faces: number[]) {
    const record = throwDice(dice, (_, index) => ({ face: faces[index]!, typed: true }))
    expect(rollRecordSchema.safeParse({ who: [], what: '', ...record }).success).toBe(true)
    return [record.outcome, ...record.dice.map(({ role }) => role)]
  }

  it('R23: rolls the Vállalás first, and no check after a disaster', () => {
    const dice = diceOfCheck(attempt({ ...checkOf('Mászás', 'ero', 15), vallalas: 2 }, { skills: { Mászás: 7 } }))
    expect([thrown(dice, 2, 10), thrown(dice, 3, 6), thrown(dice, 3, 5)]).toEqual([
      ['disaster', 'vallalas'],
      ['success', 'vallalas', 'roll'],
      ['failure', 'vallalas', 'roll'],
    ])
  })

  it('shoots only after a lucky roll, and dodges only a hit', () => {
    const shot = shoot(
      'Nyílpuska',
      { conditions: { ...PLAIN_CONDITIONS, visibility: 'unseen-noisy' } },
      { skills: { Lövészet: 3 } },
    )
    const dice = diceOfShot(shot, dodgeOf(character({ gyorsasag: 2 }), aiming('Nyílpuska').weapon, 9))
    expect([thrown(dice, 8, 100, 6), thrown(dice, 9, 67, 6), thrown(dice, 9, 68, 6), thrown(dice, 9, 68, 5)]).toEqual([
      ['failure', 'luck'],
      ['failure', 'luck', 'roll'],
      ['dodged', 'luck', 'roll', 'dodge'],
      ['success', 'luck', 'roll', 'dodge'],
    ])
  })

  it('gives no outcome to dice without a target', () => {
    expect(thrown([plainDie('damage', 20), plainDie('armour', 10)], 7, 3)).toEqual([undefined, 'damage', 'armour'])
  })
})
