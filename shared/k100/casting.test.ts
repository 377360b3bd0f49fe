import { describe, expect, it } from 'vitest'
import { characterSchema } from '../game/character/schema'
import { backlashOf, diceOfCasting, resolveCasting, rollCasting } from '../game/magic/casting-checks'
import { arkanumTerm, keretUse } from '../game/magic/formulas'
import { castableSpells, effectsAt, faithOf, setGod } from '../game/magic/priest'
import { deriveSheet } from '../game/sheet'
import { K100 } from './edition'
import { RULES, character, sheetOf } from './testing/characters'

const priest = (skills: Record<string, number> = {}, rest = {}) =>
  sheetOf({ level: 7, skills: { 'Tradíció: Papi': 7, ...skills }, ...rest })
const reached = (id: string, skills: Record<string, number>) =>
  castableSpells(priest(skills)).find(({ spell }) => spell.id === id)

describe('a priest', () => {
  it('has 38 spells, 13 of them drafts, with rising steps and known skills', () => {
    const { all } = RULES.spells
    expect([all.length, all.filter(({ draft }) => draft).length]).toEqual([38, 13])
    for (const { szferak, steps } of all) {
      expect(szferak.flat().filter((id) => !RULES.skills.get(id))).toEqual([])
      expect(steps).toEqual(steps.toSorted((first, second) => first.level - second.level))
    }
  })

  it('102 example: Lélek 5 and Idézés 7 give Kisszféra 5, which reaches the step of 3', () => {
    expect(reached('evilagi-leny-idezese', { 'Lélek szféra': 5, 'Idézés szféra': 7 })).toMatchObject({
      kisszfera: 5,
      step: { level: 3 },
    })
    expect(reached('evilagi-leny-idezese', { 'Lélek szféra': 2, 'Idézés szféra': 7 })).toBeUndefined()
  })

  it('counts the Tradíció as the Mágia szféra, takes the best of alternatives, and is capped by Kvantikum', () => {
    expect(reached('szent-fegyver', { 'Anyag szféra': 9, 'Idézés szféra': 9 })?.figure).toBe(7)
    expect(reached('belso-sikok-lenyei', { 'Idézés szféra': 9, 'Lélek szféra': 8, Kvantikum: 6 })?.kisszfera).toBe(6)
  })

  it('keeps the basic effect under a step that adds to it or is blank, but not under one that replaces it', () => {
    const effects = (id: string) => {
      const { spell, step } = reached(id, { 'Életerő szféra': 7, 'Lélek szféra': 7 })!
      return effectsAt(spell, step).map(({ hu }) => hu)
    }
    expect(effects('szertartas')).toEqual([
      expect.stringContaining('esküvő'),
      expect.stringContaining('termést'),
      'Templomot is szentelhetsz.',
    ])
    expect(effects('asztralpillantas')).toEqual([expect.stringContaining('körvonalai')])
    expect(effects('regeneracio')).toEqual(['Körönként 2 ÉP.'])
  })

  it('casts nothing below Tradíció 3, and has no Varázskeret', () => {
    expect(castableSpells(priest({ 'Tradíció: Papi': 2, 'Életerő szféra': 9 }))).toEqual([])
    expect(priest().magic.casting?.keret).toBeUndefined()
  })

  it('102: TSz 7, Tradíció 7 and +2 give an Akarat of 34, and Kegy 3 more if there is any', () => {
    const setup = { kegy: true, against: { resistance: 37 } }
    const cast = (kegy: number) => resolveCasting(priest({}, { ero: 2, caster: { godAttribute: 'Erő', kegy } }), setup)
    expect(cast(0)).toMatchObject({ will: { total: 34 }, chance: 0, spends: { kegy: false } })
    expect(cast(2)).toMatchObject({ will: { total: 37 }, chance: 1, spends: { kegy: true } })
  })

  it("gains the god's own spells, and the earlier levels follow the change", () => {
    const skills = [{ name: 'Tradíció: Papi', level: 3 }]
    const draft = character({ level: 2, skills: { 'Tradíció: Papi': 3, 'Lélek szféra': 3 }, milestones: [{ skills }] })
    setGod(RULES, draft, 'Domvik')
    const sheet = deriveSheet(RULES, draft)
    expect([faithOf(sheet)?.god, draft.milestones[0]?.skills[0]?.subject]).toEqual(['Domvik', 'Papi (Domvik)'])
    expect(castableSpells(sheet).map(({ spell }) => spell.id)).toContain('a-tanito')
    expect(reached('a-tanito', { 'Lélek szféra': 3 })).toBeUndefined()
  })
})

