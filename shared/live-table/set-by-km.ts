// What the KM has set on a character's own entries. A player cannot drop these, as one taken anew would come without it.
import { isDeepEqual } from '../core/patches'
import { CUSTOM_CATEGORY } from '../game/character/named-offers'
import type { FortelyEntry, SkillEntry, WeaponEntry } from '../game/character/schema'
import { fortelyOf, skillOf, type Rulebook } from '../game/rulebook'

const priceOf = {
  skills: (rules: Rulebook, entry: Omit<SkillEntry, 'level'>) => {
    const { group, primer } = skillOf(rules, entry)
    return { group, primer }
  },
  fortelyok: (rules: Rulebook, entry: Omit<FortelyEntry, 'fok'>) => fortelyOf(rules, entry).group,
}

/** A custom entry at another price than a new one has. */
export const isPricedByKm = (rules: Rulebook, list: keyof typeof priceOf, entry: SkillEntry | FortelyEntry): boolean =>
  !isDeepEqual(priceOf[list](rules, entry), priceOf[list](rules, { ...entry, category: CUSTOM_CATEGORY[list] }))

export const hasStats = ({ stats = {} }: WeaponEntry): boolean => Object.keys(stats).length > 0

export const isNumberedByKm = (rules: Rulebook, weapon: WeaponEntry): boolean =>
  !rules[weapon.kind].get(weapon.id) && hasStats(weapon)
