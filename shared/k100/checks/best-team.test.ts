import { describe, expect, it } from 'vitest'
import { helpOffers, rankTeams, type Team } from '../../game/checks/best-team'
import { evaluateSkillCheck } from '../../game/checks/skill-check'
import { RULES, character } from '../testing/characters'
import { checkOf } from '../testing/checks'

const named = (teams: Team[]) =>
  teams.map(({ roller, helpers, chance }) => `${[roller, ...helpers].map(({ name }) => name).join('+')} ${chance}`)
const member = (name: string, Kvantikum: number, fortelyok = {}) =>
  character({ name, skills: { Kvantikum }, fortelyok })
const lift = checkOf('Kvantikum', 'emlekezet', 15, ['Építészet', 'Mechanika'])

describe('the best teams', () => {
  it('are the smaller at equal chance, and then the earlier', () => {
    const both = { Építészet: 1, Mechanika: 1 }
    const party = [
      member('A', 9),
      member('B', 9, { Építészet: 1 }),
      member('C', 9, { Mechanika: 1 }),
      member('D', 9, both),
    ]
    expect(named(rankTeams(RULES, lift, party))).toEqual(['D 0.5', 'A+D 0.5', 'B+C 0.5', 'C+B 0.5'])
  })

  it('do without a helper who costs more than the -3', () => {
    const check = checkOf('Kvantikum', 'emlekezet', 12, ['Pénzügyek'])
    const bestWith = (level: number) =>
      named(rankTeams(RULES, check, [member('A', 9), member('B', level, { Pénzügyek: 1 })]))
    expect(bestWith(6)).toContain('A 0.5')
    expect(bestWith(7)).toContain('A+B 0.6')
  })

  it('are none in an empty party', () => {
    expect(rankTeams(RULES, lift, [])).toEqual([])
  })
})

it('help is offered by those who have what is still missing, the most useful first', () => {
  const party = [
    member('A', 9),
    member('B', 9, { Építészet: 1 }),
    member('C', 6, { Mechanika: 1 }),
    member('D', 8, { Építészet: 1, Mechanika: 1 }),
  ]
  const offers = helpOffers(RULES, lift, evaluateSkillCheck(RULES, lift, party[0]!, [party[1]!]), party)
  expect(offers).toMatchObject([
    { character: { name: 'D' }, lends: [{ name: 'Mechanika' }], result: { chance: 0.4 } },
    { character: { name: 'C' }, lends: [{ name: 'Mechanika' }], result: { chance: 0.2 } },
  ])
})
