import type { Character } from '../character/schema'

export const CAMPS = ['friend', 'foe'] as const
export type Camp = (typeof CAMPS)[number]

/** A JK is a friend and an NJK a foe, unless the KM has said otherwise. */
export const campOf = ({ id, kind }: Pick<Character, 'id' | 'kind'>, overruled: Record<string, Camp> = {}): Camp =>
  overruled[id] ?? (kind === 'jk' ? 'friend' : 'foe')