describe('a custom skill', () => {
  const stored = (name: string, category?: string) =>
    characterSchema(K100).parse({ ...character(), skills: [{ id: 'custom-x', name, category, level: 5 }] })

  it.each(['Lélek Szféra', 'Szféra: lelek', 'Arkánum: Lélek szféra', 'Lélek'])(
    '%s is the Szféra, at the same KP',
    (name) => {
      const read = stored(name, 'arkanum')
      expect(read.skills).toEqual([{ id: 'lelek-szfera', name: 'Lélek szféra', level: 5 }])
      expect(deriveSheet(RULES, read).budgets).toEqual(deriveSheet(RULES, stored('Más', 'arkanum')).budgets)
    },
  )

  it('stays custom if it may be something else', () => {
    expect([stored('Lélek'), stored('Szférák zenéje', 'primer')].map(({ skills }) => skills[0]?.id)).toEqual([
      'custom-x',
      'custom-x',
    ])
  })
})

describe('a mage', () => {
  const skills = { 'Tradíció: Magasmágia': 5, 'Elemi mágia': 5, Illúziók: 4, Aurafejlesztés: 7 }
  const mage = sheetOf({ level: 7, onuralom: 3, skills })
  const fire = { arkanum: 'Elemi mágia', strength: 8, complexity: 12 }
  const own = { name: '', formulas: [fire, { arkanum: 'Illúziók', strength: 4, complexity: 14 }] }
  const sure = { name: '', formulas: [{ ...fire, strength: 1, complexity: 6 }] }

  it('092 example: 80% × 40% × 100% × 10% is 3.2%, and the sure check is not rolled', () => {
    const casting = resolveCasting(mage, { own })
    expect([casting.checks.map(({ chance }) => chance), casting.chance]).toEqual([[0.8, 0.4, 1, 0.1], 0.032])
    expect(diceOfCasting(casting).map(({ target }) => target)).toEqual([8, 12, 14])
  })

  it('spends the highest E and K of the Varázskeret', () => {
    expect(keretUse(mage, own)).toEqual({ used: 22, keret: 12, rounds: 2 })
  })

  it('suffers by the worst miss, up to 9', () => {
    const backlash = (face: number) =>
      backlashOf(
        K100,
        rollCasting(() => face, resolveCasting(mage, { own })),
      )?.[1]
    expect([10, 8, 6, 1].map(backlash)).toEqual([
      undefined,
      expect.stringContaining('nothing worse'),
      expect.stringMatching(/k20 SP as FP.*15/),
      'The spell kills you.',
    ])
  })

  it('094 example: 24 beats 15, but not the 25 that the target reaches half of the time', () => {
    const roller = sheetOf({ level: 5, onuralom: 1, skills: { Aurafejlesztés: 5 } })
    const cast = (auraStep?: number) =>
      resolveCasting(mage, { own: sure, against: { resistance: 15, roller, auraStep } })
    expect([cast().chance, cast(12).chance]).toEqual([1, 0.5])
    expect(rollCasting(() => 8, cast(12))).toMatchObject({ outcome: 'failure', duel: { will: 24, resistance: 25 } })
    expect(rollCasting(() => 5, cast(12))).toMatchObject({ outcome: 'success', duel: { will: 24, resistance: 10 } })
  })

  it('loses the spell with a missed Aura roll', () => {
    const casting = resolveCasting(mage, { own: sure, auraStep: 15, against: { resistance: 1 } })
    expect([casting.chance, rollCasting(() => 4, casting).outcome]).toEqual([0.6, 'failure'])
  })

  it('needs Arkánum 3', () => {
    expect(resolveCasting(sheetOf({ skills: { ...skills, Illúziók: 2 } }), { own }).obstacle).toBe('arkanum-too-low')
  })

  it("053_02: a Dzsenn's Mentálmágia is 8 behind, but even with Magasmágia 3", () => {
    const level = (high: number) =>
      arkanumTerm(sheetOf({ skills: { 'Tradíció: Dzsenn': 10, 'Tradíció: Magasmágia': high } }), 'Mentálmágia').amount
    expect([2, 3].map(level)).toEqual([2, 10])
  })
})
