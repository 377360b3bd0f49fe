import { statSync } from 'node:fs'

/** By what the paths lead to, so that a link or another spelling of the name is no way round it. */
export function isSameFile(first: string, second: string): boolean {
  try {
    const [one, other] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })]
    return one.dev === other.dev && one.ino === other.ino
  } catch {
    return false
  }
}
