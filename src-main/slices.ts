// A long job on the main thread lets the window's requests in between its steps.
import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 15

/** How far a job is, from 0 to 1. */
export type Report = (done: number) => void

/** Nothing else runs during a step, so each has to be short. */
export async function inSlices<Item>(items: Iterable<Item>, step: (item: Item, index: number) => void): Promise<void> {
  let [index, since] = [0, performance.now()]
  for (const item of items) {
    step(item, index)
    index += 1
    if (performance.now() - since < SLICE_MS) continue
    await setImmediate()
    since = performance.now()
  }
}
