import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { isCustom } from '../game/catalog/custom'
import { armourSchema, type Character } from '../game/character/schema'
import { evaluateGroupCheck, evaluateSkillCheck } from '../game/checks/skill-check'
import { evaluateShot } from '../game/ranged/shot'
import { PLAIN_CONDITIONS, type Conditions } from '../game/ranged/target'
import { fortelyOf, skillOf, weaponOf } from '../game/rulebook'
import { sampleParty } from '../game/sample-party'
import { deriveSheet, meleeWeapons, rangedWeapons } from '../game/sheet'
import { K20 } from './edition'
import { ID, RULES } from './testing/characters'
import { checkOf } from './testing/checks'

const party = sampleParty(K20, 'hu', () => ID)
const named = (name: string): Character => party.find((member) => member.name.includes(name))!
const tetves = named('Tetves')
const johanius = named('Johanius')
const horgas = named('Horgas')
const ilvana = named('Ilvana')
const gustav = named('Gustav')
const mortel = named('Mortel')

const sheetOf = (member: Character) => deriveSheet(RULES, member)
const firstWeapon = (member: Character) => meleeWeapons(sheetOf(member).weapons)[0]!

function shotBy(member: Character, distance: number, conditions: Partial<Conditions>) {
  const sheet = sheetOf(member)
  const shot = { distance, conditions: { ...PLAIN_CONDITIONS, ...conditions } }
  return evaluateShot(sheet, rangedWeapons(sheet.weapons)[0]!, shot)
}

function armourOf(member: Character) {
  const { sfe, burden, armour } = sheetOf(member)
  return { sfe: sfe?.physical?.total, mgt: burden.combatMgt.total, price: armour?.price?.total }
}

describe.each(party)('$name', (member) => {
  const { problems, budgets } = sheetOf(member)

  it('breaks no rule', () => {
    expect(problems).toEqual([])
  })

  it('is finished', () => {
    expect(budgets.kp.left).toBeLessThan(6)
    expect(budgets.attributePoints.left).toBe(0)
  })

  it('has only what the book has', () => {
    const entries = [
      ...member.skills.map((entry) => skillOf(RULES, entry)),
      ...member.fortelyok.map((entry) => fortelyOf(RULES, entry)),
      ...member.weapons.map((entry) => weaponOf(RULES, entry)),
    ]
    expect(entries.filter(isCustom)).toEqual([])
    expect(member.hatterek.filter(({ id }) => !RULES.hatterek.get(id))).toEqual([])
    expect(RULES.races.get(member.race)).toBeDefined()
  })
})

describe('the sample party replays', () => {
  it('030_08_01: the coat of arms', () => {
    const result = evaluateSkillCheck(RULES, checkOf('Lexikum', 'emlekezet', 12, ['Heraldika']), johanius)
    expect(result.rolls).toMatchObject([{ base: { total: 10 } }])
    expect(result.chance).toBeCloseTo(0.729, 5)
  })

  it('030_08_01: the tracks', () => {
    const tracks = checkOf('Természetjárás', 'erzekenyseg', 12, ['Nyomolvasás/eltűntetés', 'Tájtípus: erdős'])
    const result = evaluateSkillCheck(RULES, { ...tracks, then: [9] }, horgas)
    expect(result.rolls).toMatchObject([{ base: { total: 7 } }, {}])
    expect(result.chance).toBeCloseTo(0.8316, 5)
  })

  it('030_06_01: the climb with Vállalás, and the long climb', () => {
    const climb = checkOf('Mászás', 'ugyesseg', 15)
    const daring = evaluateSkillCheck(RULES, { ...climb, vallalas: 2 }, tetves)
    expect(daring).toMatchObject({ rolls: [{ base: { total: 9 } }], vallalas: 2, chance: 0.5 })
    expect(evaluateSkillCheck(RULES, { ...climb, then: [12, 12] }, horgas).chance).toBeCloseTo(0.32, 5)
  })

  it('030_06_02: the weakest rolls, with the bonus of the leader', () => {
    const sneak = checkOf('Lopakodás/Rejtőzés', 'ugyesseg', 15)
    const sneaking = evaluateGroupCheck(RULES, sneak, 'physical', [mortel, horgas, tetves])
    expect(sneaking).toMatchObject({ roller: { name: tetves.name }, chance: 0.7 })
    const ride = checkOf('Lovaglás', 'onuralom', 15)
    expect(evaluateSkillCheck(RULES, ride, ilvana).chance).toBe(0.3)
    expect(evaluateGroupCheck(RULES, ride, 'physical', [gustav, ilvana]).chance).toBe(0.5)
  })

  it('079_01: the crossbow and the bow, with the CÉ of the weapon tables (K19)', () => {
    expect(shotBy(tetves, 20, { motion: 'slow' })).toMatchObject({ ce: { total: 0 }, ve: { total: 8 }, chance: 0.65 })
    expect(
      shotBy(horgas, 12, {
        motion: 'slow',
        shooterMotion: 'walking',
        size: 'dwarf',
        visibility: 'blurred',
        wind: 'brisk',
      }),
    ).toMatchObject({ ce: { total: 1 }, ve: { total: 21 }, chance: 0.05 })
  })

  it('063_04: two attacks', () => {
    expect(firstWeapon(ilvana)).toMatchObject({
      harckeret: { total: 8 },
      attacks: { total: 2 },
      bare: { te: { total: 34 } },
      equipped: { te: { total: 31 } },
    })
    const armour = armourSchema(K20).parse({ structure: 'bor' })
    expect(firstWeapon({ ...ilvana, armour }).attacks.total).toBe(1)
  })

  it('065_04_04: sabre and dagger', () => {
    expect(firstWeapon(mortel).harckeret.total).toBe(12)
    expect(sheetOf(mortel).twoWeapons).toMatchObject({ blades: 1, harckeret: { total: 14 }, attacks: { total: 3 } })
  })

  it('069_03: the masterwork plate', () => {
    expect(armourOf(gustav).mgt).toBe(12)
    expect(sheetOf(gustav).burden.penalties.te.reduce((sum, term) => sum + (term ? term.amount : 0), 0)).toBe(0)
  })

  it('069_07: the mail and the bronze plate', () => {
    expect(armourOf(johanius)).toEqual({ sfe: 10, mgt: 9, price: 16 })
    const worn = { ...tetves, armour: { ...tetves.armour!, worn: true } }
    expect(armourOf(worn)).toEqual({ sfe: 12, mgt: 26, price: 11.25 })
  })

  it('103_01: the priest, who has no Rekesz (K42)', () => {
    expect(sheetOf(johanius).magic).toMatchObject({ aura: { total: 18 }, slots: undefined })
  })
})

it('only the descriptions differ by language', () => {
  const [hu, en] = LANGUAGES.map((language) => sampleParty(K20, language, () => ID))
  expect(en!.map((member, index) => ({ ...member, description: hu![index]!.description }))).toEqual(hu)
  expect(en!.filter(({ description }, index) => description === hu![index]!.description)).toEqual([])
})
