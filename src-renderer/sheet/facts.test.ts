import { expect, it, vi } from 'vitest'
import { FIRST_EDITION } from '@shared/editions'
import { sampleParty } from '@shared/game/sample-party'

vi.stubGlobal('document', { documentElement: {}, createElement: () => ({}) })
const { characterDifferences } = await import('./facts')

const [hero] = sampleParty(FIRST_EDITION, 'hu', () => crypto.randomUUID())

it('an edit of one entry differs by that entry, whether or not the others are the same objects', () => {
  const [first, ...rest] = hero.skills
  const after = { ...hero, skills: [{ ...first, level: first.level + 1 }, ...rest] }
  const expected = [{ label: first.name, from: String(first.level), to: String(first.level + 1) }]
  expect(characterDifferences(hero, after)).toEqual(expected)
  expect(characterDifferences(hero, structuredClone(after))).toEqual(expected)
})

it('of two weapons of one name, the one that was removed is told', () => {
  const plain = { ...hero.weapons[0], quality: 0 }
  const fine = { ...plain, quality: 2 }
  expect(characterDifferences({ ...hero, weapons: [fine, plain] }, { ...hero, weapons: [plain] })).toEqual([
    { label: fine.name, from: expect.stringContaining('+2'), to: undefined },
  ])
})
