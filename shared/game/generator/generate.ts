// A whole character from an archetype, or the rest of one that is begun.
import { newCharacter } from '../character/new-character'
import type { Character } from '../character/schema'
import { builtBefore } from '../problems/level-up'
import type { Rulebook } from '../rulebook'
import { withUids } from '../uids'
import type { Archetype } from './archetype'
import { raiseAttributes } from './attributes'
import { ceilingsOf } from './ceilings'
import { dress } from './dress'
import { armsOf, enrich, equip } from './gear'
import { luckOf, seededUids } from './luck'
import { nameOf } from './origins'
import { shoppingList } from './shopping-list'
import { writeSpells } from './spells'
import { spendLevel } from './spend'

export interface Order extends Pick<Character, 'id' | 'kind' | 'level'> {
  archetype: Archetype
  seed: number
  race?: string
  name?: string
}

/** It lives through every level in turn, so with one seed each level has all that the one below has. */
export function generateCharacter(rules: Rulebook, order: Order): Character {
  const { edition } = rules
  const { id, kind, archetype, seed, race = edition.tables.defaultRace } = order
  const luck = luckOf(seed)
  const character = { ...newCharacter(edition, { id, kind, level: 1, name: order.name || nameOf(luck, race) }), race }
  const holder = { rules, character }
  raiseAttributes(holder, archetype, luck, { savesUp: false, isFixed: () => false })
  equip(holder, archetype, luck)
  const arms = armsOf(character)
  character.weapons = [...arms, ...character.weapons.filter((weapon) => !arms.includes(weapon))]
  const list = shoppingList(holder, archetype, luck)
  for (let level = 1; level <= order.level; level += 1) {
    character.level = level
    raiseAttributes(holder, archetype, luck, {
      savesUp: true,
      isFixed: (attribute) => edition.tables.atCreationOnly.attributes.includes(attribute),
    })
    spendLevel(holder, archetype, list, luck)
  }
  dress(holder, archetype, luck)
  writeSpells(holder)
  enrich(holder, archetype, luck)
  character.description = archetype.description
  return withUids(character, seededUids(luck))
}

/** Spends what is left, and takes nothing away. After a level-up it keeps to its limits, and equips only the unarmed. */
export function finishCharacter(rules: Rulebook, begun: Character, archetype: Archetype, seed: number): Character {
  const character = JSON.parse(JSON.stringify(begun)) as Character
  const holder = { rules, character }
  const luck = luckOf(seed)
  const isLevelUp = builtBefore(rules, character) !== undefined
  raiseAttributes(holder, archetype, luck, { savesUp: isLevelUp, isFixed: ceilingsOf(holder).isFixed })
  const needsGear = !isLevelUp || armsOf(character).length === 0
  if (needsGear) equip(holder, archetype, luck)
  spendLevel(holder, archetype, shoppingList(holder, archetype, luck), luck)
  if (needsGear) dress(holder, archetype, luck)
  return character
}
