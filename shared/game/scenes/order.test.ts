import { expect, it } from 'vitest'
import { inOrder, ordersAfterMove } from './order'

const scenesAt = (...orders: number[]) => orders.map((order, index) => ({ id: 'abcd'[index], order }))
const idsOf = (scenes) => inOrder(scenes).map(({ id }) => id)
function moved(scenes, id, index) {
  const changed = ordersAfterMove(scenes, id, index)
  return scenes.map((scene) => changed.find((each) => each.id === scene.id) ?? scene)
}

it('moves a scene to any place by changing it alone', () => {
  for (const id of 'abcd')
    for (const index of [0, 1, 2, 3]) {
      expect(ordersAfterMove(scenesAt(1, 2, 3, 4), id, index)).toHaveLength(1)
      expect(idsOf(moved(scenesAt(1, 2, 3, 4), id, index)).indexOf(id)).toBe(index)
    }
})

it('numbers them all anew when there is no room between two', () => {
  expect(idsOf(moved(scenesAt(1, 1, 1), 'c', 1))).toEqual(['a', 'c', 'b'])
  let scenes = scenesAt(1, 2, 3)
  for (let move = 0; move < 100; move += 1) {
    const last = idsOf(scenes)[2]
    scenes = moved(scenes, last, 1)
    expect(idsOf(scenes)[1]).toBe(last)
  }
})
