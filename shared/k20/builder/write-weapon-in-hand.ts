// The builder's two indexes for what the sheet shows in hand.
import type { Character, WeaponEntry } from '../../game/character/schema'
import { BARE_HANDS } from '../../game/melee/weapon'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import { combatValuesOf } from '../../game/table/combat-values'
import { K20 } from '../edition'
import { FIST_INDEX, SHIELD_INDEX, type BuilderSession } from './schema'
import { weaponRow } from './spelling'
import { weaponsWithRows } from './write-gear'

type Indexes = Pick<BuilderSession, 'aktív_fegyver_index' | 'aktív_távfegyver_index'>

const NO_RANGED = -1

/** Of the weapons that the builder knows. Where `kept` says the same in another way, it stays. */
export function indexesInHand(character: Character, kept: BuilderSession): Indexes {
  const weapons = character.weapons.filter(weaponRow)
  const sheet = deriveSheet(createRulebook(K20), { ...character, weapons })
  const { held, aimed, drawn } = combatValuesOf(sheet)
  const [main] = held
  const [melee, ranged] = [weaponsWithRows(character, 'melee'), weaponsWithRows(character, 'ranged')]
  const rowOf = (rows: WeaponEntry[], values: unknown): number =>
    rows.findIndex((row) => sheet.weapons[weapons.indexOf(row)] === values)
  const isBareHanded = main?.entry.id === BARE_HANDS && main.entry.hand !== undefined

  function meleeIndex(): number {
    const { aktív_fegyver_index: before } = kept
    const row = drawn ? -1 : rowOf(melee, main)
    if (main?.weapon.traits.includes('shield') && character.shield && (row < 0 || before === SHIELD_INDEX))
      return SHIELD_INDEX
    if (isBareHanded && before === FIST_INDEX) return FIST_INDEX
    if (row >= 0) return row
    return melee.length === 0 && !isBareHanded && before >= 0 ? before : FIST_INDEX
  }

  function rangedIndex(): number {
    const { aktív_távfegyver_index: before } = kept
    // Past the rows it stands for something that is thrown for want of a weapon.
    const hadNone = before !== undefined && ranged[before] === undefined
    if (hadNone && !drawn && !aimed?.entry.hand) return before
    // Beside empty hands it would be the weapon in hand.
    const isPutAway = isBareHanded && meleeIndex() === FIST_INDEX && character.shield?.place !== 'hand'
    return isPutAway ? NO_RANGED : rowOf(ranged, aimed)
  }

  return { aktív_fegyver_index: meleeIndex(), aktív_távfegyver_index: rangedIndex() }
}
