import { expect, it } from 'vitest'
import { EDITIONS, editionNamed } from '../../editions'
import { createRulebook } from '../../game/rulebook'
import { articleOf } from '../articles'
import { kmScreenOf } from './screen'
import { cellText } from './table'

const tablesOf = (edition) => kmScreenOf(edition).flatMap(({ tables }) => tables)
const linesOf = (edition, title) =>
  tablesOf(edition)
    .find((table) => cellText(table.title, 'en') === title)
    ?.rows.map(({ name, cells }) => [name, ...cells].map((cell) => cellText(cell, 'en')).join(' | '))
const [k20, k100] = ['k20', 'k100'].map(editionNamed)

it("has k20's tables as its book prints them", () => {
  expect(linesOf(k20, 'Target numbers')[2]).toBe('Hard | 12 | 5')
  expect(linesOf(k20, 'Wounds')).toEqual(['S1 | – | –', 'S2 | -3 | –', 'S3 | -6 | Hátrány-1', 'S4 | -9 | Hátrány-2'])
  expect(linesOf(k20, 'A miss: VÉ lost')).toEqual([
    'Shorter blade | 0 | 1 | 2',
    'Even | 1 | 2 | 3',
    'Longer blade | 2 | 3 | 4',
  ])
  expect(linesOf(k20, 'A strong hit')).toEqual([
    'Every 5 over the VÉ | SP +3',
    'The die shows 16–19 | SP Előny+1',
    'The die shows 20 | SP Előny+2',
  ])
  expect(linesOf(k20, 'Falling').at(-1)).toBe('15 m | 27')
  expect(linesOf(k20, 'From SP to a wound')).toBeUndefined()
})

it("has k100's, and none of a rule that it lacks", () => {
  expect(linesOf(k100, 'Wounds')[3]).toBe('S4 | -30 | -6 | -3')
  expect(linesOf(k100, 'From SP to a wound').slice(3, 6)).toEqual([
    '11–15 SP | 6 | -15',
    '16–20 SP | 10 | -20',
    '21–25 SP | 15 | -30',
  ])
  expect(linesOf(k100, 'A miss: VÉ lost')).toEqual([
    'Shorter blade | 2 | 5 | 3',
    'Even | 7 | 8 | 9',
    'Longer blade | 7 | 8 | 9',
    'Longer by two blades | 8 | 9 | 10',
  ])
  expect(linesOf(k100, 'Falling')[3]).toBe('4 m | 19')
  expect(['Volley', 'Előny, Hátrány', 'Burning'].flatMap((title) => linesOf(k100, title) ?? [])).toEqual([])
})

it.each(EDITIONS)('$id: lists every status that can be given', (edition) => {
  const { entries } = kmScreenOf(edition).find(({ title }) => title[1] === 'Statuses')
  expect(entries.map(({ name }) => name)).toContain('Vérzés')
  expect(entries).toHaveLength(edition.statuses.all.filter(({ derived }) => !derived).length)
})

it("says in a fall's article what its figures are", () => {
  const { facts } = articleOf(createRulebook(k100), 'hu', { kind: 'rule', id: 'fall' })
  expect(facts[3]).toEqual({ label: '4 m', value: 'célszám: 19' })
})

it('follows the numbers that are played', () => {
  const slower = { ...k20, health: { ...k20.health, healing: { ...k20.health.healing, asleep: { ep: 7, fp: 9 } } } }
  expect(linesOf(slower, 'Healing').at(-1)).toBe('Asleep | 7 | 9')
})

it.each(EDITIONS)('$id: every link has its article, and every row a cell for each column', (edition) => {
  const rules = createRulebook(edition)
  const tables = tablesOf(edition)
  const linked = [
    ...tables,
    ...tables.flatMap(({ rows }) => rows),
    ...kmScreenOf(edition).flatMap(({ entries = [] }) => entries),
  ]
  expect(linked.filter(({ article }) => article && !articleOf(rules, 'hu', article))).toEqual([])
  expect(
    tables.filter(
      ({ head, rows }) => rows.length === 0 || rows.some(({ cells }) => cells.length !== (head?.length ?? 1)),
    ),
  ).toEqual([])
})
