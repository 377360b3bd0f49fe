// The order of a campaign's scenes.
import type { Scene } from './schema'

type Ordered = Pick<Scene, 'id' | 'order'>

/** Two copies of a campaign may each add a scene with one `order`; the id then decides, alike on both. */
export const inOrder = <Each extends Ordered>(scenes: Each[]): Each[] =>
  scenes.toSorted((first, other) => first.order - other.order || first.id.localeCompare(other.id))

export const nextOrder = (scenes: Ordered[]): number => scenes.reduce((last, { order }) => Math.max(last, order), 0) + 1

/** The new `order` of each scene that must change for this one to stand at `index`: mostly its own alone. */
export function ordersAfterMove(scenes: Ordered[], id: string, index: number): Ordered[] {
  const others = inOrder(scenes).filter((scene) => scene.id !== id)
  const place = Math.max(0, Math.min(index, others.length))
  const low = others[place - 1]?.order ?? (others[0]?.order ?? 0) - 2
  const high = others[place]?.order ?? low + 2
  const order = (low + high) / 2
  if (low < order && order < high) return [{ id, order }]
  return others.toSpliced(place, 0, { id, order }).map((scene, position) => ({ id: scene.id, order: position + 1 }))
}
