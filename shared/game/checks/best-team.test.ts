import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import type { Character } from '../character/schema'
import { linksOfSkill } from '../rulebook'
import { between } from '../testing/arbitraries'
import { testKit } from '../testing/kit'
import { rankTeams, type Team } from './best-team'
import { evaluateSkillCheck, type SkillCheck } from './skill-check'

const named = (teams: Team[]) =>
  teams.map(({ roller, helpers, chance }) => `${[roller, ...helpers].map(({ name }) => name).join('+')} ${chance}`)
const better = (first: Team, other: Team) => other.chance - first.chance || first.helpers.length - other.helpers.length
const subsetsOf = ([first, ...rest]: Character[]): Character[][] =>
  first
    ? subsetsOf(rest)
        .map((subset) => [first, ...subset])
        .concat(subsetsOf(rest))
    : [[]]

describe.each(EDITIONS)('$id: with up to nine fortélyok called', (edition) => {
  const { RULES, character } = testKit(edition)
  const blank = character()
  const widelyLinked = RULES.skills.all.filter(({ id }) => linksOfSkill(RULES, id).length >= 5)

  const anyCase = (size: number) =>
    fc.constantFrom(...widelyLinked).chain(({ id, name }) => {
      const linked = linksOfSkill(RULES, id).map(({ fortely }) => ({ id: fortely, name: fortely }))
      const count = Math.min(9, linked.length)
      const member = fc.record({
        level: between(0, 12),
        emlekezet: between(-1, 3),
        ero: between(0, 2),
        ep: fc.constantFrom(0, 0, 0, 15),
        foks: fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 2), { minLength: count, maxLength: count }),
      })
      return fc
        .record({
          called: fc.shuffledSubarray(linked, { minLength: count, maxLength: count }),
          target: between(6, 18),
          isCombined: fc.boolean(),
          members: fc.array(member, { minLength: size, maxLength: size }),
        })
        .map(({ called, target, isCombined, members }) => ({
          check: {
            skill: { id, name },
            attributes: ['emlekezet'],
            target,
            called,
            ...(isCombined && { then: [9], secondAttribute: 'ero' }),
          } satisfies SkillCheck,
          party: members.map(({ level, ep, foks, ...attributes }, index) => ({
            ...blank,
            name: `${index}`,
            attributes: { ...blank.attributes, ...attributes },
            wounds: { ...blank.wounds, ep },
            skills: [{ id, name, level }],
            fortelyok: called.map((call, position) => ({ ...call, fok: foks[position]! })),
          })),
        }))
    })

  it('the teams are those of trying every set of helpers', () => {
    fc.assert(
      fc.property(anyCase(7), ({ check, party }) => {
        const bestOf = (roller: Character) =>
          subsetsOf(party.filter((member) => member !== roller))
            .map((helpers) => ({ roller, helpers, chance: evaluateSkillCheck(RULES, check, roller, helpers).chance }))
            .sort(better)[0]!
        expect(named(rankTeams(RULES, check, party))).toEqual(named(party.map(bestOf).sort(better)))
      }),
      { numRuns: edition.checks.lending ? 100 : 10 },
    )
  })

  it('the best five of a crowd are the head of the whole ranking', () => {
    fc.assert(
      fc.property(anyCase(300), ({ check, party }) => {
        expect(named(rankTeams(RULES, check, party, 5))).toEqual(named(rankTeams(RULES, check, party).slice(0, 5)))
      }),
      { numRuns: 3 },
    )
  })
})
