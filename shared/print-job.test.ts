import { expect, it } from 'vitest'
import { includedByDefault } from './print-job'

const hero = { id: 'hero', kind: 'jk' } as const
const villain = { id: 'villain', kind: 'njk' } as const

it.each(['sheets', 'booklet', 'summary'] as const)(
  '%s leaves the NJKs out, unless there is nobody else',
  (document) => {
    expect(includedByDefault(document, [hero, villain])).toEqual(['hero'])
    expect(includedByDefault(document, [villain])).toEqual(['villain'])
  },
)

it('cards leave the JKs out, unless there is nobody else', () => {
  expect(includedByDefault('cards', [hero, villain])).toEqual(['villain'])
  expect(includedByDefault('cards', [hero])).toEqual(['hero'])
})
