import { describe, expect, it } from 'vitest'
import type { Character } from '../../game/character/schema'
import type { GroupKind } from '../../game/checks/check-rules'
import { evaluateGroupCheck } from '../../game/checks/skill-check'
import { RULES, character, type Spec } from '../testing/characters'
import { checkOf } from '../testing/checks'

const member = (level: number, fortelyok = {}, rest: Spec = {}) =>
  character({ skills: { Természetjárás: level }, fortelyok, ...rest })
function together(kind: GroupKind, members: (number | Character)[], called: string[] = []) {
  const party = members.map((each) => (typeof each === 'number' ? member(each) : each)) as [Character, ...Character[]]
  return evaluateGroupCheck(RULES, checkOf('Természetjárás', 'ero', 12, called), kind, party)
}
const baseOf = (...group: Parameters<typeof together>) => together(...group).rolls[0].base.total

describe('a group check', () => {
  it('037 example: the weakest at 4, with 5, 6 and 7, rolls on 1', () => {
    expect(baseOf('physical', [6, 4, 5, 7])).toBe(1)
  })

  it('037 example: the best at 9, with 8, 7 and 6, rolls on 12', () => {
    expect(baseOf('mental', [8, 7, 9, 6])).toBe(12)
  })

  it('counts a companion 3 away but not 4; R24: an equal one too', () => {
    expect([4, 7, 8].map((other) => baseOf('physical', [4, other]))).toEqual([3, 3, 4])
    expect([9, 6, 5].map((other) => baseOf('mental', [9, other]))).toEqual([10, 10, 9])
  })

  it('counts at most three companions, and none for one alone', () => {
    expect([baseOf('physical', [5, 5, 5, 5, 5]), baseOf('mental', [5, 5, 5, 5, 5]), baseOf('mental', [5])]).toEqual([
      2, 8, 5,
    ])
  })

  it('picks the roller by skill plus attribute, the earlier of equals', () => {
    const party = [member(3, {}, { name: 'A', ero: 4 }), member(6, {}, { name: 'B' }), member(7, {}, { name: 'C' })]
    expect([together('physical', party).roller.name, together('mental', party).roller.name]).toEqual(['B', 'A'])
  })

  it('R24: Koordinátor moves the cap, not the count', () => {
    const led = (kind: GroupKind, size: number) =>
      [0, 1, 2, 3].map((Koordinátor) => baseOf(kind, [member(5, { Koordinátor }), ...Array(size).fill(5)]) - 5)
    expect([led('physical', 5), led('physical', 1)]).toEqual([
      [-3, -2, -1, 0],
      [-1, -1, -1, 0],
    ])
    expect([led('mental', 5), led('mental', 1)]).toEqual([
      [3, 4, 5, 5],
      [1, 1, 1, 1],
    ])
  })

  it('R24: only the best coordinator counts, with the skill at 3', () => {
    expect(
      [2, 3].map((level) =>
        baseOf('physical', [2, 2, member(level, { Koordinátor: 2 }), member(3, { Koordinátor: 1 })]),
      ),
    ).toEqual([0, 1])
  })

  it('R24: takes the lowest fok when physical and the highest when mental', () => {
    const party = [member(1, { Nyomolvasás: 2 }), member(9)]
    expect([baseOf('physical', party, ['Nyomolvasás']), baseOf('mental', party, ['Nyomolvasás'])]).toEqual([
      1 - 3,
      9 + 2,
    ])
  })
})
