import type { Edition } from '../edition'
import { BARE_HANDS } from '../melee/weapon'
import { COMMON_TONGUE, isCommonTongue } from './budgets'
import { LANGUAGE } from './kp'
import { characterSchema, type Character } from './schema'

/** A blank sheet, with what everybody has: two hands and the common tongue. */
export function newCharacter(edition: Edition, identity: Pick<Character, 'id' | 'name' | 'kind' | 'level'>): Character {
  const { fortelyok, melee, subjects } = edition.catalog
  const commonTongue = subjects[LANGUAGE]?.find(({ name }) => isCommonTongue(name))?.name ?? COMMON_TONGUE
  return characterSchema(edition).parse({
    ...identity,
    edition: edition.id,
    // Szilánk is for Kalandozók only.
    szilank: identity.kind === 'jk' ? 1 : 0,
    fortelyok: [{ id: LANGUAGE, name: fortelyok.get(LANGUAGE)?.name, subject: commonTongue }],
    weapons: [{ id: BARE_HANDS, name: melee.get(BARE_HANDS)?.name, kind: 'melee' }],
  })
}
