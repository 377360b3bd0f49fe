import { describe, expect, it } from 'vitest'
import * as k100 from '../../k100/testing/characters'
import * as k20 from '../../k20/testing/characters'
import type { Rulebook } from '../rulebook'
import { tableStateSchema, type CheckSetup } from '../table/schema'
import { attemptBy, diceOfAttempt } from './attempt'
import { offeredTo, withRow } from './circumstances'
import { changedSetup } from './setup-changes'

const preset = ({ edition }: Rulebook, english: string): CheckSetup =>
  edition.situations.find(({ name }) => name[1] === english)!.setup

describe.each([
  { name: 'k100', rules: k100.RULES, roller: k100.character(), fourMetres: 19 },
  { name: 'k20', rules: k20.RULES, roller: k20.character(), fourMetres: 9 },
])('$name', ({ rules, roller, fourMetres }) => {
  const choose = (setup: CheckSetup, ...row: [Parameters<typeof withRow>[2], Parameters<typeof withRow>[3]]) =>
    changedSetup(rules, setup, { circumstances: withRow(rules, setup, ...row) })
  const attempt = (setup: CheckSetup) => attemptBy({ rules, setup, opponent: 5 }, roller)
  const fall = choose(choose(preset(rules, 'Falling'), 'fall', 'fall:4'), 'ground', 'ground:-3')

  it('offers seven tables for sneaking, and one row of each counts', () => {
    const sneak = preset(rules, 'Sneaking past a guard')
    expect(offeredTo(rules, sneak).tables).toHaveLength(7)
    const dark = choose(choose(sneak, 'light', 'half-light'), 'light', 'pitch-dark')
    expect(attempt(dark).contest!.own.total - attempt(sneak).contest!.own.total).toBe(6)
  })

  it('offers every table that a szituáció names, and starts on a row that fits its target', () => {
    for (const { setup } of rules.edition.situations) {
      expect(offeredTo(rules, setup).tables.map(({ id }) => id)).toEqual(expect.arrayContaining(setup.tables ?? []))
      expect(changedSetup(rules, setup, { target: setup.target }).circumstances).toEqual(setup.circumstances)
    }
  })

  it('eses_magasbol: the height sets the target and the ground moves it, in the log and when saved', () => {
    expect(diceOfAttempt(attempt(fall))[0]!.targetTerms!.slice(0, 2)).toEqual([
      { source: 'set-difficulty', id: 'fall:4', amount: fourMetres },
      { source: 'circumstance', id: 'ground:-3', amount: -3 },
    ])
    expect(tableStateSchema.parse({ situations: [{ name: 'Fal', setup: fall }] }).situations[0]!.setup).toEqual(fall)
  })

  it('forgets the height when the KM sets another target', () => {
    expect(changedSetup(rules, fall, { target: 20 }).circumstances).toEqual(['ground:-3'])
  })

  it('counts the circumstances of an opponent who is only a number', () => {
    expect(attempt(preset(rules, 'Creeping up behind a fighter')).contest!.opposing.total).toBe(5 + 3)
  })
})
