import { describe, expect, it } from 'vitest'
import { BOOK } from './book'

function tally(keys: string[]) {
  const counts: Record<string, number> = {}
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1
  return counts
}

describe('the inventory', () => {
  it('has its melee and ranged harcmodorok', () => {
    expect(BOOK.harcmodorok.melee.toSorted()).toEqual(['kardvivas', 'kozelharc', 'landzsavivas', 'zuzas'])
    expect(BOOK.harcmodorok.ranged.toSorted()).toEqual([
      'hajitas',
      'ijaszat',
      'loveszet',
      'magikus-loveszet',
      'ostromloveszet',
    ])
  })

  it('has 72 skills, 49 of them primer', () => {
    expect(BOOK.skills.all).toHaveLength(72)
    expect(BOOK.skills.all.filter(({ primer }) => primer)).toHaveLength(49)
  })

  it('has 152 fortélyok, and 3 handicaps that alone grant KP', () => {
    const handicaps = BOOK.fortelyok.all.filter(({ group }) => group === 'hatrany')
    expect(BOOK.fortelyok.all.length - handicaps.length).toBe(152)
    expect(handicaps.map(({ id, grantsKp }) => [id, grantsKp])).toEqual([
      ['vaksag', 18],
      ['suketseg', 12],
      ['tartos-serules', 4],
    ])
    expect(BOOK.fortelyok.all.filter(({ grantsKp }) => grantsKp !== undefined)).toEqual(handicaps)
  })

  it.each([
    ['races', 12],
    ['traditions', 13],
    ['ranged', 23],
    ['melee', 64],
    ['hatterek', 67],
  ] as const)('has every one of the %s: %i', (section, count) => {
    expect(BOOK[section].all).toHaveLength(count)
  })
})

describe('links', () => {
  const { links } = BOOK

  it('number 89 Normál, 30 Erős and 12 bonus', () => {
    expect(tally(links.map(({ kind }) => kind))).toEqual({ normal: 89, eros: 30, bonus: 12 })
  })

  it.each([
    // R10
    ['lexikum', 'irastudo', 'eros'],
    ['kvantikum', 'irastudo', 'eros'],
    // R11: where the pages disagree, the skill's page wins.
    ['szakma', 'mechanika', 'normal'],
    ['lexikum', 'osi-kulturkor', 'normal'],
    ['eloadomuveszet', 'zsonglorkodes', 'normal'],
    ['kepzomuveszet', 'kulturkor', 'eros'],
    ['varosi-jartassag', 'titkos-szervezeti-kultura', 'eros'],
    // R11: what only a fortély's page names has the strength on 038_02.
    ['eszleles', 'tajtipus-dzsungel', 'normal'],
    ['eszleles', 'tajtipus-erdos', 'normal'],
    ['eszleles', 'tajtipus-magaslati', 'normal'],
    ['eszleles', 'tajtipus-sivatagi', 'normal'],
    ['nekromancia', 'elettan', 'eros'],
    // R11: a szituáció's own wording makes no link.
    ['kvantikum', 'helyismeret', undefined],
  ])('between %s and %s: %s', (skill, fortely, kind) => {
    expect(links.find((link) => link.skill === skill && link.fortely === fortely)?.kind).toBe(kind)
  })
})
