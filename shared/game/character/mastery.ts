// fortelyok.harci/mesterfegyver: it is learnt for a kind of weapon, and stays when no such weapon is carried.
// The fok sits on the carried weapons of its kind, and in `masteries` while there is none.
import { isCustom } from '../catalog/custom'
import type { Fortely } from '../catalog/schema'
import { WEAPON_KINDS } from '../catalog/vocabulary'
import { weaponDescription } from '../file/house-entries'
import { weaponOf, type Rulebook } from '../rulebook'
import type { Sheet } from '../sheet'
import { eachKindOnce, knownWeapons, mesterfegyverOf, sameWeapon } from './knowledge'
import { KP_PER_FOK } from './kp'
import type { PurchaseOffer } from './offers'
import { mesterfegyverNeeds, unmetNeeds } from './prerequisites'
import type { Build, WeaponEntry } from './schema'

/** What tells the kind of weapon, without what belonged to the one piece. */
function masteryOf(weapon: WeaponEntry, mesterfegyver: number): WeaponEntry {
  const { uid, builtForEro, oneHanded, hand, size, ...kind } = weapon
  return { ...kind, mesterfegyver, quality: 0 }
}

export function setMesterfegyver(draft: Build, weapon: WeaponEntry, fok: number): void {
  const carried = draft.weapons.filter((entry) => sameWeapon(entry, weapon))
  for (const entry of carried) entry.mesterfegyver = fok
  const masteries = draft.masteries ?? []
  const at = masteries.findIndex((entry) => sameWeapon(entry, weapon))
  const kept = fok > 0 && carried.length === 0 ? [masteryOf(weapon, fok)] : []
  if (at < 0 && kept.length === 0) return
  draft.masteries = masteries.toSpliced(at < 0 ? masteries.length : at, 1, ...kept)
  if (draft.masteries.length === 0) delete draft.masteries
}

export function addWeapon(draft: Build, weapon: WeaponEntry): void {
  const fok = mesterfegyverOf(draft, weapon)
  // A custom weapon comes back with the numbers that it had.
  const kept = draft.masteries?.find((entry) => sameWeapon(entry, weapon))
  draft.weapons.push({ ...kept, ...weapon })
  setMesterfegyver(draft, weapon, fok)
}

export function removeWeapon(draft: Build, index: number): void {
  const weapon = draft.weapons[index]
  if (!weapon) return
  const fok = mesterfegyverOf(draft, weapon)
  draft.weapons.splice(index, 1)
  setMesterfegyver(draft, weapon, fok)
}

export const listedWeapons = (rules: Rulebook): WeaponEntry[] =>
  WEAPON_KINDS.toSorted().flatMap((kind) =>
    rules[kind].all.map((weapon) => {
      const own = isCustom(weapon) && weaponDescription(rules.edition, weapon, {})
      return { id: weapon.id, name: weapon.name, kind, mesterfegyver: 0, quality: 0, ...own }
    }),
  )

/** The next fok for every weapon: the character's own first, then the rest, melee before ranged. */
export function masteryOffers(sheet: Sheet, fortely: Fortely): PurchaseOffer[] {
  const { rules, character } = sheet
  return eachKindOnce([...knownWeapons(character), ...listedWeapons(rules)]).flatMap((entry): PurchaseOffer[] => {
    const { name, harcmodor } = weaponOf(rules, entry)
    const fok = mesterfegyverOf(character, entry) + 1
    if (fok > fortely.foks.length) return []
    return [
      {
        name: `${fortely.name}: ${name}`,
        value: fok,
        price: { cost: KP_PER_FOK },
        unmet: unmetNeeds(sheet, mesterfegyverNeeds(harcmodor, fok)),
        take: (draft) => setMesterfegyver(draft, entry, fok),
        field: 'fortelyok',
        fortely,
        weaponKind: entry.kind,
      },
    ]
  })
}
