import { expect, test } from 'vitest'
import { CURRENT_EDITION, EDITIONS } from '../editions'
import { newCharacter } from '../game/character/new-character'
import { changesOf, newStatus } from '../game/effects/effects'
import { createRulebook } from '../game/rulebook'
import { describeChanges, describeEnd } from './effects'

function changesFor(edition, name: string, grade?: number) {
  const rules = createRulebook(edition)
  const character = newCharacter(edition, { id: crypto.randomUUID(), name: '', kind: 'jk', level: 1 })
  return { rules, changes: changesOf({ rules, character }, newStatus(rules, name, { grade })) }
}

test.each([
  ['Rosszullét', 2, ['Hátrány-2: KÉ, TÉ, physical checks', 'Hátrány-1: social checks']],
  ['Szellemi', 1, ['Hátrány-1: skill checks (Észlelés)']],
  ['Eszmélet', 3, ['Sure failure: every check', 'Rules out: fighting, Pszi, casting, moving, speaking']],
  ['Érzékvesztés', 1, ['Hátrány-1: every check (if the check relies on this sense)']],
  ['Indulat', 1, ['Must use the tactic Támadó 3']],
])('%s %i in words', (name, grade, lines) => {
  const { rules, changes } = changesFor(CURRENT_EDITION, name, grade)
  expect(describeChanges(rules, changes, 'en')).toEqual(lines)
})

test.each(EDITIONS)('in $id, whatever a status does has words', (edition) => {
  const unworded = edition.statuses.all.flatMap(({ id, grades }) =>
    (grades ? [1, 2, 3, 4].filter((grade) => grade <= grades.max) : [undefined]).flatMap((grade) => {
      const { rules, changes } = changesFor(edition, id, grade)
      return changes.filter((change) => change.steps !== 0 && describeChanges(rules, [change], 'hu').length === 0)
    }),
  )
  expect(unworded).toEqual([])
})

test('what is left of an effect', () => {
  const ends = [{}, { rounds: 0 }, { rounds: 1 }, { rounds: 3 }, { minutes: 1500 }, { endsWithFight: true }]
  expect(ends.map((end) => describeEnd(end, 'en'))).toEqual([
    '',
    'this round',
    '1 round',
    '3 rounds',
    '1 day 1 hour',
    'until the fight ends',
  ])
})
