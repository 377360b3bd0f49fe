import { BOOK } from '../../k100/catalog/book'
import { BARE_HANDS } from '../melee/weapon'
import { COMMON_TONGUE, LANGUAGE } from './budgets'
import { characterSchema, type Character } from './schema'

/** A blank sheet, with what everybody has: two hands and the common tongue. */
export function newCharacter(identity: Pick<Character, 'id' | 'name' | 'kind' | 'level'>): Character {
  return characterSchema.parse({
    ...identity,
    // 018: Szilánk is for Kalandozók only.
    szilank: identity.kind === 'jk' ? 1 : 0,
    fortelyok: [{ id: LANGUAGE, name: BOOK.fortelyok.get(LANGUAGE)?.name, subject: COMMON_TONGUE }],
    weapons: [{ id: BARE_HANDS, name: BOOK.melee.get(BARE_HANDS)?.name, kind: 'melee' }],
  })
}
