import type { Character } from '../character/schema'
import type { RollRecord } from './schema'

export const CAMPS = ['friend', 'foe'] as const
export type Camp = (typeof CAMPS)[number]

/** A JK is a friend and an NJK a foe, unless the KM has said otherwise. */
export const campOf = ({ id, kind }: Pick<Character, 'id' | 'kind'>, overruled: Record<string, Camp> = {}): Camp =>
  overruled[id] ?? (kind === 'jk' ? 'friend' : 'foe')

/** A foe's success is bad news. `camp` is the roller's. */
export function outcomeForParty(outcome: NonNullable<RollRecord['outcome']>, camp: Camp): 'good' | 'bad' | 'even' {
  if (outcome === 'tie') return 'even'
  return (outcome === 'success') === (camp === 'friend') ? 'good' : 'bad'
}

/** Whom a shot's success serves. A hit on a friend is bad news, whoever shot. */
export const campServedBy = (shooter: Camp, target?: Camp): Camp =>
  target ? (target === 'friend' ? 'foe' : 'friend') : shooter
