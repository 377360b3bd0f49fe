// A fighter's tactics, situations, statuses and fortélyok, as the effects that they have together.
import { total } from '../../core/breakdown'
import { fokOf, fortelyTermAt } from '../character/knowledge'
import { addUpAtLeast, type Breakdown, type Term } from '../terms'
import type { Amounts, Effect } from './effect'
import type { Bearer, Entry } from './entry'
import type { Profile } from './profile'
import type { Choice, FighterState, Overrules } from './schema'

export interface Part {
  /** Names it in a breakdown. */
  term: Term
  effect: Effect
  entry?: Entry
}

export type Declared = Pick<FighterState, 'tactics' | 'conditions' | 'overrules'>

export interface Stand {
  profile: Profile
  bearer: Bearer
  /** Those declared, or those forced on it. */
  tactics: Choice[]
  parts: Part[]
  /** All the parts in one: amounts added up, and of anything else the last. */
  all: Effect
  attacks: Breakdown
}

export type Amount = keyof Amounts

export const sumOf = (parts: Part[], amount: Amount): number => total(parts.map(({ effect }) => effect[amount] ?? 0))

export function termsOf(parts: Part[], amount: Amount, steps?: Amount): Term[] {
  return parts.flatMap(({ term, effect }) => {
    const advantage = steps && effect[steps]
    if (!effect[amount] && !advantage) return []
    return [{ ...term, amount: effect[amount] ?? 0, ...(advantage ? { advantage } : {}) }]
  })
}

export const bearerOf = (profile: Profile, choices: Choice[]): Bearer => ({
  profile,
  fok: (id) => fokOf(profile.sheet.character, id),
  has: (id) => choices.some((choice) => choice.id === id),
})

export const usualGrade = ({ grades }: Entry): number | undefined => grades && (grades.usual ?? grades.min)

export function partOf(entry: Entry, choice: Choice, bearer: Bearer): Part {
  const grade = choice.grade ?? usualGrade(entry)
  const name = entry.grades ? `${entry.name} (${grade})` : entry.name
  return {
    term: { source: 'fight-entry', id: entry.id, name, value: grade, amount: 0 },
    effect: entry.effect?.(grade ?? 1, bearer) ?? {},
    entry,
  }
}

const UNDEAD = 'eloholt'
const NOT_ADDED = new Set<string>(['foeVe', 'damageFaces', 'burns', 'bleeds', 'fpColumn'] satisfies (keyof Effect)[])

export function merged(parts: Part[]): Effect {
  const all: Record<string, unknown> = {}
  for (const [key, value] of parts.flatMap(({ effect }) => Object.entries(effect))) {
    const known = all[key]
    if (value === undefined || value === false) continue
    if (typeof value !== 'number' || typeof known !== 'number' || NOT_ADDED.has(key)) all[key] = value
    else all[key] = key === 'mostAttacks' ? Math.min(known, value) : known + value
  }
  return all
}

function attacksOf({ attacks, harckeret, held }: Profile, parts: Part[], all: Effect, rate?: number): Breakdown {
  const { speed } = held[0].weapon
  const lost =
    all.harckeret && speed
      ? Math.floor(harckeret / speed) - Math.floor(Math.max(0, harckeret + all.harckeret) / speed)
      : 0
  const terms: Term[] = [{ source: 'weapon-attacks', amount: rate ?? attacks - lost }, ...termsOf(parts, 'attacks')]
  const sum = addUpAtLeast(0, terms)
  const limit = parts.find(({ effect }) => effect.mostAttacks !== undefined && effect.mostAttacks === all.mostAttacks)
  const excess = sum.total - (all.mostAttacks ?? Infinity)
  return limit && excess > 0 ? addUpAtLeast(0, [...sum.terms, { ...limit.term, amount: -excess }]) : sum
}

const overruling = (overrules?: Overrules): Part[] =>
  overrules ? [{ term: { source: 'overruled', amount: 0 }, effect: overrules }] : []

/** `rate` is the number of attacks of one who shoots or casts. */
export function standOf(profile: Profile, declared: Declared, rate?: number): Stand {
  const { rules, character } = profile.sheet
  const { fights } = rules.edition
  const partsOf = (index: 'tactics' | 'conditions', choices: Choice[], bearer: Bearer): Part[] =>
    choices.flatMap((choice) => {
      const entry = fights[index].get(choice.id)
      return entry ? [partOf(entry, choice, bearer)] : []
    })
  const conditions = partsOf('conditions', declared.conditions, bearerOf(profile, declared.conditions))
  const { forces, noTactics } = merged(conditions)
  const isCharging = declared.tactics.some(({ id }) => fights.tactics.get(id)?.lasts === 'exchange')
  const beside = declared.tactics.filter(
    ({ id }) => forces && mayPair(fights.tactics.get(id), fights.tactics.get(forces.id)) && id !== 'kivaro',
  )
  // A charge is the one thing that outdoes a forced attack.
  const isForced = forces && !(isCharging && forces.id === 'tamado')
  const tactics = noTactics ? [] : isForced ? [forces, ...beside] : declared.tactics
  const bearer = bearerOf(profile, [...tactics, ...declared.conditions])
  const fortelyok = Object.entries(fights.fortelyok).flatMap(([id, effectOf]): Part[] => {
    const fok = fokOf(character, id)
    const effect = fok > 0 && effectOf(fok, bearer)
    return effect ? [{ term: fortelyTermAt(rules, id, fok, 0), effect }] : []
  })
  const isUndead = character.creature?.undead && !bearer.has(UNDEAD)
  const nature = partsOf('conditions', isUndead ? [{ id: UNDEAD }] : [], bearer)
  const parts = [
    ...partsOf('tactics', tactics, bearer),
    ...conditions,
    ...nature,
    ...fortelyok,
    ...overruling(declared.overrules),
  ]
  const all = merged(parts)
  return { profile, bearer, tactics, parts, all, attacks: attacksOf(profile, parts, all, rate) }
}

/** F3 */
export const mayPair = (first?: Entry, second?: Entry): boolean =>
  !!first && !!second && !!(first.pairs?.includes(second.id) || second.pairs?.includes(first.id))
