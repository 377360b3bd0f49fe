import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import INTENDED from './intended.json'
import { exitCodeOf, reportOn } from './report'
import { SECTIONS } from './sections'

const reportFor = (ours, upstream, intended = []) =>
  reportOn(undefined, [{ title: 'Tools', ours: () => ours, upstream: () => upstream }], intended)
const lines = (...sides) => reportFor(...sides)[0].lines
const entry = (name, facts = {}, aliases?) => ({ name, facts, aliases })
const FIGURES = { TÉ: 1, VÉ: 2, SP: 3, blade: 0 }

describe('the report', () => {
  it('is empty for equal entries, whatever their order, case and punctuation', () => {
    const report = reportFor(
      [entry('Ásó: nagy', { TÉ: 0 }), entry('Kapa')],
      [entry('Kapa'), entry('ásó - Nagy', { TÉ: '0' })],
    )
    expect([report[0].lines, exitCodeOf(report)]).toEqual([[], 0])
  })

  it('lists what is new, removed and changed, and tells 0 from nothing', () => {
    const report = reportFor(
      [entry('Ásó', { TÉ: 1, SP: 0 }), entry('Kapa')],
      [entry('Ásó', { TÉ: 2, VÉ: 1 }), entry('Villa', { SP: 4 })],
    )
    expect(report[0].lines).toEqual([
      'new      Villa (SP 4)',
      'changed  Ásó, TÉ: ours 1, upstream 2',
      'changed  Ásó, SP: ours 0, upstream none',
      'changed  Ásó, VÉ: ours none, upstream 1',
      'removed  Kapa',
    ])
    expect(exitCodeOf(report)).toBe(1)
  })

  it.each([
    ['an accent', entry('Lapat'), entry('Lapát')],
    ['an alias', entry('Ásó', {}, ['Lapát']), entry('Lapát')],
    ['its page', entry('Ásó', { page: 'aso' }), entry('Lapát', { page: 'aso' })],
    ['its figures', entry('Ásó', FIGURES), entry('Lapát', FIGURES)],
  ])('knows a renamed entry by %s', (_, our, their) => {
    expect(lines([our], [their])).toEqual([`renamed  ${our.name} → Lapát`])
  })

  it('guesses no rename where two entries fit', () => {
    expect(lines([entry('Ásó', FIGURES), entry('Kapa', FIGURES)], [entry('Lapát', FIGURES)]).join()).not.toContain(
      'renamed',
    )
  })

  it('does not take a new entry for one that has its name as an alias', () => {
    expect(lines([entry('Ásó', {}, ['Lapát'])], [entry('Lapát'), entry('Ásó')])).toEqual(['new      Lapát'])
  })
})

describe('an intended difference', () => {
  const intended = (difference, section = 'Tools') => [
    { section, ruling: 'K9', reason: '', differences: [{ entry: 'Ásó', ...difference }] },
  ]
  const LOWER = { fact: 'TÉ', ours: '1', upstream: '2' }
  const withTe = (ours, upstream, section?) =>
    lines([entry('Ásó', { TÉ: ours })], [entry('Ásó', { TÉ: upstream })], intended(LOWER, section))

  it('is left out, in its own section only', () => {
    expect(withTe(1, 2)).toEqual([])
    expect(withTe(1, 2, 'Other')).toHaveLength(1)
  })

  it('is reported once either side changes', () => {
    expect(withTe(1, 3)).toEqual(['changed  Ásó, TÉ: ours 1, upstream 3; K9 expects ours 1, upstream 2'])
    expect(withTe(0, 2)).toEqual(['changed  Ásó, TÉ: ours 0, upstream 2; K9 expects ours 1, upstream 2'])
    expect(withTe(1, 1)).toEqual(['outdated Ásó, TÉ: K9 expects a difference that is gone (upstream 2)'])
  })

  it('of name leaves the figures compared', () => {
    const renamed = intended({ fact: 'name', ours: 'Ásó', upstream: 'Lapát' })
    expect(lines([entry('Ásó', { TÉ: 1 })], [entry('Lapát', { TÉ: 2 })], renamed)).toEqual([
      'changed  Ásó, TÉ: ours 1, upstream 2',
    ])
  })

  it('names a ruling that exists', () => {
    const rulings = ['k20', 'fights', 'effects'].map((name) => readFileSync(`docs/rulings-${name}.md`, 'utf8')).join()
    expect(INTENDED.filter(({ ruling }) => ruling && !new RegExp(`(### |\\*\\*)${ruling}\\.`).test(rulings))).toEqual(
      [],
    )
  })

  it('has the value that our catalog has', () => {
    const stale = INTENDED.flatMap(({ section, differences }) => {
      const ours = SECTIONS.find(({ title }) => title === section)!.ours()
      return differences.filter((difference) => {
        const our = ours.find(({ name }) => name === difference.entry)
        const value = { entry: our && 'listed', name: our?.name, ...our?.facts }[difference.fact]
        return (String(value ?? '') || 'none') !== difference.ours
      })
    })
    expect(stale).toEqual([])
  })
})
