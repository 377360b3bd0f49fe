// What a character knows: the look-ups that every rule starts from.
import { foldName, sameName } from '../../core/names'
import { memoize } from '../../core/memoize'
import { ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import { amountAt, traditionNamed } from '../catalog/catalog'
import type { BonusTarget, Link, Tradition } from '../catalog/schema'
import { linksOfSkill, type Rulebook } from '../rulebook'
import type { Term, Terms } from '../terms'
import type { Build, Character, WeaponEntry } from './schema'

export const TRADITION = 'tradicio'
/** Of a Tradíció, and of a mage's Arkánum. */
export const CASTING_LEVEL = 3
export const MESTERFEGYVER = 'mesterfegyver'

/** A character under its rules. A sheet is one. */
export interface CharacterContext<Known extends Build = Character> {
  rules: Rulebook
  character: Known
}

/** A skill or fortély. Without a subject it stands for the best of that id. */
export interface CatalogChoice {
  id: string
  name: string
  subject?: string
}

const fits = (entry: { id: string; subject?: string }, id: string, subject?: string): boolean =>
  entry.id === id && (subject === undefined || sameName(entry.subject, subject))

/** The same for two entries of a list that are one piece of knowledge. */
export const entryKey = ({ id, subject = '' }: { id: string; subject?: string }, repeatable: boolean): string =>
  `${id}/${repeatable ? foldName(subject) : ''}`

export function traditionsOf({
  rules,
  character,
}: CharacterContext<Build>): { tradition?: Tradition; level: number }[] {
  return character.skills
    .filter((entry) => entry.id === TRADITION && entry.level > 0)
    .map(({ subject, level }) => ({ tradition: traditionNamed(rules, subject), level }))
}

export function traditionLevel(context: CharacterContext<Build>, counts: (tradition?: Tradition) => boolean): number {
  return Math.max(0, ...traditionsOf(context).map(({ tradition, level }) => (counts(tradition) ? level : 0)))
}

export const castsSpells = (tradition?: Tradition): boolean =>
  tradition?.kind === 'magic' || tradition?.kind === 'priestly'

export const isMagic = (tradition?: Tradition): boolean => tradition?.kind === 'magic'
export const isPriestly = (tradition?: Tradition): boolean => tradition?.kind === 'priestly'

/** The skills that come with a tradition. */
export function grantedSkills(context: CharacterContext<Build>): (CatalogChoice & { level: number })[] {
  return traditionsOf(context).flatMap(({ tradition, level }) => {
    if (!tradition?.grants) return []
    const { skill: id, evenWith } = tradition.grants
    const isEven = evenWith && traditionLevel(context, (other) => other?.id === evenWith) >= CASTING_LEVEL
    const behind = isEven ? 0 : tradition.grants.behind
    if (level <= behind) return []
    return [{ id, name: context.rules.skills.get(id)?.name ?? id, level: level - behind }]
  })
}

export function skillLevel(context: CharacterContext<Build>, id: string, subject?: string): number {
  let level = 0
  for (const entry of context.character.skills) if (fits(entry, id, subject)) level = Math.max(level, entry.level)
  if (!context.rules.traditions.all.some(({ grants }) => grants?.skill === id)) return level
  return Math.max(level, ...grantedSkills(context).map((granted) => (granted.id === id ? granted.level : 0)))
}

export function fokOf(build: Build, id: string, subject?: string): number {
  let fok = 0
  for (const entry of build.fortelyok) if (fits(entry, id, subject)) fok = Math.max(fok, entry.fok)
  if (id !== MESTERFEGYVER) return fok
  const weapons = knownWeapons(build).filter((weapon) => subject === undefined || sameName(weapon.name, subject))
  return Math.max(fok, ...weapons.map((weapon) => weapon.mesterfegyver))
}

export type OwnedLink = Link & { fok: number }

/** A skill's links to the fortélyok that the character has. */
export const ownedLinks = ({ rules, character }: CharacterContext<Build>, skill: string): OwnedLink[] =>
  linksOfSkill(rules, skill).flatMap((link) => {
    const fok = fokOf(character, link.fortely)
    return fok > 0 ? [{ ...link, fok }] : []
  })

export const sameWeapon = (first: WeaponEntry, second: WeaponEntry): boolean =>
  first.id === second.id && first.kind === second.kind

export const weaponKey = ({ kind, id }: WeaponEntry): string => `${kind}/${id}`

export const eachKindOnce = (weapons: WeaponEntry[]): WeaponEntry[] =>
  weapons.filter((weapon, index) => weapons.findIndex((other) => sameWeapon(weapon, other)) === index)

/** Those carried, then those that are only mastered. */
export const knownWeapons = ({ weapons, masteries = [] }: Build): WeaponEntry[] => [...weapons, ...masteries]

/** Mesterfegyver belongs to the kind of weapon, so two daggers share it. */
export function mesterfegyverOf(build: Build, weapon: WeaponEntry): number {
  return Math.max(0, ...knownWeapons(build).map((other) => (sameWeapon(weapon, other) ? other.mesterfegyver : 0)))
}

/** Each kind of weapon that has Mesterfegyver, once. */
export function masteredWeapons(build: Build): WeaponEntry[] {
  return eachKindOnce(knownWeapons(build))
    .map((weapon) => ({ ...weapon, mesterfegyver: mesterfegyverOf(build, weapon) }))
    .filter((weapon) => weapon.mesterfegyver > 0)
}

export function attributeTerm(build: Build, id: AttributeId, factor = 1): Term {
  const value = build.attributes[id]
  const name = ATTRIBUTE_NAMES[id]
  const amount = factor * value
  if (Math.abs(factor) === 1) return { source: 'attribute', id, name, amount }
  if (Math.abs(factor) === 2) return { source: 'attribute-twice', id, name, value, amount }
  return { source: 'attribute-times', id, name: `${factor} × ${name}`, value, amount }
}

export const levelTerm = ({ level }: Build): Term => ({ source: 'level', value: level, amount: level })

export function skillTerm(context: CharacterContext<Build>, id: string, amountOf = (level: number) => level): Term {
  const value = skillLevel(context, id)
  return { source: 'skill', id, name: context.rules.skills.get(id)?.name, value, amount: amountOf(value) }
}

export const fortelyTermAt = (rules: Rulebook, id: string, fok: number, amount: number): Term => ({
  source: 'fortely',
  id,
  name: rules.fortelyok.get(id)?.name,
  value: fok,
  amount,
})

/** Nothing when the character lacks the fortély. */
export function fortelyTerm(
  context: CharacterContext<Build>,
  id: string,
  amountOf: (fok: number) => number,
): Term | undefined {
  const fok = fokOf(context.character, id)
  return fok > 0 ? fortelyTermAt(context.rules, id, fok, amountOf(fok)) : undefined
}

/** Each fortély that the catalog gives a plain bonus, with that bonus. */
export const plainBonuses = memoize((rules: Rulebook) =>
  rules.fortelyok.all.flatMap((fortely) => (fortely.bonuses ?? []).map((bonus) => ({ ...bonus, fortely }))),
)

export const bonusTerms = (context: CharacterContext<Build>, target: BonusTarget): Terms =>
  plainBonuses(context.rules).map(
    ({ to, fortely, amounts }) => to === target && fortelyTerm(context, fortely.id, (fok) => amountAt(amounts, fok)),
  )

/** 034: from this level on, a skill takes a reason in the story. */
export const FIRST_SECRET_LEVEL = 14
