import { referenceTo } from '@shared/game/character/weapon-reference'
import type { WeaponValues } from '@shared/game/sheet'

/** Two of one name are numbered in the sheet's order. */
export const weaponOptions = (weapons: WeaponValues[]): { value: string; label: string }[] =>
  weapons.map((values) => {
    const { entry, label } = values
    const alike = weapons.filter((other) => other.label === label)
    return { value: referenceTo(entry), label: alike.length > 1 ? `${label} (${alike.indexOf(values) + 1}.)` : label }
  })
