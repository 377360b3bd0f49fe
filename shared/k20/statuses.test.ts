// Every grade of every status of 082, against its page.
import { describe, expect, it } from 'vitest'
import { evaluateAttributeCheck } from '../game/checks/attribute-check'
import { evaluateSkillCheck, traitsOfSkillCheck } from '../game/checks/skill-check'
import { heldFpOf, statusFromText } from '../game/effects/effects'
import { withEffect } from '../game/effects/giving'
import { ticksOnCheck } from '../game/effects/on-checks'
import { banOn, effectSources } from '../game/effects/resolve'
import { evaluateShot } from '../game/ranged/shot'
import { deriveSheet, rangedWeapons } from '../game/sheet'
import { advantageOf } from '../game/terms'
import { BACK, HERO, boutsIn, changesBy } from '../game/testing/bout'
import { characterKit, melee, ranged } from '../game/testing/characters'
import { K20 } from './edition'

const { RULES: rules, character } = characterKit(K20)
const bout = boutsIn(K20)

const having = (statuses: string, spec = {}) =>
  statuses
    .split(', ')
    .filter(Boolean)
    .reduce(
      (held, text) => withEffect({ rules, character: held }, statusFromText(rules, text)),
      character({ weapons: [ranged('Nyílpuska')], ...spec }),
    )

const setupOf = (id: string, attribute: string, rest = {}) => ({
  skill: { id, name: id },
  attributes: [attribute],
  target: 9,
  called: [],
  ...rest,
})
const FAILS = 'x'
const outcome = ({ obstacle, rolls }) => (obstacle ? FAILS : rolls[0].advantage)
const skill = (id, attribute, rest?) => (who) => outcome(evaluateSkillCheck(rules, setupOf(id, attribute, rest), who))
const attribute = (id, rest?) => (who) =>
  outcome(evaluateAttributeCheck(rules, { attributes: [id], target: 4, called: [], ...rest }, who))

function shotOf(who) {
  const sheet = deriveSheet(rules, who)
  return evaluateShot(sheet, rangedWeapons(sheet.weapons)[0]!, { distance: 10, conditions: 2 })
}

const ROLLS = {
  physical: skill('maszas', 'ero'),
  social: skill('etikett', 'intelligencia'),
  empathy: skill('emberismeret', 'erzekenyseg'),
  mental: skill('lexikum', 'emlekezet'),
  noticing: skill('eszleles', 'erzekenyseg'),
  otherSkill: skill('zarnyitas', 'ugyesseg'),
  combatSkill: skill('harci-laz', 'onuralom'),
  casting: skill('arkanum-elemi-magia', 'intelligencia', { casting: true }),
  ero: attribute('ero'),
  gyorsasag: attribute('gyorsasag'),
  ugyesseg: attribute('ugyesseg'),
  onuralom: attribute('onuralom'),
  erzekenyseg: attribute('erzekenyseg'),
  emlekezet: attribute('emlekezet'),
  ke: (who) => advantageOf(deriveSheet(rules, who).base.ke.terms),
  te: (who) => advantageOf(deriveSheet(rules, who).base.te.terms),
  shot: (who) => (shotOf(who).obstacle ? FAILS : shotOf(who).advantage),
}

const each = (value, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, value]))
const PHYSICAL = 'physical ero gyorsasag ugyesseg'
const SOCIAL = 'social empathy'
const MENTAL = 'mental noticing casting'
const NON_COMBAT = `physical ${SOCIAL} ${MENTAL} otherSkill`
const CHECKS = `${NON_COMBAT} combatSkill ero gyorsasag ugyesseg onuralom erzekenyseg emlekezet`
const HELPLESS = each(FAILS, `${CHECKS} shot`)

