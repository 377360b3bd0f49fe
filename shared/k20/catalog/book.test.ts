import { describe, expect, it } from 'vitest'
import { LEADERS } from '../checks/group'
import { RULES } from '../testing/characters'

const { links } = RULES

describe('the inventory', () => {
  it.each([
    ['skills', 95],
    ['fortelyok', 194],
    ['races', 27],
    ['traditions', 10],
    ['ranged', 28],
    ['melee', 79],
    ['hatterek', 91],
  ] as const)('has every one of the %s: %i', (section, count) => {
    expect(RULES[section].all).toHaveLength(count)
  })

  it('K4: has 17 metódusok of three foks', () => {
    expect(RULES.fortelyok.all.filter(({ group }) => group === 'metodus').map(({ foks }) => foks.length)).toEqual(
      Array(17).fill(3),
    )
  })

  it('030_06_03: has every skill that can be led, and its Vezető', () => {
    const pairs = Object.values(LEADERS).flatMap((leaders) => Object.entries(leaders))
    expect(pairs.filter(([skill, id]) => RULES.skills.get(skill) && RULES.fortelyok.get(id))).toHaveLength(10)
  })
})

describe('K5: links', () => {
  it('number 116 Normál, 58 Erős and 9 bonus', () => {
    expect(['normal', 'eros', 'bonus'].map((kind) => links.filter((link) => link.kind === kind).length)).toEqual([
      116, 58, 9,
    ])
  })

  it.each([
    ['lexikum', 'tortenelemismeret', 'eros'],
    ['lexikum', 'mechanika', 'eros'],
    ['lexikum', 'heraldika', 'normal'],
    ['kvantikum', 'epiteszet', 'eros'],
    ['csapdaallitas', 'mechanika', 'eros'],
    ['nyomozas', 'jogismeret', 'eros'],
    ['kepzomuveszet', 'hamisitas', 'normal'],
    ['eloadomuveszet', 'nyelvismeret', 'eros'],
    ['muveszetismeret', 'nyelvismeret', 'normal'],
    ['alcazas-alruha', 'kulturkor', 'normal'],
    ['arkanum-nekromancia', 'elettan', 'normal'],
    ['zarnyitas', 'mechanika', 'bonus'],
  ])('between %s and %s: %s', (skill, fortely, kind) => {
    expect(links.find((link) => link.skill === skill && link.fortely === fortely)?.kind).toBe(kind)
  })
})
