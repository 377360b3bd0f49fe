import fc from 'fast-check'
import { expect, it } from 'vitest'
import { merged } from './merge'
import { isDeepEqual, patched, patchesBetween, reversed } from './patches'

it.each([
  [{ a: undefined }, {}, true],
  [{ a: 1, b: [{}] }, { b: [{ c: undefined }], a: 1 }, true],
  [{ a: undefined }, { a: 0 }, false],
  [{}, { a: null }, false],
  [{}, { constructor: 'a key of the user' }, false],
])('%j and %j are alike, either way round: %s', (first, second, alike) => {
  expect([isDeepEqual(first, second), isDeepEqual(second, first)]).toEqual([alike, alike])
})

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.nat(3),
    fc.string({ unit: fc.constantFrom('a', '😀', '😁'), maxLength: 140, size: 'max' }),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value')),
  ),
}))

it('patches lead from one value to the other and back, after being stored as JSON', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patches = JSON.parse(JSON.stringify(patchesBetween(before, after)))
      expect(patched(before, patches)).toEqual(after)
      expect(patched(after, reversed(patches))).toEqual(before)
    }),
    { numRuns: 500 },
  )
})

it('a patch of a long text or a list holds only what changed', () => {
  const text = 'x'.repeat(5000)
  expect(patchesBetween({ text, list: [1, 2, 3] }, { text: `${text}!`, list: [1, 3] })).toEqual([
    { path: ['text'], at: 5000, before: '', after: '!' },
    { path: ['list'], at: 1, before: [2], after: [] },
  ])
})

it('a merge with one side unchanged gives the other side', () => {
  const merging = { identityOf: (entry) => typeof entry, decide: ({ theirs }) => theirs }
  fc.assert(
    fc.property(value, value, (base, other) => {
      expect(isDeepEqual(merged(base, base, other, merging), other)).toBe(true)
      expect(merged(base, other, base, merging)).toBe(other)
    }),
    { numRuns: 500 },
  )
})
