// What a character carries, one piece at a time: how it is given away, and how it arrives.
import { sameSpelling } from '../../core/names'
import { addWeapon, removeWeapon } from '../character/mastery'
import { armourSchema, weaponEntryOf, type Armour, type Character, type WeaponEntry } from '../character/schema'
import { EntryReader } from '../file/entries'
import { parseStrictly } from '../file/parse'
import { wieldAlone } from '../melee/hands'
import { BARE_HANDS } from '../melee/weapon'
import type { Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { deriveSheet } from '../sheet'
import { combatValuesOf } from '../table/combat-values'
import type { Treasure } from './schema'

export type Item = Character['equipment'][number]

export type Gear =
  | { kind: 'item'; entry: Item }
  | { kind: 'weapon'; entry: WeaponEntry }
  | { kind: 'armour'; entry: Treasure['armours'][number] }
  | { kind: 'shield'; entry: Treasure['shields'][number] }

/** Where on a sheet it is. The armour and the shield in use have no index. */
export interface GearPlace {
  kind: Gear['kind']
  index?: number
}

export type CarriedGear = Gear & GearPlace

/** An optional list is left out when it is empty. */
const listOrNone = <Entry>(entries: Entry[]): Entry[] | undefined => (entries.length > 0 ? entries : undefined)

/** Without what is its bearer's: the Mesterfegyver, the training and the grip. */
function weaponAlone({ uid, qualified, oneHanded, hand, ...weapon }: WeaponEntry): WeaponEntry {
  return { ...weapon, mesterfegyver: 0 }
}

/** All that can change hands. */
export function gearOf(character: Character): CarriedGear[] {
  const { weapons, armour, spareArmours = [], shield, spareShields = [], equipment } = character
  return [
    ...weapons.flatMap((entry, index): CarriedGear[] =>
      entry.id === BARE_HANDS ? [] : [{ kind: 'weapon', entry: weaponAlone(entry), index }],
    ),
    ...(armour ? [{ kind: 'armour' as const, entry: { ...armour, worn: false } }] : []),
    ...spareArmours.map((entry, index) => ({ kind: 'armour' as const, entry, index })),
    ...(shield ? [{ kind: 'shield' as const, entry: { size: shield.size, extra: shield.extra } }] : []),
    ...spareShields.map((entry, index) => ({ kind: 'shield' as const, entry, index })),
    ...equipment.map((entry, index) => ({ kind: 'item' as const, entry, index })),
  ]
}

export const sparesOf = (character: Character): CarriedGear[] =>
  gearOf(character).filter(({ kind, index }) => (kind === 'armour' || kind === 'shield') && index !== undefined)

/** It joins a pile of the very same thing, if that has room. A new pile is yet to get its uid. */
function withItem(equipment: Item[], item: Item): Item[] {
  const pile = equipment.find(
    ({ name, size, note = '', count }) =>
      sameSpelling(name, item.name) &&
      size === item.size &&
      note === (item.note ?? '') &&
      count + item.count <= SCALES.count.max,
  )
  if (!pile) return [...equipment, { ...item, uid: undefined }]
  return equipment.with(equipment.indexOf(pile), { ...pile, count: pile.count + item.count })
}

/** The place of the weapon that they fight with, or -1 for bare hands. */
function placeInHand(rules: Rulebook, character: Character): number {
  const { drawn, held } = combatValuesOf(deriveSheet(rules, character))
  const entry = (drawn ?? held[0])?.entry
  return entry && entry.id !== BARE_HANDS ? character.weapons.indexOf(entry) : -1
}

function withWeapon(rules: Rulebook, character: Character, entry: WeaponEntry): Character {
  const weapon = new EntryReader(rules, '').weapon(parseStrictly(weaponEntryOf(rules.edition), entry), 'weapons')
  const next = { ...character, weapons: character.weapons.map((each) => ({ ...each })) }
  addWeapon(next, weaponAlone(weapon))
  // With no weapon marked, the best one counts as held, and that could now be the new one.
  const held = placeInHand(rules, character)
  if (held >= 0 && placeInHand(rules, next) !== held) wieldAlone(next, held)
  return next
}

function withArmour(character: Character, armour: Armour): Character {
  if (!character.armour) return { ...character, armour }
  return { ...character, spareArmours: [...(character.spareArmours ?? []), armour] }
}

/** Nothing that arrives is put on, or replaces the weapon in hand. An armour or a shield is a spare if they have one already. */
export function withGear(rules: Rulebook, character: Character, gear: Gear): Character {
  switch (gear.kind) {
    case 'item':
      return { ...character, equipment: withItem(character.equipment, gear.entry) }
    case 'weapon':
      return withWeapon(rules, character, gear.entry)
    case 'armour':
      return withArmour(character, parseStrictly(armourSchema(rules.edition), { ...gear.entry, worn: false }))
    case 'shield': {
      const { uid, ...shield } = gear.entry
      if (!character.shield) return { ...character, shield: { ...shield, place: 'back' } }
      return { ...character, spareShields: [...(character.spareShields ?? []), shield] }
    }
  }
}

/** Of a pile of items, `count` go; without it, all. A Mesterfegyver stays with the one who learnt it. */
export function withoutGear(character: Character, { kind, index }: GearPlace, count = Infinity): Character {
  if (index === undefined) return { ...character, [kind]: undefined }
  const { equipment, spareArmours = [], spareShields = [] } = character
  switch (kind) {
    case 'item': {
      const pile = equipment[index]
      const rest = pile && pile.count > count ? [{ ...pile, count: pile.count - count }] : []
      return { ...character, equipment: equipment.toSpliced(index, 1, ...rest) }
    }
    case 'weapon': {
      const next = { ...character, weapons: character.weapons.map((each) => ({ ...each })) }
      removeWeapon(next, index)
      return next
    }
    case 'armour':
      return { ...character, spareArmours: listOrNone(spareArmours.toSpliced(index, 1)) }
    case 'shield':
      return { ...character, spareShields: listOrNone(spareShields.toSpliced(index, 1)) }
  }
}

export const gearAt = (character: Character, { kind, index }: GearPlace): Gear | undefined =>
  gearOf(character).find((gear) => gear.kind === kind && gear.index === index)

/** At most `count` of a pile of items. */
export const partOf = (gear: Gear, count: number): Gear =>
  gear.kind === 'item' ? { kind: 'item', entry: { ...gear.entry, count: Math.min(count, gear.entry.count) } } : gear

export function handedOver(
  rules: Rulebook,
  { giver, receiver }: Record<'giver' | 'receiver', Character>,
  place: GearPlace,
  count = Infinity,
): Record<'giver' | 'receiver', Character> {
  const gear = gearAt(giver, place)
  if (!gear || giver.id === receiver.id) return { giver, receiver }
  return { giver: withoutGear(giver, place, count), receiver: withGear(rules, receiver, partOf(gear, count)) }
}

/** Puts on a spare armour, or takes up a spare shield. The one that was in use becomes a spare. */
export function withSpareInUse(character: Character, { kind, index = 0 }: GearPlace): Character {
  const { armour, shield, spareArmours = [], spareShields = [] } = character
  const [spareArmour, spareShield] = [spareArmours[index], spareShields[index]]
  if (kind === 'armour' && spareArmour) {
    const { uid, ...chosen } = spareArmour
    const spares = spareArmours.toSpliced(index, 1, ...(armour ? [{ ...armour, worn: false }] : []))
    return { ...character, armour: { ...chosen, worn: true }, spareArmours: listOrNone(spares) }
  }
  if (kind !== 'shield' || !spareShield) return character
  const { uid, ...chosen } = spareShield
  const spares = spareShields.toSpliced(index, 1, ...(shield ? [{ size: shield.size, extra: shield.extra }] : []))
  return { ...character, shield: { ...chosen, place: shield?.place ?? 'hand' }, spareShields: listOrNone(spares) }
}
