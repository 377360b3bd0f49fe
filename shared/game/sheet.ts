// The one place where a character's choices become numbers; screen, PDF and command line all show this.
import { baseValues } from './character/base-values'
import { attributePoints, cmBudget, freePicksOf, hmBudget, type FreePicks } from './character/budgets'
import { kpBudgets, purchasesOf, type Budget, type Purchases } from './character/kp'
import type { Magic } from './character/magic'
import type { Character } from './character/schema'
import { creatureValues } from './creatures/values'
import { withEffectTerms } from './effects/on-sheet'
import { lifeOf, type Life } from './health/life'
import { withWards } from './magic/wards'
import type { ArmourValues, Sfe } from './melee/armour'
import { manoverValuesOf, type ManoverValues } from './melee/manover'
import { twoWeaponsOf, type TwoWeapons } from './melee/two-weapons'
import { meleeValues, type WeaponBaseValues, type MeleeValues } from './melee/weapon'
import type { Problem } from './problems/problem'
import { problemsOf } from './problems/problems'
import { rangedValues, type RangedValues } from './ranged/weapon'
import type { Rulebook } from './rulebook'

export type WeaponValues = MeleeValues | RangedValues

export interface DerivedValues extends WeaponBaseValues {
  purchases: Purchases
  budgets: FreePicks & Record<'kp' | 'primerKp' | 'attributePoints' | 'hm' | 'cm', Budget>
  life: Life
  /** In the order of the character's own list. */
  weapons: WeaponValues[]
  twoWeapons?: TwoWeapons
  armour?: ArmourValues
  /** What a blow meets now: the armour if it is worn, and the character's own hide. */
  sfe?: Sfe
  manover: ManoverValues
  magic: Magic
}

export interface Sheet extends DerivedValues {
  problems: Problem[]
}

export const meleeWeapons = (weapons: WeaponValues[]): MeleeValues[] =>
  weapons.filter((values) => values.kind === 'melee')
export const rangedWeapons = (weapons: WeaponValues[]): RangedValues[] =>
  weapons.filter((values) => values.kind === 'ranged')

export function deriveSheet(rules: Rulebook, character: Character): Sheet {
  const { arms, magic } = rules.edition
  const holder = { rules, character }
  const fighter: WeaponBaseValues = {
    ...holder,
    base: withEffectTerms(holder, baseValues(holder)),
    burden: arms.burden(holder),
  }
  const purchases = purchasesOf(rules, character)
  const weapons = character.weapons.map((entry) =>
    (entry.kind === 'melee' ? meleeValues : rangedValues)(fighter, entry),
  )
  const values: DerivedValues = {
    ...fighter,
    purchases,
    budgets: {
      ...kpBudgets(holder, purchases),
      ...freePicksOf(holder),
      attributePoints: attributePoints(holder),
      hm: hmBudget(holder),
      cm: cmBudget(holder),
    },
    life: lifeOf(holder),
    weapons,
    twoWeapons: twoWeaponsOf(fighter, meleeWeapons(weapons)),
    armour: character.armour && arms.armour(holder, character.armour),
    sfe: arms.sfe(holder),
    manover: manoverValuesOf(holder),
    magic: magic(holder),
  }
  if (character.creature) return { ...withWards(creatureValues(values, character.creature)), problems: [] }
  return { ...withWards(values), problems: problemsOf(values) }
}
