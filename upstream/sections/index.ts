import type { Section } from '../compare'
import { ARMOUR_SECTION, SHIELDS_SECTION } from './armour'
import { MANOVERS_SECTION, SITUATIONS_SECTION, STATUSES_SECTION, TACTICS_SECTION } from './fights'
import { FORTELYOK_SECTION } from './fortelyok'
import { HATTEREK_SECTION, LANGUAGES_SECTION, RACES_SECTION, TRADITIONS_SECTION } from './origins'
import { PAGES_SECTION, SZITUACIOK_SECTION } from './pages'
import { LINKS_SECTION, SKILLS_SECTION } from './skills'
import { TABLES_SECTION } from './tables'
import { MELEE_WEAPONS_SECTION, RANGED_WEAPONS_SECTION } from './weapons'

export const SECTIONS: Section[] = [
  SKILLS_SECTION,
  FORTELYOK_SECTION,
  LINKS_SECTION,
  RACES_SECTION,
  HATTEREK_SECTION,
  TRADITIONS_SECTION,
  LANGUAGES_SECTION,
  MELEE_WEAPONS_SECTION,
  RANGED_WEAPONS_SECTION,
  SHIELDS_SECTION,
  ARMOUR_SECTION,
  STATUSES_SECTION,
  TACTICS_SECTION,
  SITUATIONS_SECTION,
  MANOVERS_SECTION,
  TABLES_SECTION,
  SZITUACIOK_SECTION,
  PAGES_SECTION,
]

export const NOT_COMPARED =
  "the rules' prose and the weapons' notes; requirements, but for the skills and fortélyok that a fortély needs; " +
  'what a fortély does in a fight; what is inside a szituáció, a spell or a metódus; ' +
  "which situations exclude each other; the modifiers of checks and shots; poisons; and the book's other tables."
