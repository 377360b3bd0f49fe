// What a merge must know of the game's data: which entries are the same, and which numbers are tallies.
import type { Divergence } from '../core/merge'
import { foldName } from '../core/names'
import { isObject } from '../core/json'

export function entryIdentity(entry: unknown): string {
  if (!isObject(entry)) return String(entry)
  const { uid, id, name, problem, skill, fortely, level, subject = '', kind } = entry
  if (uid) return String(uid)
  if (skill !== undefined) return `${skill}/${fortely}`
  return [id || problem || foldName(String(name ?? level)), foldName(String(subject)), kind].join('/')
}

const TALLIES = ['ep', 'fp', 'veLoss', 'gold', 'silver', 'copper', 'szilank', 'count']

/** Of wounds, money and the like, both sides' changes add up. Nothing for any other value, or below 0. */
export function summedCounter({ path, base, ours, theirs }: Divergence): number | undefined {
  if (typeof base !== 'number' || typeof ours !== 'number' || typeof theirs !== 'number') return undefined
  const sum = ours + theirs - base
  return TALLIES.includes(path.at(-1) ?? '') && sum >= 0 ? sum : undefined
}

const BELONGINGS =
  /^((money|purse)(\/.*)?|armour|shield|(weapons|equipment|spareArmours|spareShields)(\/[^/]+(\/count)?)?)$/

/** Whether a change at this path is money or gear that came or went. */
export const movesBelongings = (path: string[]): boolean => BELONGINGS.test(path.join('/'))

type Step = Record<'before' | 'after', unknown>

const woundsIn = (state: unknown): Record<string, unknown> =>
  isObject(state) && isObject(state.wounds) ? state.wounds : {}

/** A wound cannot be taken back once it has been healed or has led to a fall, nor a healing once it is hurt again. */
export function buildsOnWounds(earlier: Step, later: Step): boolean {
  const move = ({ before, after }: Step, key: string): number =>
    Number(woundsIn(after)[key]) - Number(woundsIn(before)[key])
  const hasTurned = woundsIn(later.before).state !== woundsIn(later.after).state
  return ['ep', 'fp'].some(
    (key) => move(earlier, key) * move(later, key) < 0 || (hasTurned && Math.abs(move(earlier, key)) > 0),
  )
}
