// Entries that the book does not have: a character's own, or a campaign's house rules.
import { keysOf } from '../../core/keys'
import { sameName, slug } from '../../core/names'
import type { Text } from '../../core/text'
import type { CustomWeapon } from '../character/schema'
import { SCALES } from '../scales'
import type { Fortely, MeleeWeapon, RangedWeapon, Skill } from './schema'
import { FORTELY_GROUPS, MELEE_HARCMODOROK, RANGED_HARCMODOROK, SKILL_GROUPS, type FortelyGroup } from './vocabulary'

/** Derived from the name, so a house rule and an imported entry of one name are one entry. */
export const customId = (name: string): string => `custom-${slug(name)}`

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

const PRIMER_SKILL_CATEGORIES = ['primer', 'harci', 'misztikus', 'arkanum', 'slan']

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
export const CUSTOM_FORTELY_GROUPS = FORTELY_GROUPS.filter((group) => !['kiemelt', 'erzek', 'hatrany'].includes(group))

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

type RangedCategory = Pick<RangedWeapon, 'harcmodor' | 'type' | 'ce' | 'oszto' | 'range' | 'speed' | 'hands'>

/** CÉ from 071 and Osztó from 072; Hatótáv and Sebesség are those of a typical weapon of the kind. */
export const RANGED_CATEGORIES = {
  'hajito-szalfegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 0, oszto: 1, range: 10, speed: 9, hands: 1 },
  'apro-hajitofegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 4, oszto: 2, range: 15, speed: 7, hands: 1 },
  ij: { harcmodor: 'ijaszat', type: 'bow', ce: 10, oszto: 3, range: 60, speed: 6, hands: 2 },
  nyilpuska: { harcmodor: 'loveszet', type: 'crossbow', ce: 16, oszto: 4, range: 50, speed: null, hands: 2 },
} satisfies Record<string, RangedCategory>

export const rangedCategoryOf = (category: string | undefined): keyof typeof RANGED_CATEGORIES =>
  oneOf(keysOf(RANGED_CATEGORIES), category) ?? 'hajito-szalfegyver'

export function customRanged(entry: CustomWeapon & Custom): RangedWeapon {
  const categoryId = rangedCategoryOf(entry.category)
  const category = RANGED_CATEGORIES[categoryId]
  const { stats = {} } = entry
  const oszto = stats.oszto ?? category.oszto
  return {
    ...common(entry),
    ...category,
    harcmodor: oneOf(RANGED_HARCMODOROK, stats.harcmodor) ?? category.harcmodor,
    attribute: entry.attribute ?? 'onuralom',
    ke: stats.ke ?? 0,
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
export function customMelee(entry: CustomWeapon & Custom): MeleeWeapon {
  const { stats = {} } = entry
  return {
    ...common(entry),
    harcmodor: oneOf(MELEE_HARCMODOROK, stats.harcmodor ?? entry.category) ?? 'kozelharc',
    ke: stats.ke ?? 0,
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
