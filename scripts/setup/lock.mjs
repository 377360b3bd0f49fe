// Commands started together in a fresh clone take turns at setting it up.
import { mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { SetupError, isCheckout, remove, report, root } from './shell.mjs'

const LOCK = join(root, '.setup-lock')
/** A holder that was killed stops touching the lock. Its process id would prove nothing, as ids are reused. */
const ABANDONED_AFTER_MS = 10_000
const PATIENCE_MINUTES = 45

/** For a thread of its own, because the steps block this one. */
const KEEP_TOUCHING = `import('node:fs').then((fs) =>
  setInterval(() => fs.utimes(${JSON.stringify(LOCK)}, new Date(), new Date(), () => {}), 1000))`

function isAbandoned() {
  const touchedAt = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs
  return touchedAt !== undefined && Math.abs(Date.now() - touchedAt) > ABANDONED_AFTER_MS
}

async function acquire() {
  const deadline = Date.now() + PATIENCE_MINUTES * 60_000
  for (let tries = 0; mkdirSync(LOCK, { recursive: true }) === undefined; tries += 1) {
    if (Date.now() > deadline) {
      throw new SetupError(`another set-up has run for ${PATIENCE_MINUTES} minutes. Stop it, and delete ${LOCK}.`)
    }
    if (isAbandoned()) await remove(LOCK)
    else if (tries === 0) report('waiting for another set-up of this folder')
    await sleep(200)
  }
}

/**
 * @template T
 * @param {() => T} work
 */
export async function exclusively(work) {
  if (!isCheckout) return work()
  await acquire()
  const toucher = new Worker(KEEP_TOUCHING, { eval: true })
  try {
    return await work()
  } finally {
    await toucher.terminate()
    await remove(LOCK)
  }
}
