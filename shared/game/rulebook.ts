import { keysOf } from '../core/keys'
import { indexByName, type NameIndex } from '../core/names'
import { BOOK } from '../k100/catalog/book'
import { BOOK_OPTIONS, type Options } from '../k100/options'
import { customFortely, customMelee, customRanged, customSkill } from './catalog/custom'
import type { Fortely, Link, MeleeWeapon, RangedWeapon, Skill } from './catalog/schema'
import type { FortelyEntry, SkillEntry, WeaponEntry } from './character/schema'
import type { HouseLink, HouseRules } from './house-rules'

/** The book with one campaign's house rules laid over it. Every rule takes what it needs from here. */
export interface Rulebook {
  skills: NameIndex<Skill>
  fortelyok: NameIndex<Fortely>
  ranged: NameIndex<RangedWeapon>
  melee: NameIndex<MeleeWeapon>
  links: Link[]
  options: Options
}

export const noHouseRules = (): HouseRules => ({
  options: { ...BOOK_OPTIONS },
  skills: [],
  fortelyok: [],
  weapons: [],
  links: [],
})

export function hasHouseRules({ options, skills, fortelyok, weapons, links }: HouseRules): boolean {
  const hasEntries = [skills, fortelyok, weapons, links].some((entries) => entries.length > 0)
  return hasEntries || keysOf(BOOK_OPTIONS).some((option) => options[option] !== BOOK_OPTIONS[option])
}

type Pair = Pick<Link, 'skill' | 'fortely'>
export const samePair = (first: Pair, second: Pair): boolean =>
  first.skill === second.skill && first.fortely === second.fortely

/** 038_01: a bonus is usually +2 a fok. */
export const USUAL_BONUS = 2

function linksOf({ skill, fortely, kind, bonusPerFok = USUAL_BONUS }: HouseLink): Link[] {
  if (kind === 'none') return []
  return [{ skill, fortely, kind, bonus: kind === 'bonus' ? [bonusPerFok] : undefined }]
}

/** `bookLinks` are the stored ones in the app, and the catalog's own on the command line. */
export function createRulebook(house: HouseRules = noHouseRules(), bookLinks: Link[] = BOOK.links): Rulebook {
  const skills = indexByName([...BOOK.skills.all, ...house.skills.map(customSkill)])
  const fortelyok = indexByName([...BOOK.fortelyok.all, ...house.fortelyok.map(customFortely)])
  const kept = bookLinks.filter((link) => !house.links.some((override) => samePair(link, override)))
  return {
    skills,
    fortelyok,
    ranged: indexByName([...BOOK.ranged.all, ...house.weapons.filter((w) => w.kind === 'ranged').map(customRanged)]),
    melee: indexByName([...BOOK.melee.all, ...house.weapons.filter((w) => w.kind === 'melee').map(customMelee)]),
    links: [...kept, ...house.links.flatMap(linksOf)].filter(
      (link) => skills.get(link.skill) && fortelyok.get(link.fortely),
    ),
    options: house.options,
  }
}

export const linksOfSkill = (rules: Rulebook, skill: string): Link[] =>
  rules.links.filter((link) => link.skill === skill)

export const linksOfFortely = (rules: Rulebook, fortely: string): Link[] =>
  rules.links.filter((link) => link.fortely === fortely)

// An entry that the rulebook does not know describes itself.
export const skillOf = (rules: Rulebook, entry: Pick<SkillEntry, 'id' | 'name' | 'category'>): Skill =>
  rules.skills.get(entry.id) ?? customSkill(entry)
export const fortelyOf = (rules: Rulebook, entry: Pick<FortelyEntry, 'id' | 'name' | 'category'>): Fortely =>
  rules.fortelyok.get(entry.id) ?? customFortely(entry)
export const rangedOf = (rules: Rulebook, entry: WeaponEntry): RangedWeapon =>
  rules.ranged.get(entry.id) ?? customRanged(entry)
export const meleeOf = (rules: Rulebook, entry: WeaponEntry): MeleeWeapon =>
  rules.melee.get(entry.id) ?? customMelee(entry)
export const weaponOf = (rules: Rulebook, entry: WeaponEntry): RangedWeapon | MeleeWeapon =>
  entry.kind === 'ranged' ? rangedOf(rules, entry) : meleeOf(rules, entry)
