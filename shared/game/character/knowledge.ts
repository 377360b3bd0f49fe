// What a character knows: the look-ups that every rule starts from.
import { foldName, sameName } from '../../core/names'
import { BOOK } from '../../k100/catalog/book'
import { ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import type { Tradition } from '../catalog/schema'
import type { Term } from '../terms'
import type { Build, WeaponEntry } from './schema'

export const TRADITION = 'tradicio'
export const MESTERFEGYVER = 'mesterfegyver'

/** A skill or fortély. Without a subject it stands for the best of that id. */
export interface Choice {
  id: string
  name: string
  subject?: string
}

const fits = (entry: { id: string; subject?: string }, id: string, subject?: string): boolean =>
  entry.id === id && (subject === undefined || sameName(entry.subject, subject))

/** The same for two entries of a list that are one piece of knowledge. */
export const entryKey = ({ id, subject = '' }: { id: string; subject?: string }, repeatable: boolean): string =>
  `${id}/${repeatable ? foldName(subject) : ''}`

export function traditionsOf(build: Build): { tradition?: Tradition; level: number }[] {
  return build.skills
    .filter((entry) => entry.id === TRADITION && entry.level > 0)
    .map(({ subject = '', level }) => ({ tradition: BOOK.traditions.find(subject), level }))
}

export function traditionLevel(build: Build, counts: (tradition?: Tradition) => boolean): number {
  return Math.max(0, ...traditionsOf(build).map(({ tradition, level }) => (counts(tradition) ? level : 0)))
}

export const castsSpells = (tradition?: Tradition): boolean =>
  tradition?.kind === 'magic' || tradition?.kind === 'priestly'

/** 053_01, 053_02: arkánumok that come with a tradition, this many levels behind it. */
export const GRANTED_ARKANUMOK = [
  { skill: 'asztralmagia', tradition: 'amund', behind: 0 },
  { skill: 'mentalmagia', tradition: 'dzsenn', behind: 8 },
]

export function skillLevel(build: Build, id: string, subject?: string): number {
  const grant = GRANTED_ARKANUMOK.find(({ skill }) => skill === id)
  let level = grant ? Math.max(0, traditionLevel(build, (known) => known?.id === grant.tradition) - grant.behind) : 0
  for (const entry of build.skills) if (fits(entry, id, subject)) level = Math.max(level, entry.level)
  return level
}

export function fokOf(build: Build, id: string, subject?: string): number {
  let fok = 0
  for (const entry of build.fortelyok) if (fits(entry, id, subject)) fok = Math.max(fok, entry.fok)
  if (id !== MESTERFEGYVER) return fok
  const weapons = build.weapons.filter((weapon) => subject === undefined || sameName(weapon.name, subject))
  return Math.max(fok, ...weapons.map((weapon) => weapon.mesterfegyver))
}

export const sameWeapon = (first: WeaponEntry, second: WeaponEntry): boolean =>
  first.id === second.id && first.kind === second.kind

/** Mesterfegyver belongs to the kind of weapon, so two daggers share it. */
export function mesterfegyverOf(build: Build, weapon: WeaponEntry): number {
  return Math.max(0, ...build.weapons.map((other) => (sameWeapon(weapon, other) ? other.mesterfegyver : 0)))
}

/** Each kind of weapon that has Mesterfegyver, once. */
export function masteredWeapons(build: Build): WeaponEntry[] {
  return build.weapons
    .filter((weapon, index) => build.weapons.findIndex((other) => sameWeapon(weapon, other)) === index)
    .map((weapon) => ({ ...weapon, mesterfegyver: mesterfegyverOf(build, weapon) }))
    .filter((weapon) => weapon.mesterfegyver > 0)
}

export function attributeTerm(build: Build, id: AttributeId, factor = 1): Term {
  const value = build.attributes[id]
  const name = ATTRIBUTE_NAMES[id]
  return Math.abs(factor) === 2
    ? { source: 'attribute-twice', id, name, value, amount: factor * value }
    : { source: 'attribute', id, name, amount: factor * value }
}

export function skillTerm(build: Build, id: string, amountOf = (level: number) => level): Term {
  const value = skillLevel(build, id)
  return { source: 'skill', id, name: BOOK.skills.get(id)?.name, value, amount: amountOf(value) }
}

export const fortelyTermAt = (id: string, fok: number, amount: number): Term => ({
  source: 'fortely',
  id,
  name: BOOK.fortelyok.get(id)?.name,
  value: fok,
  amount,
})

/** Nothing when the character lacks the fortély. */
export function fortelyTerm(build: Build, id: string, amountOf: (fok: number) => number): Term | undefined {
  const fok = fokOf(build, id)
  return fok > 0 ? fortelyTermAt(id, fok, amountOf(fok)) : undefined
}
