import { describe, expect, it } from 'vitest'
import { openProblems } from '../../game/problems/problems'
import { THRESHOLD_CASES } from '../testing/broken-rules'
import { melee, sheetOf, wielding, type Spec } from '../testing/characters'

const codesOf = (spec: Spec) => sheetOf(spec).problems.map(({ code }) => code)

describe('problems', () => {
  it('do not arise on a blank sheet', () => {
    expect(codesOf({})).toEqual([])
  })

  it.each(THRESHOLD_CASES)('$code begins at $label', ({ code, inside, outside }) => {
    expect(codesOf(inside)).not.toContain(code)
    expect(codesOf(outside)).toContain(code)
  })

  it('point at the entry to mend', () => {
    const { problems } = sheetOf({
      ero: 6,
      skills: { Lexikum: 1, Kardvívás: 2 },
      fortelyok: { Heraldika: 1, Sprint: 1 },
    })
    expect(problems.map(({ field }) => field)).toEqual(['attributes.ero', 'skills.1', 'fortelyok.1'])
  })

  it('are told once for two weapons of a kind', () => {
    expect(codesOf({ weapons: [melee('Kard, lovag'), melee('Kard, lovag')] })).toEqual(['prerequisite-unmet'])
  })

  it('R30: leave an entry over its cap, or without its prerequisite, its full effect', () => {
    const spec = { skills: { Kardvívás: 10 }, fortelyok: { 'Gyors kezdeményezés': 4 } }
    expect(codesOf(spec)).toEqual(expect.arrayContaining(['skill-over-cap', 'fok-over-cap', 'prerequisite-unmet']))
    expect(wielding('Kard, Slan', spec, { mesterfegyver: 3 }).bare.ke.total).toBe(11 + 12 + 7 + 9 + 6)
  })
})

describe('a waiver', () => {
  const [{ key, excess } = { key: '', excess: 0 }] = sheetOf({ skills: { Lexikum: 6 } }).problems
  const waivers = [{ problem: key, excess, reason: 'Könyvtárban nőtt fel' }]
  const open = (skills: Spec['skills']) =>
    openProblems(sheetOf({ skills, waivers }).problems).map(({ params }) => params.name)

  it('keeps the problem on the sheet, with its reason', () => {
    expect(sheetOf({ skills: { Lexikum: 6 }, waivers }).problems).toMatchObject([
      { waiver: { reason: 'Könyvtárban nőtt fel' } },
    ])
  })

  it('holds while the problem is no worse', () => {
    expect([5, 6, 7].map((Lexikum) => open({ Lexikum }))).toEqual([[], [], ['Lexikum']])
  })

  it('follows its entry down the list, and covers no other', () => {
    expect(open({ Kvantikum: 6, Lexikum: 6 })).toEqual(['Kvantikum'])
  })

  it('covers a problem that has no size', () => {
    const [problem] = sheetOf({ race: 'Elf' }).problems
    expect(openProblems(sheetOf({ race: 'Elf', waivers: [{ problem: problem!.key }] }).problems)).toEqual([])
  })
})
