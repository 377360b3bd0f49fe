// What a character could take next: each entry with its price and unmet requirements, and the edit that takes it.
import { fullName, sameName } from '../../core/names'
import { traditionNamed } from '../catalog/catalog'
import { isCustom } from '../catalog/custom'
import type { Fortely, MeleeWeapon, RangedWeapon, Requirement, Skill, Tradition } from '../catalog/schema'
import type { WeaponKind } from '../catalog/vocabulary'
import { skillCategory, weaponDescription } from '../file/house-entries'
import { sheetFieldOf, type SheetField } from '../problems/problem'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import type { Sheet } from '../sheet'
import { primerLimit } from './budgets'
import { MESTERFEGYVER, TRADITION } from './knowledge'
import { PRIMER_GROUPS, fortelyPurchases, skillCost, type Purchase } from './kp'
import { addWeapon, masteryOffers } from './mastery'
import { fortelyNeeds, skillNeeds, unmetNeeds } from './prerequisites'
import type { Character, CustomWeapon, FortelyEntry, SkillEntry, WeaponEntry } from './schema'

export interface PurchaseOffer {
  name: string
  /** The level or fok that it brings the entry to. */
  value: number
  /** What it adds to the KP spent. */
  price: Pick<Purchase, 'cost' | 'free'>
  unmet: Requirement[]
  take(draft: Character): unknown
  /** Where it lands on the sheet. */
  field: SheetField
  skill?: Skill
  tradition?: Tradition
  fortely?: Fortely
  weapon?: MeleeWeapon | RangedWeapon
  weaponKind?: WeaponKind
}

/** Its requirements are met, and there is KP for it. */
export function isAvailable({ budgets }: Sheet, { unmet, price, skill, fortely }: PurchaseOffer): boolean {
  const isPrimer = skill?.primer ?? (fortely !== undefined && PRIMER_GROUPS.includes(fortely.group))
  return unmet.length === 0 && price.cost <= Math.max(0, (isPrimer ? primerLimit(budgets) : budgets.kp).left)
}

/** A new skill starts at 3, the book's zero point, or as near to it as the level allows. */
const startingLevel = ({ level }: Character, primer: boolean): number => (primer ? Math.min(3, level) : 3)

export function skillOffer(sheet: Sheet, entry: Omit<SkillEntry, 'level'>): PurchaseOffer {
  const { rules, character } = sheet
  const skill = skillOf(rules, entry)
  const level = startingLevel(character, skill.primer)
  return {
    name: fullName(entry),
    value: level,
    price: { cost: skillCost(rules, level) },
    unmet: unmetNeeds(sheet, skillNeeds(rules, skill, level, entry.subject)),
    take: (draft) => draft.skills.push({ ...entry, level }),
    field: sheetFieldOf('skills', character.skills.length),
    skill,
    tradition: entry.id === TRADITION ? traditionNamed(rules, entry.subject) : undefined,
  }
}

export const traditionSubjects = ({ traditions }: Rulebook): string[] =>
  traditions.all.flatMap(({ name, gods }) => (gods?.length ? gods.map((god) => `${name} (${god})`) : [name]))

export function skillOffers(sheet: Sheet): PurchaseOffer[] {
  const { rules, character } = sheet
  const has = (id: string, subject?: string): boolean =>
    character.skills.some((entry) => entry.id === id && sameName(entry.subject, subject))
  return rules.skills.all.flatMap((skill) => {
    const { id, name } = skill
    const category = isCustom(skill) ? skillCategory(skill) : undefined
    return (id === TRADITION ? traditionSubjects(rules) : [undefined])
      .filter((subject) => !has(id, subject))
      .map((subject) => skillOffer(sheet, { id, name, subject, category }))
  })
}

/** `entry` takes the place at `index`; by default it is a new one. */
export function fortelyOffer(
  sheet: Sheet,
  entry: FortelyEntry,
  index = sheet.character.fortelyok.length,
): PurchaseOffer {
  const { rules, character, purchases } = sheet
  const fortely = fortelyOf(rules, entry)
  const taken = { ...character, fortelyok: character.fortelyok.toSpliced(index, 1, entry) }
  const { cost = 0, free } = fortelyPurchases({ rules, character: taken })[index] ?? {}
  return {
    name: fullName(entry),
    value: entry.fok,
    price: { cost: cost - (purchases.fortelyok[index]?.cost ?? 0), free },
    unmet: free === 'tradition' ? [] : unmetNeeds(sheet, fortelyNeeds(fortely, entry.fok)),
    take: (draft) => (draft.fortelyok[index] = entry),
    field: sheetFieldOf('fortelyok', index),
    fortely,
  }
}

/** A new fortély, or the next fok of one that is owned. */
export function fortelyOffers(sheet: Sheet): PurchaseOffer[] {
  const { fortelyok } = sheet.character
  return sheet.rules.fortelyok.all.flatMap((fortely) => {
    const { id, name } = fortely
    if (id === MESTERFEGYVER) return masteryOffers(sheet, fortely)
    const index = fortely.repeatable ? -1 : fortelyok.findIndex((entry) => entry.id === id)
    const owned = fortelyok[index]
    if (!owned)
      return [fortelyOffer(sheet, { id, name, fok: 1, category: isCustom(fortely) ? fortely.group : undefined })]
    return owned.fok < fortely.foks.length ? [fortelyOffer(sheet, { ...owned, fok: owned.fok + 1 }, index)] : []
  })
}

export function weaponOffer(
  sheet: Sheet,
  choice: Pick<WeaponEntry, 'id' | 'name' | 'kind'> & CustomWeapon,
): PurchaseOffer {
  const { rules, character } = sheet
  const entry: WeaponEntry = { ...choice, mesterfegyver: 0, quality: 0 }
  const weapon = weaponOf(rules, entry)
  return {
    name: weapon.name,
    value: 1,
    price: { cost: 0 },
    unmet: unmetNeeds(sheet, weapon.needs),
    take: (draft) => addWeapon(draft, entry),
    field: sheetFieldOf('weapons', character.weapons.length),
    weapon,
    weaponKind: entry.kind,
  }
}

export function weaponOffers(sheet: Sheet): PurchaseOffer[] {
  return (['melee', 'ranged'] as const).flatMap((kind) =>
    sheet.rules[kind].all.map((weapon) => {
      // The character keeps a house weapon's numbers, in case the house rule goes.
      const own = isCustom(weapon) && weaponDescription(sheet.rules.edition, weapon, {})
      return weaponOffer(sheet, { id: weapon.id, name: weapon.name, kind, ...own })
    }),
  )
}