/** What is not listed is untouched. */
const PAGE = {
  'Áldott: 1': {},
  'Áldott: 2': {},
  'Átkozott: 1': {},
  'Átkozott: 2': {},
  'Áldott / Átkozott: 1': {},
  'Áldott / Átkozott: 2': {},
  'Bénultság: 1': each(FAILS, `${PHYSICAL} shot`),
  'Bénultság: 2': each(FAILS, `${PHYSICAL} shot`),
  'Blokkolt: 1': { te: -1 },
  'Blokkolt: 2': { te: -2 },
  'Eszmélet: 1': { ...each(-1, `${CHECKS} ke te`), ...each(-2, SOCIAL) },
  'Eszmélet: 2': { ...each(-2, `${CHECKS} ke te`), ...each(FAILS, `${SOCIAL} casting`) },
  'Eszmélet: 3': HELPLESS,
  'Eszmélet: 4': HELPLESS,
  'Érzékvesztés: 1': {},
  'Érzékvesztés: 2': {},
  'Érzékvesztés: 3': {},
  'Fegyver/Pajzs akadályoztatása: 1': each(-1, PHYSICAL),
  'Fegyver/Pajzs akadályoztatása: 2': each(-2, PHYSICAL),
  'Félelem: 1': each(-1, SOCIAL),
  'Félelem: 2': each(FAILS, SOCIAL),
  'Félelem: 3': each(FAILS, `${PHYSICAL} casting shot`),
  'Fizikai: 1': each(-1, `ke ${MENTAL}`),
  'Fizikai: 2': { ke: -1, ...each(-2, MENTAL) },
  'Fizikai: 3': each(-2, `ke ${NON_COMBAT}`),
  'Hangulat: 1': {},
  'Hangulat: 2': {},
  'Hangulat: 3': {},
  'Hangulat: 4': each(-1, `${NON_COMBAT} combatSkill`),
  'Indulat: 1': {},
  'Indulat: 2': {},
  'Indulat: 3': each(FAILS, `${SOCIAL} ${MENTAL}`),
  'Késztetés: 1': {},
  'Késztetés: 2': { onuralom: -1 },
  'Késztetés: 3': { onuralom: -2 },
  Mérgezés: {},
  'Páncél akadályoztatása': {},
  'Rosszullét: 1': each(-1, `ke te ${PHYSICAL}`),
  'Rosszullét: 2': { ...each(-2, `ke te ${PHYSICAL}`), ...each(-1, SOCIAL) },
  'Sérült: 1': each(-1, CHECKS),
  'Sérült: 2': each(-2, CHECKS),
  'Sérült: 3': HELPLESS,
  'Szellemi: 1': { noticing: -1 },
  'Szellemi: 2': each(-1, `${MENTAL} ${SOCIAL}`),
  'Szellemi: 3': each(-2, `${MENTAL} ${SOCIAL}`),
  'Trauma: 1': each(-1, 'onuralom erzekenyseg empathy'),
  'Trauma: 2': each(-2, 'onuralom erzekenyseg empathy'),
  'Zavar: 1': { ...each(-1, 'ke gyorsasag ugyesseg'), ...each(-2, `${MENTAL} ${SOCIAL}`) },
  'Zavar: 2': { ...each(-2, 'ke gyorsasag ugyesseg'), ...each(FAILS, `${MENTAL} ${SOCIAL}`) },
  'Zavar: 3': HELPLESS,
}

const rollsOf = (who) =>
  Object.fromEntries(Object.entries(ROLLS).flatMap(([name, roll]) => (roll(who) ? [[name, roll(who)]] : [])))

it.each(Object.entries(PAGE))('%s reaches the rolls that its page names', (status, expected) => {
  expect(rollsOf(having(status))).toEqual(expected)
})

it('leaves no grade of 082 out', () => {
  const grades = K20.statuses.all
    .filter(({ page }) => page === '082_statuszok')
    .flatMap(({ name, grades }) => (grades ? Array.from({ length: grades.max }, (_, n) => `${name}: ${n + 1}`) : name))
  expect(grades.sort()).toEqual(Object.keys(PAGE).sort())
})

// The fight's entries.test.ts has the other grades that reach a blow.
it.each([
  ['benultsag 2', { out: 1 }],
  ['eszmelet 4', { out: 1 }],
  ['serult 3', { out: 1 }],
  ['indulat 2', { te: 3, ve: -6 }],
  ['indulat 3', { te: 3, ve: -6 }],
])('%s changes a blow by %j', (status, expected) => {
  const changes = changesBy(bout(), status, 10)
  expect(changes).toEqual(expected)
})

it.each([1, 2])('Eszmélet %i weighs on a Manőver’s Ellenpróba', (grade) => {
  const { phases } = bout().give(HERO, `eszmelet ${grade}`).weigh('lefegyverzes')
  expect(phases.find(({ phase }) => phase === 'E')?.advantage).toBe(-grade)
})

describe('E8', () => {
  it.each([
    ['Áldott: 1: Észlelés', [1]],
    ['Áldott: 2', [2]],
    ['Áldott: 2: Mászás', []],
    ['Áldott: 1: Érzékenység', []],
    ['Átkozott: 1', [-1]],
    ['Átkozott: 2', [-2]],
    ['Áldott / Átkozott: 1', [1, -1]],
    ['Áldott / Átkozott: 2', [2, -2]],
    ['Érzékvesztés: 1: Hallás', [-1]],
    ['Érzékvesztés: 2: Hallás', [-2]],
    ['Érzékvesztés: 3: Hallás', [FAILS]],
    ['Hangulat: 1', [1, -1]],
    ['Hangulat: 2', [1, -1]],
    ['Hangulat: 3', [1, -2]],
    ['Hangulat: 4', [FAILS, 1]],
  ])('%s offers an Észlelés check the ticks %j', (status, expected) => {
    const who = having(status)
    const ticks = ticksOnCheck({ rules, character: who }, traitsOfSkillCheck(rules, setupOf('eszleles', 'erzekenyseg')))
    expect(ticks.map(({ key }) => skill('eszleles', 'erzekenyseg', { ticked: [key] })(who))).toEqual(expected)
  })
})

