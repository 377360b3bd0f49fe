// 038_01, statement by statement.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { callsOf, isExtension, resolveCalls } from '../../game/checks/extensions'
import { evaluateSkillCheck } from '../../game/checks/skill-check'
import { linksOfSkill } from '../../game/rulebook'
import { K100 } from '../edition'
import { character, reasons, rulesWith, type Spec } from '../testing/characters'
import { attempt, baseOf, checkOf } from '../testing/checks'

// No fortély of the book extends a skill up to a third fok.
const KINDS = { a: 'normal', b: 'normal', e: 'eros', f: 'eros', x: 'bonus', y: 'bonus' }
const rules = rulesWith({
  fortelyok: Object.keys(KINDS).map((key) => ({
    id: `custom-sajat-${key}`,
    name: `Saját ${key}`,
    category: 'altalanos',
    maxFok: 3,
  })),
  links: Object.entries(KINDS).map(([key, kind]) => ({ skill: 'lexikum', fortely: `custom-sajat-${key}`, kind })),
})

/** Calls each of the fortélyok, and gives what they add to the roll or why there is none. */
function effectOf(foks: Record<string, number>) {
  const fortelyok = Object.fromEntries(
    Object.entries(foks).map(([key, fok]) => [key in KINDS ? `Saját ${key}` : key, fok]),
  )
  const check = checkOf('Lexikum', 'emlekezet', 9, Object.keys(fortelyok), rules)
  const { obstacle, rolls } = evaluateSkillCheck(rules, check, character({ skills: { Lexikum: 5 }, fortelyok }))
  return obstacle ?? rolls[0].base.total - 5
}

describe('038_01: a bonus fortély', () => {
  it('is not required, and typically gives +2 a fok', () => {
    expect([0, 1, 2, 3].map((x) => effectOf({ x }))).toEqual([0, 2, 4, 6])
  })

  it('adds to other bonuses and to extensions, held or missing', () => {
    expect([effectOf({ x: 1, y: 2 }), effectOf({ x: 1, a: 3 }), effectOf({ x: 1, a: 0 })]).toEqual([6, 6, -1])
  })

  it.each([
    ['Fájdalomtűrés', 'Fakír', 1, 3],
    ['Fájdalomtűrés', 'Fakír', 2, 6],
    ['Emberismeret', 'Hidegvér', 1, 3],
    ['Zárnyitás', 'Mechanika', 2, 4],
    ['Észlelés', 'Vakharc', 3, 6],
  ])('may have a size of its own (R25): %s with %s %i gets +%i', (skill, name, fok, bonus) => {
    expect(baseOf(checkOf(skill, 'ero', 9, [name]), { fortelyok: { [name]: fok } })).toBe(bonus)
  })
})

describe('038_01: an extension', () => {
  it('does nothing unless the KM calls for it; R10: nor does Írástudó', () => {
    const check = checkOf('Lexikum', 'emlekezet', 9)
    expect(attempt(check, { skills: { Lexikum: 5 } })).toMatchObject({ obstacle: undefined, chance: 0.7 })
    expect(baseOf(check, { skills: { Lexikum: 5 }, fortelyok: { Történelemismeret: 2 } })).toBe(5)
    expect(effectOf({ Írástudó: 0 })).toBe('eros-missing')
  })

  it("must be one of the skill's own", () => {
    expect(() => effectOf({ Sprint: 1 })).toThrow('unlinked-fortely')
  })

  it('Normál gives -3, 0, +2, +4', () => {
    expect([0, 1, 2, 3].map((a) => effectOf({ a }))).toEqual([-3, 0, 2, 4])
  })

  it('Erős forbids, then gives 0, +2, +4', () => {
    expect([0, 1, 2, 3].map((e) => effectOf({ e }))).toEqual(['eros-missing', 0, 2, 4])
  })

  it('Erős fails the check however easy it is', () => {
    const result = attempt(checkOf('Lexikum', 'emlekezet', 6, ['Élettan']), { skills: { Lexikum: 15 } })
    expect(result).toMatchObject({ chance: 0, rolls: [{ needs: null, chance: 0 }], missing: [{ name: 'Élettan' }] })
  })

  it('with a subject asks for that subject, and without one for any', () => {
    const spec = { fortelyok: { 'Kultúrkör: Erv': 1 } }
    const calls = ['Kultúrkör: erv', 'Kultúrkör: elf', 'Kultúrkör']
    expect(calls.map((name) => baseOf(checkOf('Etikett', 'ero', 9, [name]), spec))).toEqual([0, -3, 0])
  })

  it("R11: takes a szituáció's own strength, and its alternative", () => {
    const check = checkOf('Városi jártasság', 'ero', 9, ['Titkos szervezeti kultúra'])
    const worded = (own: object) => ({ ...check, called: [{ ...check.called[0]!, ...own }] })
    expect(attempt(check, {}).obstacle).toBe('eros-missing')
    expect(attempt(worded({ kind: 'normal' }), {})).toMatchObject({
      obstacle: undefined,
      rolls: [{ base: { total: -3 } }],
    })
    expect(attempt(worded({ or: 'hazudozas' }), { fortelyok: { Hazudozás: 1 } }).missing).toEqual([])
  })
})

