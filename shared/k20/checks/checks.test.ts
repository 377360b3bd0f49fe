import { describe, expect, it } from 'vitest'
import { attemptBy, diceOfAttempt } from '../../game/checks/attempt'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import { GROUP_KINDS } from '../../game/checks/check-rules'
import { mishapChance } from '../../game/checks/rolls'
import { evaluateGroupCheck, evaluateSkillCheck } from '../../game/checks/skill-check'
import { diceOfCheck, hadMishap, throwDice } from '../../game/table/dice'
import { enumerate } from '../../game/testing/falls'
import { RULES, character, rulesWith, type Spec } from '../testing/characters'
import { attempt, baseOf, calling, checkOf, skillNamed } from '../testing/checks'

const climb = checkOf('Mászás', 'ugyesseg', 15)
const lore = checkOf('Lexikum', 'emlekezet', 12)
const crest = checkOf('Lexikum', 'emlekezet', 12, ['Heraldika'])
const stepsOf = ({ obstacle, rolls }) => obstacle ?? rolls[0].advantage
const tryAttribute = (attribute: string, spec: Spec, rest = {}) =>
  evaluateAttributeCheck(RULES, { attributes: [attribute], target: 6, called: [], ...rest }, character(spec))

describe('the examples of checks', () => {
  it('030_08_01, the crest: 10 + the worst of three against 12 is 72.9%', () => {
    const result = attempt(crest, { emlekezet: 2, skills: { Lexikum: 8 } })
    expect(result).toMatchObject({ rolls: [{ base: { total: 10 }, advantage: -2 }], chance: 0.729 })
    expect(enumerate(diceOfCheck(result)).success).toBe(0.729)
  })

  it('030_08_01, the tracks: 7 + the best of two is 84% and 99%, so the 9 is not sure', () => {
    const fortelyok = { 'Nyomolvasás/eltűntetés': 2, 'Tájtípus: erdős': 1 }
    const check = { ...checkOf('Természetjárás', 'erzekenyseg', 12, Object.keys(fortelyok)), then: [9] }
    const result = attempt(check, { erzekenyseg: 1, skills: { Természetjárás: 6 }, fortelyok })
    expect(result).toMatchObject({ rolls: [{ base: { total: 7 }, chance: 0.84 }, { chance: 0.99 }], chance: 0.8316 })
    expect(enumerate(diceOfCheck(result)).success).toBe(0.8316)
  })

  it("030_06_01, the long climb: 32%, not the book's 30%", () => {
    expect(attempt({ ...climb, then: [12, 12] }, { ugyesseg: 2, skills: { Mászás: 7 } }).chance).toBe(0.32)
  })

  it('030_06_01: Emberismeret 9 stands in for Nyomozás 2 as 3', () => {
    const check = { ...checkOf('Nyomozás', 'erzekenyseg', 9), substitute: skillNamed('Emberismeret') }
    expect(baseOf(check, { skills: { Nyomozás: 2, Emberismeret: 9 } })).toBe(3)
  })

  it('010_05_04: Ügyesség 2 against 6 and 5 is a third', () => {
    expect(tryAttribute('ugyesseg', { ugyesseg: 2 }, { then: [5] }).chance).toBe(1 / 3)
  })
})

describe('K27: Vállalás', () => {
  const daring = attempt({ ...climb, vallalas: 2 }, { ugyesseg: 2, skills: { Mászás: 5 } })

  it('030_06_01 example: 9 + k10 against 15 is a half, and the mishap a third beside it', () => {
    expect([daring.rolls[0].base.total, daring.chance, mishapChance(daring)]).toEqual([9, 0.5, 1 / 3])
    expect(enumerate(diceOfCheck(daring))).toMatchObject({ success: 0.5, mishap: 1 / 3, disaster: 0 })
  })

  it.each([
    [6, 2, 'success', true],
    [6, 3, 'success', false],
    [5, 2, 'failure', true],
  ])('is rolled after the check: %i and %i are a %s, with a mishap: %s', (roll, risk, outcome, mishap) => {
    const record = throwDice(diceOfCheck(daring), (_, index) => ({ face: [roll, risk][index], typed: true }))
    expect([record.outcome, hadMishap(record)]).toEqual([outcome, mishap])
  })

  it('may not exceed the skill, nor join a complex check', () => {
    const obstacle = (Mászás: number, then = []) =>
      attempt({ ...climb, vallalas: 2, then }, { skills: { Mászás } }).obstacle
    expect([obstacle(1), obstacle(2), obstacle(9, [12])]).toEqual([
      'vallalas-over-skill',
      undefined,
      'vallalas-in-complex-check',
    ])
  })
})

