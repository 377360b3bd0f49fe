import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { evaluateAttributeCheck } from '../checks/attribute-check'
import { GROUP_KINDS } from '../checks/check-rules'
import { contestOf } from '../checks/opposed'
import { mishapChance, type CheckRolls } from '../checks/rolls'
import { evaluateGroupCheck, evaluateSkillCheck } from '../checks/skill-check'
import { evaluateShot } from '../ranged/shot'
import { deriveSheet, rangedWeapons } from '../sheet'
import { diceOfCheck, diceOfContest, diceOfShot, passed, totalOf } from '../table/dice'
import type { Die } from '../table/schema'
import { arbitrariesOf, between } from '../testing/arbitraries'
import { enumerate, facesOf, fallCount } from '../testing/falls'
import { testKit } from '../testing/kit'

/** Enough for every k100 check and shot. Larger throws are counted in k20's own tests. */
const MOST_FALLS = 6000

/** The faces that a die says it needs are those whose sum reaches its target. */
function expectHonest(dice: Die[]) {
  const falls = dice.flatMap((die) =>
    die.target === undefined ? [] : facesOf(die.faces).map((face) => ({ ...die, face, typed: false })),
  )
  expect(falls.filter((rolled) => passed(rolled) !== totalOf(rolled) >= rolled.target!)).toEqual([])
}

function expectEnumerated(check: CheckRolls) {
  const dice = diceOfCheck(check)
  fc.pre(fallCount(dice) <= MOST_FALLS)
  const { success, disaster, mishap } = enumerate(dice)
  const risk = check.vallalas / 6
  expect([success, disaster, mishap]).toEqual(check.isVallalasFirst ? [check.chance, risk, 0] : [check.chance, 0, risk])
  if (!check.obstacle) expect(mishapChance(check)).toBe(mishap)
  if (!check.obstacle) expectHonest(dice)
}

describe.each(EDITIONS)('in $id the chance equals a count of every fall of the dice', (edition) => {
  const { RULES } = testKit(edition)
  const { anyCharacter, anyCheckAndParty, anyShot } = arbitrariesOf(edition)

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
          expectEnumerated(evaluateAttributeCheck(RULES, { ...check, target, then }, party[0])),
      ),
    )
  })

  it('in an opposed check', () => {
    fc.assert(
      fc.property(anyCheckAndParty(2), fc.boolean(), ({ check, party }, skilled) => {
        const [side, opponent] = party.map((member, index) => {
          const own = { ...check, then: [], vallalas: index === 0 ? check.vallalas : 0 }
          return skilled ? evaluateSkillCheck(RULES, own, member) : evaluateAttributeCheck(RULES, own, member)
        })
        const contest = contestOf(side!, opponent!)
        fc.pre(!contest.settled)
        const dice = diceOfContest(side!, contest)
        fc.pre(fallCount(dice) <= MOST_FALLS)
        const { success, tie, failure, disaster } = enumerate(dice)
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
        const dodge = luck === 0 ? edition.shots.dodge.check(sheet, values.weapon, shot.distance) : undefined
        const dice = diceOfShot(edition, result, dodge)
        fc.pre(fallCount(dice) <= MOST_FALLS)
        const { success, dodged } = enumerate(dice)
        const evades = dodge?.chance ?? 0
        expect(success).toBeCloseTo(result.chance * (1 - evades), 12)
        expect(dodged).toBeCloseTo(edition.shots.dodge.comesFirst ? evades : result.chance * evades, 12)
        const onlyOn100 = typeof shot.conditions === 'object' && shot.conditions.visibility === 'unseen-silent'
        if (!result.obstacle && !onlyOn100) expectHonest(dice)
      }),
      { numRuns: 400 },
    )
  })
})