describe('038_01: several extensions', () => {
  it('cost -3 once, however many Normál ones are missing', () => {
    expect(effectOf({ a: 0, b: 0, Heraldika: 0 })).toBe(-3)
  })

  it('forbid the roll if one Erős is missing', () => {
    expect([effectOf({ a: 3, e: 3, f: 0 }), effectOf({ a: 0, e: 0 })]).toEqual(['eros-missing', 'eros-missing'])
  })

  it('example: fok 2 and fok 3 give +2', () => {
    expect([effectOf({ a: 2, b: 3 }), effectOf({ a: 3, e: 2 })]).toEqual([2, 2])
  })

  it.each([
    ['a first fok of three holds the bonus down', { a: 1, b: 3 }, 0],
    ['equal foks count once', { a: 3, b: 3 }, 4],
    ['a fortély of one fok does not hold it down', { Heraldika: 1, a: 3 }, 4],
    ['nor does it when held above its one fok', { Heraldika: 2, a: 3 }, 4],
    ['such a fok keeps its effect where no other decides', { Heraldika: 2, Jogismeret: 1 }, 2],
    ['a missing Normál leaves no bonus from the rest', { Heraldika: 0, a: 3, e: 3 }, -3],
  ])('R2: %s', (_, foks, effect) => {
    expect(effectOf(foks)).toBe(effect)
  })

  it('say why a term does not count', () => {
    const why = (fortelyok: Record<string, number>) =>
      reasons(attempt(checkOf('Természetjárás', 'ero', 9, Object.keys(fortelyok)), { fortelyok }).rolls[0].base)
    expect(why({ Keresés: 0, Nyomolvasás: 2, 'Tájtípus: erdős': 0 })).toEqual(['extension-missing', 'not-added-up'])
    expect(why({ Keresés: 1, Nyomolvasás: 2, 'Tájtípus: erdős': 1 })).toEqual(['lowest-counts', 'single-fok'])
  })

  it('varosi_jartassag: Kultúrkör stands in for Helyismeret when both are called', () => {
    const spec = { fortelyok: { 'Kultúrkör: erv': 1 } }
    expect(baseOf(checkOf('Városi jártasság', 'ero', 9, ['Helyismeret', 'Kultúrkör']), spec)).toBe(0)
    expect(baseOf(checkOf('Városi jártasság', 'ero', 9, ['Helyismeret']), spec)).toBe(-3)
    expect(baseOf(checkOf('Etikett', 'ero', 9, ['Helyismeret', 'Kultúrkör']), spec)).toBe(-3)
  })
})

