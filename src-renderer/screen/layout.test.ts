import { expect, it } from 'vitest'
import { MOST_FIGHTERS, entryJustShown, listedFighters } from './layout'

const foes = (count, from = 0, condition = 'unhurt') =>
  Array.from({ length: count }, (_, index) => ({ id: String(from + index), camp: 'foe', condition }))
const listedIds = (fighters, turn) => listedFighters({ fighters, turn }).map(({ id }) => id)

it('lists every fighter while they fit, the fallen too', () => {
  const fighters = foes(MOST_FIGHTERS, 0, 'dead')
  expect(listedFighters({ fighters })).toEqual(fighters)
})

it('of too many it drops the fallen first, then those whose turn is farthest off, and never a JK', () => {
  const jk = { id: 'jk', characterId: 'jk', condition: 'down' }
  expect(listedIds([jk, ...foes(10, 100, 'dead'), ...foes(35)], '3')).toEqual(['jk', ...foes(35).map(({ id }) => id)])
  const comingUp = [...foes(5), ...foes(30, 50)].map(({ id }) => id)
  expect(listedIds([jk, ...foes(80)], '50')).toEqual(['jk', ...comingUp])
})

it('an entry that has just been shown comes first, until it is hidden or the scene changes', () => {
  const shown = (ids, text) => ({ diary: [...ids].map((id) => ({ id })), scene: text && { text } })
  expect(entryJustShown(shown('a', 'x'), shown('ab', 'x'))).toBe('b')
  expect(entryJustShown(shown('ab', 'x'), shown('ab', 'x'), 'b')).toBe('b')
  expect(entryJustShown(shown('ab', 'x'), shown('ab', 'y'), 'b')).toBeUndefined()
  expect(entryJustShown(shown('ab', 'x'), shown('a', 'x'), 'b')).toBeUndefined()
  expect(entryJustShown(shown('ab'), shown('bc'))).toBeUndefined()
  expect(entryJustShown(shown('ab'), shown('ca'))).toBe('c')
})
