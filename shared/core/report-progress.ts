/** Tells how far a job is, from 0 to 1. */
export type ReportProgress = (done: number) => void

/** Returns what to call after each of a job's steps. */
export function progressCounter(steps: number, report?: ReportProgress): () => void {
  let taken = 0
  return () => report?.((taken += 1) / steps)
}

/** For the part of a job that takes it from `start` to `end`. */
export const progressBetween =
  (start: number, end: number, report: ReportProgress): ReportProgress =>
  (done) =>
    report(start + (end - start) * done)