describe('038_01: a helper', () => {
  const crest = checkOf('Lexikum', 'emlekezet', 12, ['Heraldika'])
  const priest = { name: 'Johanius', emlekezet: 2, skills: { Lexikum: 8 } }
  const herald = (Lexikum: number, emlekezet: number, rest = {}): Spec => ({
    name: 'Herold',
    emlekezet,
    skills: { Lexikum },
    fortelyok: { Heraldika: 1, ...rest },
  })

  it('averts the -3, but the lower skill and the lower attribute count, each on its own', () => {
    expect(
      [herald(9, 3), herald(6, 3), herald(9, 0), herald(6, 0)].map((helper) => baseOf(crest, priest, helper)),
    ).toEqual([10, 8, 8, 6])
    expect(attempt(crest, priest, herald(6, 3))).toMatchObject({
      counted: { skill: { name: 'Herold' }, attribute: { name: 'Johanius' } },
      helpers: [{ lends: [{ name: 'Heraldika' }] }],
    })
  })

  it('who lacks the skill makes the check untrained', () => {
    expect(attempt(crest, priest, herald(0, 2)).rolls[0].target.total).toBe(15)
  })

  it('R2: brings the higher fok of every called fortély, but cannot join for that alone', () => {
    const check = checkOf('Lexikum', 'emlekezet', 12, ['Heraldika', 'Történelemismeret'])
    const helper = herald(8, 2, { Történelemismeret: 2 })
    expect(baseOf(check, { ...priest, fortelyok: { Történelemismeret: 1 } }, helper)).toBe(12)
    expect(baseOf(check, herald(8, 2, { Történelemismeret: 1 }), helper)).toBe(10)
  })

  it('does not join to lend a bonus fortély', () => {
    expect(
      attempt(checkOf('Lexikum', 'emlekezet', 12, ['Szabotőr']), priest, herald(8, 2, { Szabotőr: 1 })).helpers,
    ).toEqual([])
  })
})

describe("038_01's examples", () => {
  it('the lift: 12 + k10 against 18, 50%', () => {
    const lift = checkOf('Kvantikum', 'emlekezet', 18, ['Építészet', 'Mechanika'])
    const architect = { emlekezet: 2, skills: { Kvantikum: 11 }, fortelyok: { Építészet: 1 } }
    const mechanic = { emlekezet: 3, skills: { Kvantikum: 10 }, fortelyok: { Mechanika: 1 } }
    expect(attempt(lift, architect).obstacle).toBe('eros-missing')
    expect(attempt(lift, architect, mechanic)).toMatchObject({
      rolls: [{ base: { total: 12 }, needs: 6 }],
      chance: 0.5,
    })
  })

  it('the crest: 7 + k10 against 12, from a 5', () => {
    const result = attempt(checkOf('Lexikum', 'emlekezet', 12, ['Heraldika']), { emlekezet: 2, skills: { Lexikum: 8 } })
    expect(result).toMatchObject({ rolls: [{ base: { total: 7 }, needs: 5 }], chance: 0.6 })
  })

  it('the tracks: 11, where the dice line forgets its +2, so both rolls are sure', () => {
    const check = { ...checkOf('Természetjárás', 'erzekenyseg', 12, ['Nyomolvasás', 'Tájtípus: erdős']), then: [9] }
    const result = attempt(check, {
      erzekenyseg: 2,
      skills: { Természetjárás: 7 },
      fortelyok: { Nyomolvasás: 2, 'Tájtípus: erdős': 1 },
    })
    expect(result).toMatchObject({ rolls: [{ base: { total: 11 }, needs: 1 }, { needs: 1 }], chance: 1 })
  })
})

describe('in any check', () => {
  const linked = linksOfSkill(rules, 'lexikum').map(({ fortely }) => ({ id: fortely, name: fortely }))
  const extensions = callsOf(rules, { id: 'lexikum', name: 'Lexikum' }, linked).filter(isExtension)
  const anyHolding = fc
    .shuffledSubarray(extensions, { minLength: 1, maxLength: 4 })
    .chain((calls) => fc.tuple(fc.constant(calls), fc.tuple(...calls.map(() => fc.constantFrom(0, 1, 1, 2, 2, 3, 5)))))
  const sum = (calls, foks) => resolveCalls(K100, calls, foks).terms.reduce((all, { amount }) => all + amount, 0)

  it('extensions give exactly -3 when a Normál one is missing, and else take nothing off', () => {
    fc.assert(
      fc.property(anyHolding, ([calls, foks]) =>
        calls.some(({ link }, index) => link.kind === 'normal' && foks[index] === 0)
          ? sum(calls, foks) === -3
          : sum(calls, foks) >= 0,
      ),
    )
  })

  it('a further fok never lowers the roll, which the search for the best team relies on', () => {
    fc.assert(
      fc.property(anyHolding, ([calls, foks]) =>
        foks.every((fok, index) => sum(calls, foks.with(index, fok + 1)) >= sum(calls, foks)),
      ),
      { numRuns: 1000 },
    )
  })
})
