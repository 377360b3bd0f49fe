// 069: the parts of armour and load that every edition counts alike.
import { entriesOf, requireRow, recordFromKeys } from '../../core/keys'
import { sameName } from '../../core/names'
import { METAL_NAMES, PIECES, type SfeType, type Structure } from '../catalog/armoury'
import { constant } from '../character/base-values'
import { attributeTerm, type CharacterContext } from '../character/knowledge'
import type { Budget } from '../character/kp'
import type { Armour, Character } from '../character/schema'
import type { Edition } from '../edition'
import type { Sheet } from '../sheet'
import { addUp, addUpAtLeast, type Breakdown, type Term, type Terms } from '../terms'
import type { MeleeValue } from './weapon'

export type Sfe = Partial<Record<SfeType, Breakdown>>

export interface ArmourValues {
  sfe: Sfe
  /** Per cent of the body. */
  cover: Breakdown
  /** Before Erő and fortélyok. */
  fullMgt: Breakdown
  eroNeeded?: number
  /** In average leather mellvértek: the product of the factors. */
  price?: { total: number; factors: Term[] }
}

export interface Burden {
  load: Budget
  /** What hinders in a fight. */
  combatMgt: Breakdown
  /** What hinders checks that involve movement. */
  movementMgt: Breakdown
  penalties: Record<MeleeValue | 'harckeret', Terms>
}

export const structureOf = ({ armoury }: Edition, armour: Armour): Structure =>
  requireRow(armoury.structures, armour.structure)

export const isMetal = (edition: Edition, armour: Armour): boolean => structureOf(edition, armour).stiffness !== 'soft'

export const wornArmour = ({ armour }: Character): Armour | undefined =>
  armour?.worn && armour.pieces.length > 0 ? armour : undefined

export const hasMellvert = (armour: Armour): boolean => armour.pieces.includes('mellvert')

/** Single pieces are no suit of armour. */
export function wornSuit(character: Character): Armour | undefined {
  const armour = wornArmour(character)
  return armour && hasMellvert(armour) ? armour : undefined
}

export const coverOf = (armour: Armour): Breakdown =>
  addUp(
    [...new Set(armour.pieces)].map((id) => ({ source: 'item', id, name: PIECES[id].name, amount: PIECES[id].cover })),
  )

export const structureTerm = ({ name }: Structure, amount = 0): Term => ({ source: 'structure', name, amount })

/** A metal counts only in a metal armour. */
export function metalTerm(edition: Edition, armour: Armour, value: 'sfe' | 'mgt' | 'price'): Term | false {
  const amount = edition.armoury.metals[armour.metal][value] ?? 0
  return isMetal(edition, armour) && { source: 'metal', name: METAL_NAMES[armour.metal], amount }
}

export function armourSfe(edition: Edition, armour: Armour): Sfe {
  const structure = structureOf(edition, armour)
  const { quality, damage = 0 } = armour
  return recordFromKeys(edition.armoury.sfeTypes, (type) =>
    addUpAtLeast(0, [
      structureTerm(structure, structure.sfe[type]),
      quality !== 0 && { source: 'quality', amount: quality },
      metalTerm(edition, armour, 'sfe'),
      damage > 0 && { source: 'armour-damage', amount: -damage },
    ]),
  )
}

/** An edition with one SFÉ for every weapon calls it physical. */
export const sfeAgainst = (sfe: Sfe | undefined, type: SfeType): Breakdown | undefined => sfe?.[type] ?? sfe?.physical

export function priceOf(candidates: Terms): ArmourValues['price'] {
  const factors = addUp(candidates).terms
  return { total: Number(factors.reduce((price, { amount }) => price * amount, 1).toPrecision(12)), factors }
}

const LOAD_POINTS = { small: 0, medium: 1, large: 2 }

/** What may be carried freely: 2 + Erő. */
export const loadAllowance = (character: Character): Terms => [constant(2), attributeTerm(character, 'ero')]

/** K18: a weapon with a size counts by itself, so a line of equipment that stood for it does not count again. */
export function equipmentLoad({ rules, character }: CharacterContext): Terms {
  const { weapons, equipment, spareArmours = [] } = character
  const sized = weapons.flatMap(({ name, size }) => (size ? [{ name, size, count: 1 }] : []))
  let unlisted = sized
  const items = equipment.map((item) => {
    const listed = unlisted.filter(({ name }) => sameName(name, item.name)).slice(0, item.count)
    unlisted = unlisted.filter((weapon) => !listed.includes(weapon))
    return { ...item, count: item.count - listed.length }
  })
  const spares = spareArmours.map((armour) => ({
    name: armour.name || structureOf(rules.edition, armour).name,
    size: hasMellvert(armour) ? ('large' as const) : ('medium' as const),
    count: 1,
  }))
  return [...sized, ...spares, ...items].map(({ name, size, count }) => {
    const amount = LOAD_POINTS[size] * count
    return amount > 0 && { source: 'item', name, amount }
  })
}

/** The SFÉ against weapons: one for each type of blow, or one for all. */
export const weaponSfe = ({ sfe = {} }: Sheet): Breakdown[] =>
  entriesOf(sfe).flatMap(([type, value]) => (type === 'energy' ? [] : [value]))
