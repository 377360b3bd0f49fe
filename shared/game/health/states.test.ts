import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { attemptBy } from '../checks/attempt'
import { changedSetup } from '../checks/setup-changes'
import { evaluateGroupCheck } from '../checks/skill-check'
import { evaluateShot } from '../ranged/shot'
import { createRulebook } from '../rulebook'
import { sampleParty } from '../sample-party'
import { deriveSheet } from '../sheet'
import { STAYING_ALIVE, vitalCheckDue } from '../table/situations'
import { afterFailedVitalCheck, afterHarm, afterHealing } from './wounds'
import { lifeOf } from './life'

describe.each(EDITIONS)('in $id', (edition) => {
  const rules = createRulebook(edition)
  const [well, other] = sampleParty(edition, 'en', () => crypto.randomUUID())
  const boxes = lifeOf({ rules, character: well }).ep.total
  const holder = (wounds) => ({ rules, character: { ...well, wounds: { ...well.wounds, ...wounds } } })
  const conditionOf = (wounds) => lifeOf(holder(wounds)).condition
  const climb = { skill: { id: 'maszas', name: 'Mászás' }, attributes: ['ugyesseg'], called: [], target: 6 }
  const obstacle = (setup, wounds) => attemptBy({ rules, setup, opponent: 0 }, holder(wounds).character).rolls.obstacle

  it('061_03: the last box brings dying, and a further wound death, which healing does not end', () => {
    const dying = afterHarm(holder({}), { ep: boxes + 5 })
    const dead = afterHarm(holder(dying), { ep: 1 })
    expect([dying, dead, afterHealing(dead, { ep: 9 })].map(conditionOf)).toEqual(['dying', 'dead', 'dead'])
  })

  it('061_03: a failed check kills the dying, and makes one in S4 faint', () => {
    expect([boxes, boxes - 1].map((ep) => conditionOf(afterFailedVitalCheck(holder({ ep }))))).toEqual([
      'dead',
      'unconscious',
    ])
  })

  it.each([
    ['unconscious', { fp: boxes }, undefined],
    ['dying', { ep: boxes }, undefined],
    ['dead', { state: 'dead' }, 'dead'],
  ])('the %s make no check or shot, and count in no group', (state, wounds, vital) => {
    const sheet = deriveSheet(rules, holder(wounds).character)
    const ranged = sheet.weapons.find(({ kind }) => kind === 'ranged')
    expect([
      obstacle(climb, wounds),
      obstacle({ attributes: ['ero'], called: [], target: 3 }, wounds),
      evaluateShot(sheet, ranged, { distance: 5, conditions: 1 }).obstacle,
      obstacle(STAYING_ALIVE, wounds),
    ]).toEqual([state, state, state, vital])
    expect(evaluateGroupCheck(rules, climb, 'physical', [sheet.character, other]).roller).toBe(other)
  })

  it('the check for life is due only while dying, and ends with another attribute', () => {
    expect([boxes, 0].map((ep) => vitalCheckDue(holder({ ep })))).toEqual([STAYING_ALIVE, undefined])
    expect(changedSetup(rules, STAYING_ALIVE, { attributes: ['emlekezet'] }).vital).toBeUndefined()
  })

  it('further rolls follow the first target', () => {
    expect(changedSetup(rules, { ...climb, target: 15, then: [12, 12] }, { target: 9 }).then).toEqual([6, 6])
  })

  it('a fortély that was called for another attribute goes', () => {
    const setup = { attributes: ['edzettseg'], called: [{ id: 'kitartas', name: 'Kitartás' }], target: 5 }
    expect(changedSetup(rules, setup, { modifier: 1 }).called).toHaveLength(1)
    expect(changedSetup(rules, setup, { attributes: ['emlekezet'] }).called).toEqual([])
  })
})
