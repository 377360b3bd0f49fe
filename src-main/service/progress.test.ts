import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { withProgress } from './progress'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function signalsOf(work) {
  const signals = []
  const client = { send: ({ stage, done }) => signals.push(`${stage} ${done}`) }
  await withProgress({ client }, async (report) => work(report)).catch(() => undefined)
  vi.advanceTimersByTime(1000)
  return signals
}

test('a short job shows nothing', async () => {
  const signals = await signalsOf((report) => {
    report('reading', 0.5)
    vi.advanceTimersByTime(200)
  })
  expect(signals).toEqual([])
})

test('each stage of a long job is ended, also when the job fails', async () => {
  const signals = await signalsOf((report) => {
    report('reading', 0.1)
    report('reading', 0.5)
    vi.advanceTimersByTime(1000)
    report('comparing', 0.2)
    vi.advanceTimersByTime(100)
    throw new Error('no')
  })
  expect(signals).toEqual(['reading 0.5', 'reading 1', 'comparing 0.2', 'comparing 1'])
})
