const percentile = (samples: number[], share: number): number =>
  samples.toSorted((first, second) => first - second)[Math.ceil(samples.length * share) - 1] ?? NaN

export const median = (samples: number[]): number => percentile(samples, 0.5)
export const p95 = (samples: number[]): number => percentile(samples, 0.95)

export const ms = (time: number): string => `${time.toFixed(time < 2 ? 2 : time < 100 ? 1 : 0)} ms`
export const ratio = (value: number, reference: number): string => `${(value / reference).toFixed(2)} x`

/** What was measured, and the figure. */
export type Figures = Record<string, string>

export function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export async function collect(count: number, sample: (index: number) => Promise<number>): Promise<number[]> {
  const samples: number[] = []
  for (let index = 0; index < count; index += 1) samples.push(await sample(index))
  return samples
}
