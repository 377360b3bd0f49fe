// Our weapons, armour and load as the builder's.
import { keysOf } from '../../core/keys'
import { MAX_LIST_LENGTH } from '../../core/scale'
import { ITEM_SIZES, type WeaponKind } from '../../game/catalog/vocabulary'
import type { Character, WeaponEntry } from '../../game/character/schema'
import { keptGroup, keptOn, keptText } from './kept'
import {
  FITS,
  LIMBS,
  METALS,
  NO_ARMOUR,
  STRUCTURES,
  USUAL_METAL,
  WORKMANSHIPS,
  type WrittenBuilderFile,
} from './schema'
import { weaponRow } from './spelling'

/** The builder has no counts, so each piece takes a row. */
const MOST_ROWS_OF_AN_ITEM = 20

export const wordFor = <Word extends string>(table: Record<Word, string>, id: string | undefined): Word | undefined =>
  keysOf(table).find((word) => table[word] === id)

/** Those that get a row. Bare hands have one only if they came with it, or were added here. */
export const weaponsWithRows = ({ weapons }: Character, kind: WeaponKind): WeaponEntry[] =>
  weapons.filter((weapon) => weapon.kind === kind && weaponRow(weapon) && !keptOn(weapon).unlisted)

/** What was kept of its Mesterfegyver is no part of the row. */
export function builderRangedRow(weapon: WeaponEntry): WrittenBuilderFile['távfegyverek'][number] {
  const { kiérdemelt, spec_elem, ...unknown } = keptOn(weapon)
  return { ...unknown, alap: weaponRow(weapon) ?? weapon.name }
}

export function builderMeleeRow(weapon: WeaponEntry): WrittenBuilderFile['fegyverek'][number] {
  const anyag = keptText(weapon, 'anyag')
  return {
    ...builderRangedRow(weapon),
    név: keptText(weapon, 'név'),
    anyag: Object.hasOwn(METALS, anyag) ? anyag : USUAL_METAL,
    idea: weapon.quality,
  }
}

export function armourRow(character: Character): WrittenBuilderFile['páncél'] {
  const { armour } = character
  const kept = keptGroup(character, 'páncél')
  if (!armour) return { ...NO_ARMOUR, ...kept, alap: '' }
  const metal = wordFor(METALS, armour.metal)
  return {
    ...kept,
    alap: wordFor(STRUCTURES, armour.structure) ?? '',
    név: armour.name,
    // Steel is also what no metal at all means there.
    fémalapanyag: metal === USUAL_METAL && kept.fémalapanyag !== USUAL_METAL ? '' : (metal ?? ''),
    idea: armour.quality,
    kidolgozottság: wordFor(WORKMANSHIPS, armour.workmanship) ?? NO_ARMOUR.kidolgozottság,
    sisak: armour.pieces.includes('sisak'),
    végtagvédettség: LIMBS.filter((limb) => armour.pieces.includes(limb)).length,
    méret_illeszkedés: wordFor(FITS, armour.fit) ?? NO_ARMOUR.méret_illeszkedés,
    rongálódás: armour.damage ?? 0,
  }
}

export const isListedItem = (item: Character['equipment'][number]): boolean =>
  (item.size !== 'small' || keptOn(item).MGT === 0) && item.count <= MOST_ROWS_OF_AN_ITEM

export const itemRows = ({ equipment }: Character): WrittenBuilderFile['felszerelés']['nagy_tárgyak'] =>
  equipment
    .filter(isListedItem)
    .flatMap((item) =>
      Array.from({ length: item.count }, () => ({
        ...keptOn(item),
        név: item.name,
        MGT: ITEM_SIZES.indexOf(item.size),
      })),
    )
    .slice(0, MAX_LIST_LENGTH)