it('E2: the KM can switch what kind of check it is', () => {
  expect(skill('maszas', 'ero', { physical: false, social: true })(having('Rosszullét: 2'))).toBe(-1)
  expect(skill('lexikum', 'emlekezet', { mental: false })(having('Szellemi: 3'))).toBe(0)
})

describe('E4', () => {
  it('keeps a status twice, and counts its higher grade', () => {
    const who = having('Rosszullét: 1, Rosszullét: 1')
    expect([who.effects.length, ROLLS.physical(who)]).toEqual([2, -1])
    expect(ROLLS.social(having('Rosszullét: 2, Rosszullét: 1'))).toBe(-1)
  })

  it.each([1, 2, 3])('Szívósság eases Fizikai %i by a grade', (grade) => {
    const hardy = having(`Fizikai: ${grade}`, { fortelyok: { Szívósság: 1 } })
    expect(rollsOf(hardy)).toEqual(PAGE[`Fizikai: ${grade - 1}`] ?? {})
  })

  it('does not count Sérült beside the wounds', () => {
    expect(ROLLS.mental(having('Sérült: 1', { wounds: { ep: 15 } }))).toBe(-1)
  })
})

it('E5: Fizikai fills S1, then S2, once', () => {
  const marked = (statuses, spec?) => [having(statuses, spec).wounds.fp, heldFpOf(having(statuses, spec))]
  expect(marked('Fizikai: 2, Fizikai: 2')).toEqual([7, 7])
  expect(marked('Fizikai: 2, Fizikai: 3')).toEqual([14, 14])
  expect(marked('Fizikai: 2', { wounds: { ep: 3, fp: 9 } })).toEqual([9, 4])
})

it('E6: the blind fight as in the dark, once, and are warned at a shot', () => {
  const blind = { fortelyok: { Vakság: 1, 'Vakharc fejlesztése': 1 } }
  expect(bout(blind).preview().advantage).toBe(-1)
  expect(bout(blind).give(HERO, 'vakharc-sotetben').preview().advantage).toBe(-1)
  expect([shotOf(having('', blind)).isBlind, shotOf(having('Érzékvesztés: 3: Hallás')).isBlind]).toEqual([true, false])
})

it('E7: the paralysed have the VÉ of an Orvtámadás’s victim', () => {
  const shielded = bout({ shield: { size: 'nagy' } }).round(10, 1)
  const ambushed = shielded.give(2, 'orvtamadas').preview(BACK).ve.total
  expect(ambushed).toBeLessThan(shielded.preview(BACK).ve.total)
  expect(shielded.give(HERO, 'benultsag 1').preview(BACK).ve.total).toBe(ambushed)
})

it('Fizikai 3 ends the bonus of Harci akrobatika', () => {
  const acrobat = { fortelyok: { 'Harci akrobatika': 2 }, weapons: [melee('Kard, hosszú')] }
  const veOf = (statuses) => deriveSheet(rules, having(statuses, acrobat)).weapons[0].equipped.ve.total
  expect([veOf('Fizikai: 2'), veOf('Fizikai: 3')]).toEqual([veOf(''), veOf('') - 2])
})

it('names the status that takes casting away', () => {
  expect(banOn(effectSources({ rules, character: having('Trauma: 1, Eszmélet: 2') }), 'casting')?.name).toBe(
    'Eszmélet (2)',
  )
})

it('lets the unconscious roll for their life', () => {
  expect(attribute('edzettseg', { vital: true })(having('Eszmélet: 3'))).toBe(0)
})

it.each(['Rosszullét: 5', 'Rosszullét: 0', 'Rosszullét: sok', 'Nátha: 1', 'Mérgezés: 2'])('refuses %s', (text) => {
  expect(() => statusFromText(rules, text)).toThrow(text.split(':')[0])
})

it('gives nothing for a status or a grade that the book lacks', () => {
  const effects = [
    { kind: 'status', id: '', name: 'Nátha', grade: 1 },
    { kind: 'status', id: 'rosszullet', name: 'Rosszullét', grade: 5 },
  ]
  expect(rollsOf({ ...having(''), effects })).toEqual({})
})
