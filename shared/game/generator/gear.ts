// Weapons, belongings and hátterek: what costs no KP. What the character already has is left alone.
import { keysOf } from '../../core/keys'
import { SHIELDS } from '../catalog/armoury'
import { isCustom } from '../catalog/custom'
import { COINS, WEAPON_KINDS } from '../catalog/vocabulary'
import { fokOf, sameWeapon, type CharacterContext } from '../character/knowledge'
import { addWeapon } from '../character/mastery'
import { unmetNeeds } from '../character/prerequisites'
import { type Character, type WeaponEntry } from '../character/schema'
import { weaponDescription } from '../file/house-entries'
import { needsBothHands } from '../melee/hands'
import { meleeOf, rangedOf } from '../rulebook'
import { alternativesOf, type Archetype } from './archetype'
import { fittingArmour, wishedArmour } from './armour'
import { aimsSpells } from './gear-needs'
import { oneOf, type SeededRandom } from './seeded-random'
import { realWeaponsOf } from './unspent'

/** For one who can wield nothing of the archetype's. */
const SIDEARM = 'tor'
const SHIELD_TRAINING = 'pajzshasznalat'

function arm(context: CharacterContext, archetype: Archetype, random: SeededRandom): void {
  const { rules, character } = context
  const take = (kind: WeaponEntry['kind'], wish: string): void => {
    const usable = alternativesOf(wish)
      .ids.flatMap((id) => rules[kind].get(id) ?? [])
      .filter((weapon) => !('type' in weapon && weapon.type === 'spell'))
      .filter((weapon) => unmetNeeds(context, weapon.needs).length === 0)
      .filter((weapon) => !('blade' in weapon && weapon.tooWeak) || character.attributes.ero >= weapon.tooWeak.ero)
    const weapon = oneOf(random, `weapon/${wish}`, usable)
    if (!weapon) return
    const own = isCustom(weapon) && weaponDescription(rules.edition, weapon, {})
    const entry = { id: weapon.id, name: weapon.name, kind, mesterfegyver: 0, quality: 0, ...own }
    if (!character.weapons.some((other) => sameWeapon(entry, other))) addWeapon(character, entry)
  }
  const wasUnarmed = realWeaponsOf(character).length === 0
  for (const kind of WEAPON_KINDS) {
    if (!realWeaponsOf(character).some((weapon) => weapon.kind === kind))
      for (const wish of archetype[kind]) take(kind, wish)
  }
  if (realWeaponsOf(character).length === 0 && archetype.melee.length > 0) take('melee', SIDEARM)
  const bow = character.weapons.find(({ kind }) => kind === 'ranged')
  if (wasUnarmed && bow && archetype.cm > archetype.hm) bow.hand = 'main'
}

function takeShield({ rules, character }: CharacterContext, { shield }: Archetype): void {
  const main = realWeaponsOf(character).find(({ kind }) => kind === 'melee')
  if (!shield || character.shield || (main && needsBothHands(meleeOf(rules, main)))) return
  const strength = Math.min(SHIELDS[shield].ero, character.attributes.ero)
  const size = keysOf(SHIELDS).findLast((each) => SHIELDS[each].ero <= strength)
  if (size) character.shield = { size, place: 'hand' }
}

/** The farthest Mágiatáv that the caster has learnt, as the row that shows the CÉ of his spells. */
function takeSpellRange(context: CharacterContext): void {
  const { rules, character } = context
  const rows = rules.ranged.all.filter(({ type }) => type === 'spell')
  if (!aimsSpells(context) || character.weapons.some((weapon) => rows.some(({ id }) => id === weapon.id))) return
  const row = rows.findLast(({ needs }) => unmetNeeds(context, needs).length === 0)
  if (row) addWeapon(character, { id: row.id, name: row.name, kind: 'ranged', mesterfegyver: 0, quality: 0 })
}

/** 068_08: a bow adds the Erő that it was built for, up to its own limit. */
function buildForOwner({ rules, character }: CharacterContext, entry: WeaponEntry): void {
  const { type, maxEroBonus = 0 } = rangedOf(rules, entry)
  const ero = Math.min(character.attributes.ero, maxEroBonus)
  if (type === 'bow' && ero > 0) entry.builtForEro = ero
}

/**
 * Has `spend` spend the KP with the archetype's shield and suit on, so that it buys what works with them,
 * and then fits the new gear to what was learnt. `begun` is the character before it was given anything.
 */
export function spendWithGear(
  context: CharacterContext,
  archetype: Archetype,
  random: SeededRandom,
  { begun, needsGear }: { begun: Character; needsGear: boolean },
  spend: () => void,
): void {
  const { character } = context
  const wished = needsGear && !begun.armour ? wishedArmour(context, archetype, random) : undefined
  if (wished) character.armour = wished
  // A recruit gets his shield at the level where he learns its use.
  if (needsGear || fokOf(begun, SHIELD_TRAINING) === 0) takeShield(context, archetype)
  spend()
  if (!begun.shield && fokOf(character, SHIELD_TRAINING) === 0) delete character.shield
  if (wished) character.armour = fittingArmour(context, wished)
  if (!character.armour) delete character.armour
  for (const entry of character.weapons)
    if (entry.kind === 'ranged' && !begun.weapons.some((own) => sameWeapon(own, entry))) buildForOwner(context, entry)
  takeSpellRange(context)
}

export function giveEquipment(context: CharacterContext, archetype: Archetype, random: SeededRandom): void {
  const { rules, character } = context
  arm(context, archetype, random)
  if (character.equipment.length === 0)
    character.equipment = archetype.equipment.map(({ name, size }) => ({ name, size, count: 1 }))
  if (character.hatterek.length > 0) return
  character.hatterek = archetype.hatterek.flatMap((wish) => {
    const known = alternativesOf(wish).ids.flatMap((id) => rules.hatterek.get(id) ?? [])
    const hatter = oneOf(random, `hatter/${wish}`, known)
    return hatter ? [{ id: hatter.id, name: hatter.name, category: hatter.kind }] : []
  })
}

/** What a career has brought: savings. */
export function giveSavings({ character }: CharacterContext, archetype: Archetype, random: SeededRandom): void {
  const { level, money } = character
  if (COINS.some((coin) => money[coin] > 0)) return
  money.silver = Math.round(archetype.silver * level * (0.6 + 0.8 * random('silver')))
  money.copper = Math.floor(60 * random('copper'))
}
