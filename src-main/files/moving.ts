// On Windows an antivirus or a syncing service holds a new file for a moment, and it cannot be moved or deleted meanwhile.
import { renameSync, rmSync } from 'node:fs'

const PATIENCE_MS = 3000
const PAUSE_MS = 10

export type Move = [from: string, to: string]

/** Windows tells of a held file as EPERM too, which for anything but a rename means what it says. */
export function isLocked(error: unknown): boolean {
  const { code, syscall } = Object(error) as NodeJS.ErrnoException
  return code === 'EBUSY' || (code === 'EPERM' && syscall === 'rename')
}

/** Tries again while the file is locked. It yields wherever its caller is to pause. */
function* attempts<Value>(work: () => Value): Generator<void, Value> {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    try {
      return work()
    } catch (error) {
      if (!isLocked(error) || Date.now() >= deadline) throw error
      yield
    }
  }
}

/** Asleep in between. */
export function retryWhileLocked<Value>(work: () => Value): Value {
  const tries = attempts(work)
  for (;;) {
    const { done, value } = tries.next()
    if (done) return value
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS)
  }
}

/** For a file that a viewer may hold for good: the app goes on answering while it waits. */
export async function moveWhenFree(from: string, to: string): Promise<void> {
  const tries = attempts(() => renameSync(from, to))
  while (!tries.next().done) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
}

export const moveFile = (from: string, to: string): void => retryWhileLocked(() => renameSync(from, to))

export function moveBack(moves: Move[]): void {
  for (const [from, to] of moves.toReversed()) moveFile(to, from)
}

/** All of them or none. */
export function moveAll(moves: Move[]): void {
  for (const [done, [from, to]] of moves.entries()) {
    try {
      moveFile(from, to)
    } catch (error) {
      moveBack(moves.slice(0, done))
      throw error
    }
  }
}

/** For what is no longer needed. */
export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // A leftover must neither fail the work that is done, nor hide the error that stopped it.
  }
}
