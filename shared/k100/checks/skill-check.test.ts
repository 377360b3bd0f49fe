import { describe, expect, it } from 'vitest'
import type { Circumstance } from '../../game/checks/circumstances'
import type { SkillCheck } from '../../game/checks/skill-check'
import type { Spec } from '../testing/characters'
import { attempt, baseOf, checkOf, skillNamed } from '../testing/checks'

const climb = checkOf('Mászás', 'ugyesseg', 15)
const lore = checkOf('Lexikum', 'emlekezet', 9)

describe("036's examples", () => {
  it('Vállalás 2: 9 + k10 against 15, a third in all against 30% without', () => {
    const climber = { ugyesseg: 2, skills: { Mászás: 5 } }
    expect(attempt({ ...climb, vallalas: 2 }, climber)).toMatchObject({
      rolls: [{ base: { total: 9 }, chance: 0.5 }],
      chance: 1 / 3,
    })
    expect(attempt(climb, climber).chance).toBe(0.3)
  })

  it('the complex climb: 50%, 80% and 80% make 32%', () => {
    const { rolls, chance } = attempt({ ...climb, then: [12, 12] }, { ugyesseg: 2, skills: { Mászás: 7 } })
    expect([...rolls.map((roll) => roll.chance), chance]).toEqual([0.5, 0.8, 0.8, 0.32])
  })

  it('Összhang: Emberismeret 9 stands in for Nyomozás 2 as 3', () => {
    const check = { ...checkOf('Nyomozás', 'erzekenyseg', 9), substitute: skillNamed('Emberismeret') }
    expect(baseOf(check, { skills: { Nyomozás: 2, Emberismeret: 9 } })).toBe(3)
  })
})

describe('a skill check', () => {
  it('has no automatic 1 or 10', () => {
    expect([5, 6, 15, 16].map((target) => attempt({ ...lore, target }, { skills: { Lexikum: 5 } }).chance)).toEqual([
      1, 1, 0.1, 0,
    ])
  })

  it('R22: raises the target by 3 at level 0, except for a Fizikai skill', () => {
    const targetOf = (skill: string, level: number) =>
      attempt(checkOf(skill, 'ero', 9), { skills: { [skill]: level } }).rolls[0].target.total
    expect([targetOf('Lexikum', 0), targetOf('Lexikum', 1), targetOf('Mászás', 0), targetOf('Lopakodás', 0)]).toEqual([
      12, 9, 9, 12,
    ])
  })

  it('R22: stacks being untrained with a missing Normál, on every roll', () => {
    const { rolls } = attempt({ ...checkOf('Lexikum', 'ero', 6, ['Heraldika']), then: [3] }, {})
    expect(rolls.map(({ base, target }) => [base.total, target.total])).toEqual([
      [-3, 9],
      [-3, 6],
    ])
  })

  it.each(['Kardvívás', 'Íjászat', 'Chi Harc - Kiáltás'])('R22: never rolls %s', (skill) => {
    expect(attempt(checkOf(skill, 'ero', 6), { skills: { [skill]: 9 } })).toMatchObject({
      obstacle: 'not-rollable',
      chance: 0,
    })
  })

  it('R23: rounds the mean of attributes down', () => {
    const check: SkillCheck = { ...lore, attributes: ['ero', 'ugyesseg'] }
    expect([3, 2, -3].map((ero) => baseOf(check, { ero }))).toEqual([1, 1, -2])
  })

  it('makes the further rolls of a combined check with the second attribute', () => {
    const { rolls } = attempt(
      { ...climb, then: [12], secondAttribute: 'ero' },
      { ugyesseg: 2, ero: -1, skills: { Mászás: 7 } },
    )
    expect(rolls.map(({ base }) => base.total)).toEqual([9, 6])
  })

  it('uses the subject that is named, else the best', () => {
    const spec = { skills: { 'Szakma: ács': 3, 'Szakma: kovács': 7 } }
    expect(['Szakma: ács', 'Szakma: pék', 'Szakma'].map((name) => baseOf(checkOf(name, 'ero', 9), spec))).toEqual([
      3, 0, 7,
    ])
  })

  it('takes an Összhang only when it is higher, rounded down, and at most 5', () => {
    const check = { ...lore, substitute: skillNamed('Etikett') }
    expect([8, 11, 12, 15].map((Etikett) => baseOf(check, { skills: { Lexikum: 3, Etikett } }))).toEqual([3, 3, 4, 5])
  })

  it("R30: only warns of Emberismeret's extenders below level 3", () => {
    const check = checkOf('Emberismeret', 'ero', 9, ['Hazudozás'])
    expect(
      [2, 3].map((Emberismeret) => attempt(check, { skills: { Emberismeret }, fortelyok: { Hazudozás: 1 } })),
    ).toMatchObject([
      { unmetGate: 3, chance: 0.4 },
      { unmetGate: undefined, chance: 0.5 },
    ])
  })
})