describe('K25: extensions', () => {
  const OWN = { a: ['normal', 3], b: ['normal', 3], two: ['normal', 2], one: ['normal', 1], e: ['eros', 3] }
  const rules = rulesWith({
    fortelyok: Object.entries(OWN).map(([key, [, maxFok]]) => ({
      id: `custom-sajat-${key}`,
      name: `Saját ${key}`,
      category: 'altalanos',
      maxFok,
    })),
    links: Object.entries(OWN).map(([key, [kind]]) => ({ skill: 'lexikum', fortely: `custom-sajat-${key}`, kind })),
  })

  it.each([
    [{ a: 0 }, -2],
    [{ a: 1 }, 0],
    [{ a: 2 }, 1],
    [{ a: 3 }, 2],
    [{ e: 0 }, 'eros-missing'],
    [{ e: 1 }, 0],
    [{ e: 3 }, 2],
    [{ a: 0, b: 0 }, -2],
    [{ a: 0, b: 3 }, -2],
    [{ a: 3, e: 0 }, 'eros-missing'],
    [{ a: 2, b: 3 }, 1],
    [{ a: 1, b: 3 }, 0],
    [{ two: 2, a: 3 }, 2],
    [{ one: 1, two: 2 }, 1],
    [{ one: 1, a: 2, b: 3 }, 1],
    [{ two: 2, a: 1 }, 0],
  ])('at the foks %j give %s, and nothing flat', (foks, steps) => {
    const fortelyok = Object.fromEntries(Object.entries(foks).map(([key, fok]) => [`Saját ${key}`, fok]))
    const check = checkOf('Lexikum', 'emlekezet', 9, Object.keys(fortelyok), rules)
    const result = evaluateSkillCheck(rules, check, character({ skills: { Lexikum: 5 }, fortelyok }))
    expect([stepsOf(result), result.rolls[0].base.total]).toEqual([steps, 5])
  })

  it('give Történelemismeret 2 a step in place of its old +2', () => {
    const { rolls } = attempt(checkOf('Lexikum', 'ero', 9, ['Történelemismeret']), {
      fortelyok: { Történelemismeret: 2 },
    })
    expect(rolls).toMatchObject([{ base: { total: 0 }, advantage: 1 }])
  })

  it('cannot be lent', () => {
    expect(attempt(crest, {}, { fortelyok: { Heraldika: 1 } })).toMatchObject({
      helpers: [],
      rolls: [{ advantage: -2 }],
    })
  })

  it.each([
    ['Zárnyitás', 'Mechanika', 2, 4],
    ['Zárnyitás', 'Mechanika', 0, 0],
    ['Fájdalomtűrés', 'Fakír', 2, 4],
    ['Észlelés', 'Éber alvó', 1, 2],
  ])('leave a bonus flat: %s with %s %i gets +%i', (skill, name, fok, bonus) => {
    expect(attempt(checkOf(skill, 'ero', 9, [name]), { fortelyok: { [name]: fok } }).rolls).toMatchObject([
      { base: { total: bonus }, advantage: 0 },
    ])
  })
})

describe('082: hindrances', () => {
  it.each([
    [14, 0],
    [15, -1],
    [21, -1],
    [22, -2],
    [27, -2],
    [28, 'dying'],
  ])('%i of 28 boxes give %s on every check', (ep, steps) => {
    const spec = { wounds: { ep } }
    expect([attempt(lore, spec), attempt(climb, spec), tryAttribute('emlekezet', spec)].map(stepsOf)).toEqual([
      steps,
      steps,
      steps,
    ])
  })

  it.each([
    [7, 0],
    [8, -1],
    [10, -1],
    [11, -2],
    [13, -2],
    [14, 'too-heavy'],
  ])('K26: MGT %i gives %s on physical checks only', (mgt, steps) => {
    const spec = { ero: 10 - mgt, armour: { structure: 'lemez' } }
    expect([attempt(climb, spec), tryAttribute('ugyesseg', spec), attempt(lore, spec)].map(stepsOf)).toEqual([
      steps,
      steps,
      0,
    ])
  })

  it('K26: Merevvértviselet eases rigid armour only, and load and shields cost nothing', () => {
    const trained = (structure: string) => ({ armour: { structure }, fortelyok: { Merevvértviselet: 1 } })
    const laden = { shield: { size: 'nagy' }, equipment: [{ name: 'Zsák', size: 'large', count: 9 }] }
    expect([trained('pikkely'), trained('lanc'), laden].map((spec) => stepsOf(attempt(climb, spec)))).toEqual([
      0, -1, 0,
    ])
  })

  it('K26: movement is presumed for six skills, and the KM may switch it', () => {
    const skills = ['Akrobatika', 'Mászás', 'Lovaglás', 'Léglovaglás', 'Lopakodás/Rejtőzés', 'Lopás', 'Fájdalomtűrés']
    const checks = [
      ...skills.map((skill) => checkOf(skill, 'ero', 9)),
      { ...climb, physical: false },
      { ...lore, physical: true },
    ]
    expect(checks.map((check) => stepsOf(attempt(check, { armour: { structure: 'lanc' } })))).toEqual([
      -1, -1, -1, -1, -1, -1, 0, 0, -1,
    ])
  })

  it('K24: all steps are summed first, and capped once', () => {
    expect([0, 1, 2].map((advantage) => stepsOf(attempt({ ...crest, advantage }, { wounds: { ep: 15 } })))).toEqual([
      -2, -2, -1,
    ])
  })
})

