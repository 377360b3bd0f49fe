import { groupedBy } from '../core/keys'
import { indexByName } from '../core/names'
import { memoize } from '../core/memoize'
import type { Catalog } from './catalog/catalog'
import { customFortely, customMelee, customRanged, customSkill } from './catalog/custom'
import type { Fortely, Link, MeleeWeapon, RangedWeapon, Skill } from './catalog/schema'
import type { WeaponKind } from './catalog/vocabulary'
import type { FortelyEntry, SkillEntry, WeaponEntry } from './character/schema'
import type { Edition } from './edition'
import type { HouseLink, HouseRules } from './house-rules'
import { bookOptions, type Options } from './options'

/** An edition's book with one campaign's house rules laid over it. Every rule takes what it needs from here. */
export interface Rulebook extends Catalog {
  edition: Edition
  options: Options
}

export const noHouseRules = (edition: Edition): HouseRules => ({
  options: bookOptions(edition),
  skills: [],
  fortelyok: [],
  weapons: [],
  links: [],
})

export function hasHouseRules(edition: Edition, { options, skills, fortelyok, weapons, links }: HouseRules): boolean {
  const hasEntries = [skills, fortelyok, weapons, links].some((entries) => entries.length > 0)
  return hasEntries || Object.entries(bookOptions(edition)).some(([option, value]) => options[option] !== value)
}

type Pair = Pick<Link, 'skill' | 'fortely'>
export const samePair = (first: Pair, second: Pair): boolean =>
  first.skill === second.skill && first.fortely === second.fortely

/** A bonus link is usually +2 a fok. */
export const USUAL_BONUS = 2

function linksOf({ skill, fortely, kind, bonusPerFok = USUAL_BONUS }: HouseLink): Link[] {
  if (kind === 'none') return []
  return [{ skill, fortely, kind, bonus: kind === 'bonus' ? [bonusPerFok] : undefined }]
}

/** `bookLinks` are the stored ones in the app, and the catalog's own on the command line. */
export function createRulebook(
  edition: Edition,
  house: HouseRules = noHouseRules(edition),
  bookLinks: Link[] = edition.catalog.links,
): Rulebook {
  const { catalog } = edition
  const skills = indexByName([...catalog.skills.all, ...house.skills.map(customSkill)])
  const fortelyok = indexByName([...catalog.fortelyok.all, ...house.fortelyok.map(customFortely)])
  const weapons = (kind: WeaponKind): HouseRules['weapons'] => house.weapons.filter((weapon) => weapon.kind === kind)
  const kept = bookLinks.filter((link) => !house.links.some((override) => samePair(link, override)))
  return {
    ...catalog,
    edition,
    skills,
    fortelyok,
    ranged: indexByName([...catalog.ranged.all, ...weapons('ranged').map((own) => customRanged(edition, own))]),
    melee: indexByName([...catalog.melee.all, ...weapons('melee').map((own) => customMelee(edition, own))]),
    links: [...kept, ...house.links.flatMap(linksOf)].filter(
      (link) => skills.get(link.skill) && fortelyok.get(link.fortely),
    ),
    options: house.options,
  }
}

const linksBySkill = memoize((rules: Rulebook) => groupedBy(rules.links, ({ skill }) => skill))

export const linksOfSkill = (rules: Rulebook, skill: string): readonly Link[] => linksBySkill(rules).get(skill) ?? []

export const linksOfFortely = (rules: Rulebook, fortely: string): Link[] =>
  rules.links.filter((link) => link.fortely === fortely)

// An entry that the rulebook does not know describes itself.
export const skillOf = (rules: Rulebook, entry: Pick<SkillEntry, 'id' | 'name' | 'category'>): Skill =>
  rules.skills.get(entry.id) ?? customSkill(entry)
export const fortelyOf = (rules: Rulebook, entry: Pick<FortelyEntry, 'id' | 'name' | 'category'>): Fortely =>
  rules.fortelyok.get(entry.id) ?? customFortely(entry)
export const rangedOf = (rules: Rulebook, entry: WeaponEntry): RangedWeapon =>
  rules.ranged.get(entry.id) ?? customRanged(rules.edition, entry)
export const meleeOf = (rules: Rulebook, entry: WeaponEntry): MeleeWeapon =>
  rules.melee.get(entry.id) ?? customMelee(rules.edition, entry)
export const weaponOf = (rules: Rulebook, entry: WeaponEntry): RangedWeapon | MeleeWeapon =>
  entry.kind === 'ranged' ? rangedOf(rules, entry) : meleeOf(rules, entry)
