import type { Section } from '../compare'
import { ARMOUR, SHIELDS } from './armour'
import { MANOVERS, SITUATIONS, STATUSES, TACTICS } from './fights'
import { FORTELYOK } from './fortelyok'
import { HATTEREK, LANGUAGES, RACES, TRADITIONS } from './origins'
import { PAGES, SZITUACIOK } from './pages'
import { LINKS, SKILLS } from './skills'
import { TABLES } from './tables'
import { MELEE_WEAPONS, RANGED_WEAPONS } from './weapons'

export const SECTIONS: Section[] = [
  SKILLS,
  FORTELYOK,
  LINKS,
  RACES,
  HATTEREK,
  TRADITIONS,
  LANGUAGES,
  MELEE_WEAPONS,
  RANGED_WEAPONS,
  SHIELDS,
  ARMOUR,
  STATUSES,
  TACTICS,
  SITUATIONS,
  MANOVERS,
  TABLES,
  SZITUACIOK,
  PAGES,
]

export const NOT_COMPARED =
  "the rules' prose and the weapons' notes; requirements, but for the skills and fortélyok that a fortély needs; " +
  'what a fortély does in a fight; what is inside a szituáció, a spell or a metódus; ' +
  "which situations exclude each other; the modifiers of checks and shots; poisons; and the book's other tables."
