import { expect, it } from 'vitest'
import { resolveCasting, rollCasting, payForCasting } from '../game/magic/casting-checks'
import { afterAnHour, slotsFor } from '../game/magic/slots'
import { sheetOf } from './testing/characters'

const skills = { 'Tradíció: Vulgármágia': 7, 'Elemi mágia': 7, Illúziók: 7, Aurahangolás: 3 }
const mage = (rest = {}) => sheetOf({ level: 7, onuralom: 3, skills, ...rest })
const spell = (strength: number, complexity: number) => ({
  name: '',
  formulas: [{ arkanum: 'Elemi mágia', strength, complexity }],
})

it('103_05 example: Akarat 20 + k20 against 24 is 85%, and the caster wins a tie', () => {
  const casting = resolveCasting(mage(), { own: spell(1, 1), against: { resistance: 24 } })
  expect([casting.will.total, casting.chance]).toEqual([20, 0.85])
  expect([3, 4].map((face) => rollCasting(() => face, casting).outcome)).toEqual(['failure', 'success'])
})

it('102_05 example: Tradíció 7 casts 7, 6 and 5 once each, and 1 to 4 freely', () => {
  expect([4, 5, 6, 7].map((strength) => slotsFor(mage(), strength, 1))).toEqual([[], [2], [1], [0]])
  const sheet = mage()
  const cast = () => resolveCasting(sheet, { own: spell(6, 1) })
  payForCasting(sheet.character, cast().spends)
  expect(cast().spends.slots).toEqual([0])
  payForCasting(sheet.character, cast().spends)
  expect(cast().obstacle).toBe('no-slot')
  expect(afterAnHour([0, 1])).toEqual([0])
})

it('102_07 example: E 12 and K 18 need Tradíció 12, and only K is rolled', () => {
  const own = spell(12, 18)
  expect(resolveCasting(mage(), { own }).obstacle).toBe('too-strong')
  const master = mage({ skills: { 'Tradíció: Magasmágia': 12, 'Elemi mágia': 12 } })
  expect(resolveCasting(master, { own })).toMatchObject({ checks: [{ role: 'complexity' }], chance: 0.5 })
})

it('102_03: a further target is +3 K and another Rekesz', () => {
  const { checks, spends } = resolveCasting(mage(), { own: spell(5, 9), targets: 2 })
  expect([checks[0]?.target.total, spends.slots]).toEqual([12, [1, 2]])
})

it('102_06: Metódus, time and further Arkánumok move the dice, within two steps', () => {
  const method = 'magia-metodus-formazas'
  const own = { ...spell(1, 12), method }
  const cast = (fok: number, setup = {}) => resolveCasting(mage({ fortelyok: { [method]: fok } }), { own, ...setup })
  expect([1, 2, 3].map((fok) => [cast(fok).chance, cast(fok).will.total])).toEqual([
    [0.36, 20],
    [0.6, 20],
    [0.84, 22],
  ])
  expect(cast(3, { chosen: { time: 2 } }).checks[0]?.advantage).toBe(2)
  const formulas = [...own.formulas, { arkanum: 'Illúziók', strength: 1, complexity: 1 }]
  expect(cast(2, { own: { ...own, formulas } }).checks.map(({ advantage }) => advantage)).toEqual([-1, -1])
})

it('103_04: Auraerősítés adds its step or costs 2, and the chance is that of all the throws', () => {
  const casting = resolveCasting(mage(), {
    own: spell(1, 1),
    auraStep: 12,
    chosen: { reach: 2 },
    against: { resistance: 30 },
  })
  const thrown = (aura: number, will: number) => rollCasting(() => 1, casting, [[aura], [will]])
  expect([6, 5].map((aura) => thrown(aura, 10).duel?.will)).toEqual([30, 25])
  const all = Array.from({ length: 200 }, (_, index) => thrown(1 + (index % 10), 1 + Math.floor(index / 10)))
  expect(casting.chance).toBe(all.filter(({ outcome }) => outcome === 'success').length / 200)
})

it('112: a priest has Aura and Kegy, but no Rekesz or Auraerősítés', () => {
  const priest = mage({ skills: { 'Tradíció: Szakrális (Arel)': 7 }, caster: { kegy: 1 } })
  const { will, ownAura } = resolveCasting(priest, { kegy: true, auraStep: 9, against: { resistance: 30 } })
  expect([will.total, ownAura, priest.magic.slots]).toEqual([23, undefined, undefined])
})

it('082: wounds and statuses weigh on the check of Auraerősítés', () => {
  const setup = { own: spell(1, 1), auraStep: 12, against: { resistance: 30 } }
  const stepsOf = (rest) => resolveCasting(mage(rest), setup).ownAura?.advantage
  const inS4 = { wounds: { ep: mage().life.ep.total - 1 } }
  expect([{}, inS4, { effects: [{ id: 'szellemi', grade: 2 }] }].map(stepsOf)).toEqual([0, -2, -1])
})
