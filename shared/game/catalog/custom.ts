// Entries that the book does not have: a character's own, or a campaign's house rules.
import { sameName, slug } from '../../core/names'
import type { Text } from '../../core/text'
import type { CustomWeapon } from '../character/schema'
import type { Edition } from '../edition'
import { SCALES } from '../scales'
import { RANGED_CATEGORIES, type RangedCategory } from './armoury'
import type { Fortely, MeleeWeapon, RangedWeapon, Skill } from './schema'
import { FORTELY_GROUPS, SKILL_GROUPS, type FortelyGroup, type WeaponKind } from './vocabulary'

/** Derived from the name, so a house rule and an imported entry of one name are one entry. */
export const customId = (name: string): string => `custom-${slug(name)}`

/** For a new entry whose id another has: Kór beside Kör, or a name that a renamed entry once had. */
export function freshCustomId(name: string, isTaken: (id: string) => boolean): string {
  let id = customId(name)
  for (let number = 2; isTaken(id); number += 1) id = `${customId(name)}-${number}`
  return id
}

export const isCustomId = (id: string): boolean => id.startsWith(customId(''))

interface Custom {
  id: string
  name: string
  category?: string
  description?: string
  repeatable?: boolean
}

const oneOf = <Id extends string>(ids: readonly Id[], text: string | undefined): Id | undefined =>
  ids.find((id) => sameName(id, text))

function common({
  id,
  name,
  description = '',
}: Custom): Pick<Skill, 'id' | 'name' | 'aliases' | 'page' | 'description'> {
  const text: Text = { hu: description, en: description }
  return { id, name, aliases: [], page: '', description: text }
}

export const isCustom = (entry: { page: string }): boolean => entry.page === ''

const PRIMER_SKILL_CATEGORIES = ['primer', 'harci', 'misztikus', 'arkanum', 'szfera', 'miszterium', 'slan']

export function customSkill(entry: Custom & { physical?: boolean }): Skill {
  return {
    ...common(entry),
    group: entry.physical ? 'fizikai' : (oneOf(SKILL_GROUPS, entry.category) ?? 'vilagi'),
    primer: oneOf(PRIMER_SKILL_CATEGORIES, entry.category) !== undefined,
    rollable: true,
    repeatable: entry.repeatable ?? false,
    attributes: [],
    requirements: [],
  }
}

/** The groups that a custom fortély may be priced as; the others have rules of their own. */
const CUSTOM_FORTELY_GROUPS = FORTELY_GROUPS.filter((group) => !['kiemelt', 'erzek', 'hatrany'].includes(group))

export const customFortelyGroups = ({ catalog }: Edition): FortelyGroup[] =>
  CUSTOM_FORTELY_GROUPS.filter((group) => catalog.fortelyok.all.some((fortely) => fortely.group === group))

function fortelyGroupOf(category: string | undefined): FortelyGroup {
  return oneOf(CUSTOM_FORTELY_GROUPS, category) ?? (sameName(category, 'primer') ? 'misztikus' : 'altalanos')
}

export function customFortely(entry: Custom & { maxFok?: number }): Fortely {
  return {
    ...common(entry),
    group: fortelyGroupOf(entry.category),
    repeatable: entry.repeatable ?? false,
    foks: Array.from({ length: entry.maxFok ?? SCALES.fok.max }, () => ({ needs: [] })),
  }
}

export const rangedCategoryOf = (category: string | undefined): RangedCategory =>
  oneOf(RANGED_CATEGORIES, category) ?? 'hajito-szalfegyver'

function harcmodorNamed({ catalog }: Edition, kind: WeaponKind, name = ''): string | undefined {
  const skill = catalog.skills.find(name)
  return skill?.harcmodor === kind ? skill.id : undefined
}

const ownKe = ({ tables }: Edition, ke = 0): number | undefined => (tables.weaponsHaveKe ? ke : undefined)

export function customRanged(edition: Edition, entry: CustomWeapon & Custom): RangedWeapon {
  const categoryId = rangedCategoryOf(entry.category)
  const category = edition.armoury.rangedCategories[categoryId]
  const { stats = {} } = entry
  const oszto = stats.oszto ?? category.oszto
  return {
    ...common(entry),
    ...category,
    harcmodor: harcmodorNamed(edition, 'ranged', stats.harcmodor) ?? category.harcmodor,
    attribute: entry.attribute ?? 'onuralom',
    ke: ownKe(edition, stats.ke),
    ce: stats.ce ?? category.ce,
    oszto,
    range: stats.range ?? category.range,
    // 074: what was not made for throwing flies Erő x Osztó metres further.
    rangePerEro: categoryId === 'hajito-szalfegyver' ? oszto : 0,
    speed: (stats.speed ?? category.speed) || null,
    sp: stats.sp ?? 0,
    damage: [stats.damage ?? 'S'],
    atutes: stats.atutes ?? 0,
    maxEroBonus: category.type === 'bow' ? SCALES.builtForEro.max : undefined,
    needs: [],
  }
}

/** A melee weapon's category is its harcmodor. */
export function customMelee(edition: Edition, entry: CustomWeapon & Custom): MeleeWeapon {
  const { stats = {} } = entry
  return {
    ...common(entry),
    harcmodor: harcmodorNamed(edition, 'melee', stats.harcmodor ?? entry.category) ?? 'kozelharc',
    ke: ownKe(edition, stats.ke),
    te: stats.te ?? 0,
    ve: stats.ve ?? 0,
    speed: (stats.speed ?? 7) || null,
    sp: stats.sp ?? 0,
    damage: [stats.damage ?? 'V'],
    atutes: stats.atutes ?? 0,
    blade: stats.blade ?? 0,
    hands: stats.twoHanded ? 2 : 1,
    traits: [],
    needs: [],
  }
}
