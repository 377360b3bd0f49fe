import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import type { Character } from '../character/schema'
import { rankTeams, type Team } from '../checks/best-team'
import { callsOf } from '../checks/extensions'
import { evaluateSkillCheck, participantOf, type SkillCheck } from '../checks/skill-check'
import { canAct } from '../health/life'
import { arbitrariesOf } from '../testing/arbitraries'
import { testKit } from '../testing/kit'

describe.each(EDITIONS)('$id', (edition) => {
  const { RULES } = testKit(edition)
  const { anyCheckAndParty } = arbitrariesOf(edition)

  /** Those with earlier members come first. */
  const subsetsOf = ([first, ...rest]: Character[]): Character[][] =>
    first ? [...subsetsOf(rest).map((subset) => [first, ...subset]), ...subsetsOf(rest)] : [[]]

  const better = (first: Team, second: Team) =>
    second.chance - first.chance || first.helpers.length - second.helpers.length

  function byBruteForce(check: SkillCheck, party: Character[]): Team[] {
    const teamsOf = (roller: Character) =>
      subsetsOf(party.filter((member) => member !== roller)).map((helpers) => ({
        roller,
        helpers,
        chance: evaluateSkillCheck(RULES, check, roller, helpers).chance,
      }))
    return party.map((roller) => teamsOf(roller).sort(better)[0]!).sort(better)
  }

  const named = (teams: Team[]) =>
    teams.map(({ roller, helpers, chance }) => `${[roller, ...helpers].map(({ name }) => name).join('+')} ${chance}`)

  it('the best teams are those of trying every set of helpers', () => {
    fc.assert(
      fc.property(anyCheckAndParty(5), ({ check, party }) => {
        expect(named(rankTeams(RULES, check, party))).toEqual(named(byBruteForce(check, party)))
      }),
      { numRuns: 400 },
    )
  })

  it('the roll is forbidden exactly when nobody who may take part has a called Erős one', () => {
    fc.assert(
      fc.property(anyCheckAndParty(3), ({ check, party: [roller, ...helpers] }) => {
        const isLacked = callsOf(RULES, check.skill, check.called).some(
          ({ link }, index) =>
            link.kind === 'eros' &&
            [
              roller,
              ...(edition.checks.lending ? helpers.filter((character) => canAct({ rules: RULES, character })) : []),
            ].every(({ fortelyok }) => fortelyok[index]!.fok === 0),
        )
        const { obstacle, chance } = evaluateSkillCheck(RULES, check, roller, helpers)
        expect(obstacle === 'eros-missing' && chance === 0).toBe(isLacked)
      }),
    )
  })

  it('the order of the calls and of the helpers is irrelevant', () => {
    fc.assert(
      fc.property(anyCheckAndParty(3), ({ check, party: [roller, ...helpers] }) => {
        const [first, second] = [
          evaluateSkillCheck(RULES, check, roller, helpers),
          evaluateSkillCheck(RULES, { ...check, called: check.called.toReversed() }, roller, helpers.toReversed()),
        ].map(({ rolls, chance, obstacle }) => [rolls.map(({ base }) => base.total), chance, obstacle])
        expect(first).toEqual(second)
      }),
    )
  })

  it('a helper who lends nothing changes nothing', () => {
    fc.assert(
      fc.property(anyCheckAndParty(2), ({ check, party: [roller, other] }) => {
        const { foks } = participantOf(RULES, check, roller)
        const idle = { ...other!, fortelyok: other!.fortelyok.filter((_, index) => foks[index]! > 0) }
        expect(evaluateSkillCheck(RULES, check, roller, [idle])).toEqual(evaluateSkillCheck(RULES, check, roller))
      }),
    )
  })
})
