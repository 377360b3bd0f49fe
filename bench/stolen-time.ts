import { existsSync, readFileSync } from 'node:fs'

const STAT = '/proc/stat'

function ticks(): { worked: number; stolen: number } {
  const line = existsSync(STAT) ? readFileSync(STAT, 'utf8') : ''
  const [, user = NaN, nice = 0, system = 0, , , , , stolen = NaN] = line.split(/\s+/, 9).map(Number)
  return { worked: user + nice + system, stolen }
}

/** Tells how much of the processor time wanted since this call a virtual machine's host gave to others. Linux only. */
export function watchStolenTime(): () => string {
  const before = ticks()
  return () => {
    const now = ticks()
    const stolen = now.stolen - before.stolen
    return `${((100 * stolen) / (stolen + now.worked - before.worked)).toFixed(0)}% stolen`
  }
}