describe('Vállalás', () => {
  it('may not exceed the skill; R23: or the Összhang that stands in', () => {
    const check = { ...lore, vallalas: 3, substitute: skillNamed('Etikett') }
    const levels: Spec['skills'][] = [{ Lexikum: 2 }, { Lexikum: 3 }, { Etikett: 9 }]
    expect(levels.map((skills) => attempt(check, { skills }).obstacle)).toEqual([
      'vallalas-over-skill',
      undefined,
      undefined,
    ])
  })

  it('is forbidden in a complex check', () => {
    expect(attempt({ ...lore, vallalas: 1, then: [6] }, { skills: { Lexikum: 9 } })).toMatchObject({
      obstacle: 'vallalas-in-complex-check',
      chance: 0,
    })
  })
})

describe('hindrances', () => {
  it.each([
    [3, 0, 0],
    [4, -2, 0],
    [7, -4, -1],
    [10, -6, -3],
  ])('036: %i of 12 boxes cost %i on a physical check and %i on another', (ep, ...penalties) => {
    expect([climb, lore].map((check) => baseOf(check, { wounds: { ep } }))).toEqual(penalties)
  })

  it('R22: movement is presumed for Fizikai skills, Lopakodás and Lopás, and the KM may switch it', () => {
    const checks = [
      checkOf('Lopakodás', 'ero', 9),
      checkOf('Lopás', 'ero', 9),
      { ...lore, physical: true },
      { ...climb, physical: false },
    ]
    expect(checks.map((check) => baseOf(check, { wounds: { fp: 4 } }))).toEqual([-2, -2, -2, 0])
  })

  it('R15: every whole 5 MGT costs 1 on movement, whatever the Vértviselet', () => {
    const wearing = (workmanship: string) => ({
      armour: { structure: 'bor', workmanship },
      fortelyok: { Vértviselet: 3 },
    })
    expect([
      baseOf(climb, wearing('atlagos')),
      baseOf(climb, wearing('gyenge')),
      baseOf(lore, wearing('gyenge')),
    ]).toEqual([-1, -2, 0])
  })

  it.each([
    ['kis', -1, 0],
    ['kozepes', -3, -2],
    ['nagy', -6, -4],
  ])('pajzshasznalat: a %s shield costs %i in hand and %i on the back', (size, ...penalties) => {
    expect(['hand', 'back'].map((place) => baseOf(climb, { shield: { size, place } }))).toEqual(penalties)
  })
})

describe('circumstances', () => {
  it.each<[string, Circumstance, string, number[]]>([
    ['Mászás', 'fast-climb', 'Pók', [-3, 0, 0]],
    ['Mászás', 'catching-hold', 'Biztos kezű mászó', [-3, 0, 0]],
    ['Lopakodás', 'fast-sneak', 'Suhanó árnyék', [-6, 0, 0]],
    ['Álcázás/Álruha', 'quick-change', 'Százarcú', [-3, 0, 0]],
    ['Álcázás/Álruha', 'instant-change', 'Százarcú', [-6, -3, 0]],
    ['Észlelés', 'hasty-search', 'Villámgyors keresés', [-3, 0, 0]],
    ['Zárnyitás', 'hasty-lock', 'Zártörő', [-3, 0, 0]],
    ['Csapdaállítás', 'traceless-disarming', 'Szabotőr', [-3, 0, 0]],
    ['Csapdaállítás', 'spotting-sabotage', 'Szabotőr', [-3, 0, 0]],
  ])('%s: %s is eased by %s, never into a bonus', (skill, id, name, bases) => {
    const check = { ...checkOf(skill, 'ero', 9), circumstances: [id] }
    expect([0, 1, 2].map((fok) => baseOf(check, { fortelyok: { [name]: fok } }))).toEqual(bases)
  })

  describe('016: a lost sense', () => {
    const watch = checkOf('Észlelés', 'erzekenyseg', 9)
    const blind = { erzekenyseg: 3, intelligencia: 1, fortelyok: { Vakság: 1 } }

    it('counts as Érzékenység -5 where the check depends on it', () => {
      const senses: Circumstance[][] = [['by-sight'], ['by-hearing'], []]
      expect(senses.map((circumstances) => baseOf({ ...watch, circumstances }, blind))).toEqual([-5, 3, 3])
      expect(baseOf({ ...watch, circumstances: ['by-hearing'] }, { fortelyok: { Süketség: 1 } })).toBe(-5)
    })

    it('does so in a mean and as the second attribute too', () => {
      const check: SkillCheck = {
        ...watch,
        attributes: ['erzekenyseg', 'intelligencia'],
        then: [6],
        secondAttribute: 'erzekenyseg',
        circumstances: ['by-sight'],
      }
      expect(attempt(check, blind).rolls.map(({ base }) => base.total)).toEqual([-2, -5])
    })
  })
})
