// A whole character from an archetype, or the rest of one that is begun.
import { newCharacter } from '../character/new-character'
import type { Character } from '../character/schema'
import { builtBefore } from '../problems/level-up'
import type { Rulebook } from '../rulebook'
import { withUids } from '../uids'
import type { Archetype } from './archetype'
import { raiseAttributes, setBirthAttributes } from './attributes'
import { buildLimitsOf } from './build-limits'
import { giveSavings, giveEquipment, spendWithGear } from './gear'
import { realWeaponsOf } from './unspent'
import { seededRandom, seededUids } from './seeded-random'
import { randomName } from './origins'
import { shoppingList } from './shopping-list'
import { writeSpells } from './spells'
import { spendLevel } from './spend'

export interface GenerationRequest extends Pick<Character, 'id' | 'kind' | 'level'> {
  archetype: Archetype
  seed: number
  race?: string
  name?: string
}

/** It lives through every level in turn, so with one seed each level has all that the one below has. */
export function generateCharacter(rules: Rulebook, order: GenerationRequest): Character {
  const { edition } = rules
  const { id, kind, archetype, seed, race = edition.tables.defaultRace } = order
  const random = seededRandom(seed)
  const character = {
    ...newCharacter(edition, { id, kind, level: 1, name: order.name || randomName(random, race) }),
    race,
  }
  const holder = { rules, character }
  const begun = { ...character, weapons: [] }
  setBirthAttributes(holder, archetype, random)
  raiseAttributes(holder, archetype, random, { savesUp: false, isFixed: () => false })
  giveEquipment(holder, archetype, random)
  const arms = realWeaponsOf(character)
  character.weapons = [...arms, ...character.weapons.filter((weapon) => !arms.includes(weapon))]
  const list = shoppingList(holder, archetype, random)
  spendWithGear(holder, archetype, random, { begun, needsGear: true }, () => {
    for (let level = 1; level <= order.level; level += 1) {
      character.level = level
      raiseAttributes(holder, archetype, random, {
        savesUp: true,
        isFixed: (attribute) => edition.tables.atCreationOnly.attributes.includes(attribute),
      })
      spendLevel(holder, archetype, list, random)
    }
  })
  writeSpells(holder)
  giveSavings(holder, archetype, random)
  character.description = archetype.description
  return withUids(character, seededUids(random))
}

/** Spends what is left, and takes nothing away. After a level-up it keeps to its limits, and equips only the unarmed. */
export function finishCharacter(rules: Rulebook, begun: Character, archetype: Archetype, seed: number): Character {
  const character = JSON.parse(JSON.stringify(begun)) as Character
  const holder = { rules, character }
  const random = seededRandom(seed)
  const isLevelUp = builtBefore(rules, character) !== undefined
  raiseAttributes(holder, archetype, random, { savesUp: isLevelUp, isFixed: buildLimitsOf(holder).isFixed })
  const needsGear = !isLevelUp || realWeaponsOf(character).length === 0
  if (needsGear) giveEquipment(holder, archetype, random)
  spendWithGear(holder, archetype, random, { begun, needsGear }, () =>
    spendLevel(holder, archetype, shoppingList(holder, archetype, random), random),
  )
  return character
}
