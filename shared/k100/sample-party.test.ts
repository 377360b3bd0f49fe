import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { isCustom } from '../game/catalog/custom'
import type { Character } from '../game/character/schema'
import { rankTeams } from '../game/checks/best-team'
import { evaluateSkillCheck } from '../game/checks/skill-check'
import { evaluateShot } from '../game/ranged/shot'
import { PLAIN_CONDITIONS } from '../game/ranged/target'
import { fortelyOf, skillOf, weaponOf } from '../game/rulebook'
import { sampleParty } from '../game/sample-party'
import { deriveSheet, rangedWeapons } from '../game/sheet'
import { K100 } from './edition'
import { ID, RULES } from './testing/characters'
import { checkOf } from './testing/checks'

const party = sampleParty(K100, 'hu', () => ID)
const [tetves, ilvana, fuge, johanius, horgas] = party as [Character, Character, Character, Character, Character]

describe.each(party)('$name', (member) => {
  const { problems, budgets } = deriveSheet(RULES, member)

  it('breaks no rule', () => {
    expect(problems).toEqual([])
  })

  it('is finished', () => {
    expect(budgets.kp.left).toBeLessThanOrEqual(15)
    expect(budgets.attributePoints.left).toBe(0)
  })

  it('has only what the book has', () => {
    const entries = [
      ...member.skills.map((entry) => skillOf(RULES, entry)),
      ...member.fortelyok.map((entry) => fortelyOf(RULES, entry)),
      ...member.weapons.map((entry) => weaponOf(RULES, entry)),
    ]
    expect(entries.filter(isCustom)).toEqual([])
  })
})

describe('the sample party replays', () => {
  it('075 and 076: the crossbowman', () => {
    const sheet = deriveSheet(RULES, tetves)
    const shot = (distance: number, rest: object) =>
      evaluateShot(sheet, rangedWeapons(sheet.weapons)[0]!, { distance, conditions: { ...PLAIN_CONDITIONS, ...rest } })
    expect(shot(15, { motion: 'slow' })).toMatchObject({ ce: { total: 11 }, ve: { total: 20 }, chance: 0.92 })
    expect(shot(10, { visibility: 'unseen-noisy' }).luck).toEqual({ needs: 8, chance: 0.3 })
  })

  it('036: the long climb', () => {
    expect(evaluateSkillCheck(RULES, { ...checkOf('Mászás', 'ugyesseg', 15), then: [12, 12] }, tetves).chance).toBe(
      0.32,
    )
  })

  it('038_01: the lift', () => {
    const lift = checkOf('Kvantikum', 'emlekezet', 18, ['Építészet', 'Mechanika'])
    expect(evaluateSkillCheck(RULES, lift, ilvana).obstacle).toBe('eros-missing')
    expect(rankTeams(RULES, lift, party)[0]).toEqual({ roller: ilvana, helpers: [fuge], chance: 0.5 })
  })

  it('038_01: the crest', () => {
    const { rolls } = evaluateSkillCheck(RULES, checkOf('Lexikum', 'emlekezet', 12, ['Heraldika']), johanius)
    expect(rolls).toMatchObject([{ base: { total: 7 }, needs: 5 }])
  })

  it('038_01: the tracks', () => {
    const tracks = { ...checkOf('Természetjárás', 'erzekenyseg', 12, ['Nyomolvasás', 'Tájtípus: erdős']), then: [9] }
    expect(evaluateSkillCheck(RULES, tracks, horgas)).toMatchObject({ rolls: [{ base: { total: 11 } }, {}], chance: 1 })
  })
})

it('only the descriptions differ by language', () => {
  const [hu, en] = LANGUAGES.map((language) => sampleParty(K100, language, () => ID))
  expect(en!.map((member, index) => ({ ...member, description: hu![index]!.description }))).toEqual(hu)
  expect(en!.filter(({ description }, index) => description === hu![index]!.description)).toEqual([])
})
