import { recordFromKeys } from '../../core/keys'
import { indexByName, type NameIndex } from '../../core/names'
import type { Fortely, Hatter, Link, MeleeWeapon, Race, RangedWeapon, Skill, Spell, Subject, Tradition } from './schema'
import { WEAPON_KINDS, type WeaponKind } from './vocabulary'

export interface Catalog {
  skills: NameIndex<Skill>
  fortelyok: NameIndex<Fortely>
  traditions: NameIndex<Tradition>
  races: NameIndex<Race>
  hatterek: NameIndex<Hatter>
  ranged: NameIndex<RangedWeapon>
  melee: NameIndex<MeleeWeapon>
  spells: NameIndex<Spell>
  links: Link[]
  /** What the book lists for a repeatable skill or fortély, by its id. Any other subject may be typed. */
  subjects: Record<string, Subject[]>
  harcmodorok: Record<WeaponKind, string[]>
}

type Files = Record<Exclude<keyof Catalog, 'subjects' | 'harcmodorok'>, unknown[]> & { subjects?: Catalog['subjects'] }

/** The files meet their schemas in catalog.test.ts, so that no launch pays for the check. */
export function catalogOf(files: Files): Catalog {
  const skills = files.skills as Skill[]
  return {
    skills: indexByName(skills),
    fortelyok: indexByName(files.fortelyok as Fortely[]),
    traditions: indexByName(files.traditions as Tradition[]),
    races: indexByName(files.races as Race[]),
    hatterek: indexByName(files.hatterek as Hatter[]),
    ranged: indexByName(files.ranged as RangedWeapon[]),
    melee: indexByName(files.melee as MeleeWeapon[]),
    spells: indexByName(files.spells as Spell[]),
    links: files.links as Link[],
    subjects: files.subjects ?? {},
    harcmodorok: recordFromKeys(WEAPON_KINDS, (kind) =>
      skills.flatMap(({ id, harcmodor }) => (harcmodor === kind ? [id] : [])),
    ),
  }
}

/** A character's race is a catalog id, or the name of a race that the book does not have. */
export const raceName = ({ races }: Catalog, race: string): string => races.get(race)?.name ?? race

/** A tradition that has gods is written with one: "Szakrális (Domvik)". */
export function traditionNamed({ traditions }: Catalog, subject = ''): Tradition | undefined {
  const withGod = traditions.find(subject.replace(/\(.*/, ''))
  return traditions.find(subject) ?? (withGod?.gods && withGod)
}

/** A total by fok; beyond the list each fok adds what the last one did. */
export function amountAt(amounts: number[], fok: number): number {
  const [before = 0, last = 0] = [amounts.at(-2), amounts.at(-1)]
  return amounts[fok - 1] ?? last + (fok - amounts.length) * (last - before)
}
