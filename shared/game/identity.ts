// What a merge must know of the game's data: which entries are the same, and which numbers are tallies.
import type { Divergence } from '../core/merge'
import { foldName } from '../core/names'
import { isObject } from '../core/tidy'

export function identityOf(entry: unknown): string {
  if (!isObject(entry)) return String(entry)
  const { id, name, problem, skill, fortely, level, subject = '', kind } = entry
  if (skill !== undefined) return `${skill}/${fortely}`
  return [id || problem || foldName(String(name ?? level)), foldName(String(subject)), kind].join('/')
}

const TALLIES = ['ep', 'fp', 'veLoss', 'gold', 'silver', 'copper', 'szilank', 'count']

/** Of wounds, money and the like, both sides' changes add up. Nothing for any other value. */
export function summedTally({ path, base, ours, theirs }: Divergence): number | undefined {
  if (typeof base !== 'number' || typeof ours !== 'number' || typeof theirs !== 'number') return undefined
  return TALLIES.includes(path.at(-1) ?? '') ? Math.max(0, ours + theirs - base) : undefined
}
