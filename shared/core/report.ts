/** Tells how far a job is, from 0 to 1. */
export type Report = (done: number) => void

/** Returns what to call after each of a job's steps. */
export function counting(steps: number, report?: Report): () => void {
  let taken = 0
  return () => report?.((taken += 1) / steps)
}

/** For the part of a job that takes it from `start` to `end`. */
export const between =
  (start: number, end: number, report: Report): Report =>
  (done) =>
    report(start + (end - start) * done)
