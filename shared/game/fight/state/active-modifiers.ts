// A fighter's tactics, situations, statuses and fortélyok, as the effects that they have together.
import { total } from '../../../core/breakdown'
import { fokOf, fortelyTermAt } from '../../character/knowledge'
import { addUpAtLeast, type Breakdown, type Term } from '../../terms'
import type { EffectAmounts, FightEffect } from '../catalog/effect'
import type { EffectOwner, FightEntry } from '../catalog/entry'
import type { CombatProfile } from './combat-profile'
import type { ActiveEntry, FighterState, Overrules } from '../schema'

export interface ModifierSource {
  /** Names it in a breakdown. */
  term: Term
  effect: FightEffect
  entry?: FightEntry
}

export type DeclaredModifiers = Pick<FighterState, 'tactics' | 'conditions' | 'overrules'>

export interface ActiveModifiers {
  profile: CombatProfile
  owner: EffectOwner
  /** Those declared, or those forced on it. */
  tactics: ActiveEntry[]
  sources: ModifierSource[]
  /** All the sources in one: amounts added up, and of anything else the last. */
  combined: FightEffect
  attacks: Breakdown
}

export type EffectAmount = keyof EffectAmounts

export const sumOf = (sources: ModifierSource[], amount: EffectAmount): number =>
  total(sources.map(({ effect }) => effect[amount] ?? 0))

export function termsOf(sources: ModifierSource[], amount: EffectAmount, steps?: EffectAmount): Term[] {
  return sources.flatMap(({ term, effect }) => {
    const advantage = steps && effect[steps]
    if (!effect[amount] && !advantage) return []
    return [{ ...term, amount: effect[amount] ?? 0, ...(advantage ? { advantage } : {}) }]
  })
}

export const effectOwnerOf = (profile: CombatProfile, choices: ActiveEntry[]): EffectOwner => ({
  profile,
  fok: (id) => fokOf(profile.sheet.character, id),
  has: (id) => choices.some((choice) => choice.id === id),
})

export const usualGrade = ({ grades }: FightEntry): number | undefined => grades && (grades.usual ?? grades.min)

export function modifierSourceOf(entry: FightEntry, choice: ActiveEntry, owner: EffectOwner): ModifierSource {
  const grade = choice.grade ?? usualGrade(entry)
  const name = entry.grades ? `${entry.name} (${grade})` : entry.name
  return {
    term: { source: 'fight-entry', id: entry.id, name, value: grade, amount: 0 },
    effect: entry.effect?.(grade ?? 1, owner) ?? {},
    entry,
  }
}

const UNDEAD = 'eloholt'
const NOT_ADDED = new Set<string>([
  'foeVe',
  'damageFaces',
  'burns',
  'bleeds',
  'fpColumn',
] satisfies (keyof FightEffect)[])

export function combinedEffect(sources: ModifierSource[]): FightEffect {
  const all: Record<string, unknown> = {}
  for (const [key, value] of sources.flatMap(({ effect }) => Object.entries(effect))) {
    const known = all[key]
    if (value === undefined || value === false) continue
    if (typeof value !== 'number' || typeof known !== 'number' || NOT_ADDED.has(key)) all[key] = value
    else all[key] = key === 'mostAttacks' ? Math.min(known, value) : known + value
  }
  return all
}

function attacksOf(
  { attacks, harckeret, held }: CombatProfile,
  sources: ModifierSource[],
  combined: FightEffect,
  rate?: number,
): Breakdown {
  const { speed } = held[0].weapon
  const lost =
    combined.harckeret && speed
      ? Math.floor(harckeret / speed) - Math.floor(Math.max(0, harckeret + combined.harckeret) / speed)
      : 0
  const terms: Term[] = [{ source: 'weapon-attacks', amount: rate ?? attacks - lost }, ...termsOf(sources, 'attacks')]
  const sum = addUpAtLeast(0, terms)
  const limit = sources.find(
    ({ effect }) => effect.mostAttacks !== undefined && effect.mostAttacks === combined.mostAttacks,
  )
  const excess = sum.total - (combined.mostAttacks ?? Infinity)
  return limit && excess > 0 ? addUpAtLeast(0, [...sum.terms, { ...limit.term, amount: -excess }]) : sum
}

const overruling = (overrules?: Overrules): ModifierSource[] =>
  overrules ? [{ term: { source: 'overruled', amount: 0 }, effect: overrules }] : []

/** `rate` is the number of attacks of one who shoots or casts. */
export function activeModifiersOf(profile: CombatProfile, declared: DeclaredModifiers, rate?: number): ActiveModifiers {
  const { rules, character } = profile.sheet
  const { fights } = rules.edition
  const partsOf = (index: 'tactics' | 'conditions', choices: ActiveEntry[], owner: EffectOwner): ModifierSource[] =>
    choices.flatMap((choice) => {
      const entry = fights[index].get(choice.id)
      return entry ? [modifierSourceOf(entry, choice, owner)] : []
    })
  const conditions = partsOf('conditions', declared.conditions, effectOwnerOf(profile, declared.conditions))
  const { forces, noTactics } = combinedEffect(conditions)
  const isCharging = declared.tactics.some(({ id }) => fights.tactics.get(id)?.lasts === 'exchange')
  const beside = declared.tactics.filter(
    ({ id }) => forces && mayPair(fights.tactics.get(id), fights.tactics.get(forces.id)) && id !== 'kivaro',
  )
  // A charge is the one thing that outdoes a forced attack.
  const isForced = forces && !(isCharging && forces.id === 'tamado')
  const tactics = noTactics ? [] : isForced ? [forces, ...beside] : declared.tactics
  const owner = effectOwnerOf(profile, [...tactics, ...declared.conditions])
  const fortelyok = Object.entries(fights.fortelyok).flatMap(([id, effectOf]): ModifierSource[] => {
    const fok = fokOf(character, id)
    const effect = fok > 0 && effectOf(fok, owner)
    return effect ? [{ term: fortelyTermAt(rules, id, fok, 0), effect }] : []
  })
  const isUndead = character.creature?.undead && !owner.has(UNDEAD)
  const nature = partsOf('conditions', isUndead ? [{ id: UNDEAD }] : [], owner)
  const sources = [
    ...partsOf('tactics', tactics, owner),
    ...conditions,
    ...nature,
    ...fortelyok,
    ...overruling(declared.overrules),
  ]
  const combined = combinedEffect(sources)
  return {
    profile,
    owner,
    tactics,
    sources,
    combined,
    attacks: attacksOf(profile, sources, combined, rate),
  }
}

/** F3 */
export const mayPair = (first?: FightEntry, second?: FightEntry): boolean =>
  !!first && !!second && !!(first.pairs?.includes(second.id) || second.pairs?.includes(first.id))