describe('K28: a group', () => {
  const member = (name: string, level: number, fortelyok = {}) =>
    character({ name, skills: { Lexikum: level, Lovaglás: level }, fortelyok })
  const rollers = (check, party) => GROUP_KINDS.map((kind) => evaluateGroupCheck(RULES, check, kind, party).roller.name)

  it('lets the lowest chance roll when physical and the highest when mental, whatever the bases', () => {
    const party = [member('A', 7), member('B', 6, { Heraldika: 1 })]
    expect(rollers(crest, party)).toEqual(['A', 'B'])
    expect(GROUP_KINDS.map((kind) => evaluateGroupCheck(RULES, crest, kind, party).chance)).toEqual([0.216, 0.5])
  })

  it('breaks a tie by the base, and then by the order', () => {
    expect(
      rollers(lore, [member('A', 12), member('B', 11), member('C', 13), member('D', 11), member('E', 13)]),
    ).toEqual(['B', 'C'])
  })

  it('is stopped by one who may not roll only when physical', () => {
    const check = { ...lore, called: calling(['Élettan']) }
    const party = [member('A', 1, { Élettan: 1 }), member('B', 15)]
    expect(GROUP_KINDS.map((kind) => evaluateGroupCheck(RULES, check, kind, party).obstacle)).toEqual([
      'eros-missing',
      undefined,
    ])
  })

  it("gains 2 a fok from the skill's best Vezető, in the matching kind, in company, unless switched off", () => {
    const party = [1, 2].map((fok) =>
      member(`${fok}`, 5, { 'Vezető: Bölcsészprofesszor': fok, 'Vezető: Lovaskapitány': fok - 1 }),
    )
    const base = (check, kind, members = party) => evaluateGroupCheck(RULES, check, kind, members).rolls[0].base.total
    const ride = checkOf('Lovaglás', 'ero', 9)
    expect([base(lore, 'mental'), base(lore, 'physical'), base(ride, 'physical'), base(ride, 'mental')]).toEqual([
      9, 5, 7, 5,
    ])
    expect([base(lore, 'mental', party.slice(1)), base({ ...lore, withoutLeader: true }, 'mental')]).toEqual([5, 5])
  })
})

describe('K29', () => {
  it('an untrained check has its target raised by 3, except in a Fizikai skill', () => {
    expect(
      [attempt(lore, {}), attempt(lore, { skills: { Lexikum: 1 } }), attempt(climb, {})].map(
        ({ rolls }) => rolls[0].target.total,
      ),
    ).toEqual([15, 12, 15])
  })

  it.each([
    ['Kardvívás', 'not-rollable'],
    ['Íjászat', 'not-rollable'],
    ['Mágikus célzás', 'not-rollable'],
    ['Alakzatharc', 'not-rollable'],
    ['Nekromancia', undefined],
  ])('a check of %s meets the obstacle %s', (skill, obstacle) => {
    expect(attempt(checkOf(skill, 'ero', 6), {}).obstacle).toBe(obstacle)
  })

  it('the mean of attributes is rounded down', () => {
    expect([3, -3].map((ero) => baseOf({ ...lore, attributes: ['ero', 'ugyesseg'] }, { ero }))).toEqual([1, -2])
  })
})

describe('an opposed check', () => {
  const side = { attributes: ['ero'], called: [] }
  const wrestle = (rest: object, ero = 0) =>
    attemptBy(
      { rules: RULES, setup: { ...side, target: 5, opposing: side, ...rest }, opponent: character() },
      character({ ero }),
    )

  it('K29: of Erő is rolled too, and shows its tie', () => {
    expect(wrestle({}, 1).contest).toMatchObject({ settled: false, win: 21 / 36, tie: 5 / 36, lose: 10 / 36 })
  })

  it.each([[{ series: 3 }], [{ advantage: 2, opposing: { ...side, advantage: -1 } }]])(
    'with %j has the odds of every throw of its dice',
    (rest) => {
      const result = wrestle(rest, -1)
      const { success, tie, failure } = enumerate(diceOfAttempt(result))
      expect(result.contest).toMatchObject({
        win: expect.closeTo(success, 12),
        tie: expect.closeTo(tie, 12),
        lose: expect.closeTo(failure, 12),
      })
    },
  )
})
