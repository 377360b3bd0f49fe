// What time changes on a character. Of two copies whose clocks have both moved, a merge takes all of it or none.
import { isObject } from '../../core/json'
import type { Character } from '../character/schema'

/** The key and the path of its line. */
export const TIME_LINE = 'time'

const SLOT_KEYS = ['spentSlots', 'slotMinutes']

export function isChangedByTime({ path, ours, theirs }: { path: string[]; ours: unknown; theirs: unknown }): boolean {
  const [field, inner] = path
  if (field !== 'caster') return field === 'wounds' || field === 'effects'
  const whole = ours ?? theirs
  const keys = inner === undefined && isObject(whole) ? Object.keys(whole) : [inner ?? '']
  return keys.every((key) => SLOT_KEYS.includes(key))
}

export function withTimeOf(character: Character, { wounds, effects, caster }: Character): Character {
  const slots = { spentSlots: caster?.spentSlots, slotMinutes: caster?.slotMinutes }
  return { ...character, wounds, effects, caster: (character.caster ?? caster) && { ...character.caster, ...slots } }
}

/** The fields that the line is in. */
export const timeFieldsOf = ({ wounds, effects, caster }: Character): Partial<Character> => ({
  wounds,
  effects,
  caster,
})
