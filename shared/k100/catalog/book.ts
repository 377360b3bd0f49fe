import { indexByName } from '../../core/names'
import type { Fortely, Hatter, Link, MeleeWeapon, RangedWeapon, Skill, Tradition } from '../../game/catalog/schema'
import fortelyok from './data/fortelyok.json'
import hatterek from './data/hatterek.json'
import links from './data/links.json'
import meleeWeapons from './data/melee-weapons.json'
import rangedWeapons from './data/ranged-weapons.json'
import skills from './data/skills.json'
import traditions from './data/traditions.json'
import { RACES } from './races'

/** The book's catalog. The files meet their schemas in book.test.ts, so that no launch pays for the check. */
export const BOOK = {
  skills: indexByName(skills as Skill[]),
  fortelyok: indexByName(fortelyok as Fortely[]),
  traditions: indexByName(traditions as Tradition[]),
  races: RACES,
  hatterek: indexByName(hatterek as Hatter[]),
  ranged: indexByName(rangedWeapons as RangedWeapon[]),
  melee: indexByName(meleeWeapons as MeleeWeapon[]),
  links: links as Link[],
}
