import type { Stage } from '@shared/progress'
import type { Context } from './context'

/** A job that is over sooner shows nothing. */
const QUIET_MS = 300
const INTERVAL_MS = 100

/** Shows the client how far `work` is, and takes the display away however it ends. */
export async function withProgress<Value>(
  { client }: Pick<Context, 'client'>,
  work: (report: (stage: Stage, done: number) => void) => Promise<Value>,
): Promise<Value> {
  const started = performance.now()
  let latest: { stage: Stage; done: number } | undefined
  let shown: typeof latest
  const end = (): void => shown && client.send({ type: 'progress', stage: shown.stage, done: 1 })
  const timer = setInterval(() => {
    if (!latest || latest === shown || performance.now() - started < QUIET_MS) return
    if (latest.stage !== shown?.stage) end()
    shown = latest
    client.send({ type: 'progress', ...shown })
  }, INTERVAL_MS)
  try {
    return await work((stage, done) => (latest = { stage, done: Math.min(done, 0.99) }))
  } finally {
    clearInterval(timer)
    end()
  }
}
