// Weapons and armour. A k20 point is worth three of k100.
import { requireRow } from '../core/keys'
import type { Armour, CustomWeapon, WeaponEntry } from '../game/character/schema'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { conversionChange, type ConversionChange } from './changes'
import { NEW, OLD, counterpart, renaming } from './counterparts'

export const SCALE = 3

// Adding 0 turns -0 into 0.
export const nearestThird = (value: number): number => Math.round(value / SCALE) + 0

/** A melee weapon's category is its harcmodor; any other category stays. */
function convertHarcmodor(typed?: string): string | undefined {
  const skill = OLD.skills.find(typed ?? '')
  return skill?.harcmodor && !NEW.skills.get(skill.id) ? counterpart('skills', skill)?.id : typed
}

/** What a character's weapon and a house rule's have in common. */
export function convertOwnValues<Weapon extends CustomWeapon & { name: string }>(
  weapon: Weapon,
  changes: ConversionChange[],
): Weapon {
  const { name, attribute, category, stats } = weapon
  if (attribute) changes.push(conversionChange('attribute-dropped', { name }))
  if (stats && [stats.ke, stats.te, stats.ve, stats.ce].some(Boolean))
    changes.push(conversionChange('weapon-rescaled', { name }))
  return {
    ...weapon,
    attribute: undefined,
    category: convertHarcmodor(category),
    stats: stats && {
      ...stats,
      harcmodor: convertHarcmodor(stats.harcmodor),
      ke: undefined,
      te: stats.te && nearestThird(stats.te),
      ve: stats.ve && nearestThird(stats.ve),
      ce: stats.ce && nearestThird(stats.ce),
    },
  }
}

export function convertWeapon(entry: WeaponEntry, changes: ConversionChange[]): WeaponEntry {
  const to = counterpart(entry.kind, entry) ?? entry
  const quality = Math.trunc(entry.quality / SCALE) + 0
  changes.push(...renaming(entry.kind, entry, to))
  if (quality !== entry.quality)
    changes.push(conversionChange('quality-divided', { name: entry.name, from: entry.quality, to: quality }))
  // A weapon of the book has the book's values, whatever its entry says.
  const own = NEW[entry.kind].get(to.id) ? { ...entry, category: undefined, stats: undefined } : entry
  return { ...convertOwnValues(own, changes), id: to.id, name: to.name, quality }
}

const FALLBACKS = { structures: 'bor', workmanships: 'atlagos' }

export function convertArmourKey(table: keyof typeof FALLBACKS, key: string, changes: ConversionChange[]): string {
  const from: { name: string } | undefined = K100.armoury[table][key]
  if (!from || key in K20.armoury[table]) return key
  const to = requireRow<{ name: string }>(K20.armoury[table], FALLBACKS[table])
  changes.push(conversionChange('armour-changed', { name: from.name, to: to.name }))
  return FALLBACKS[table]
}

export function convertArmour(armour: Armour, changes: ConversionChange[]): Armour {
  return {
    ...armour,
    structure: convertArmourKey('structures', armour.structure, changes),
    workmanship: convertArmourKey('workmanships', armour.workmanship, changes),
  }
}
