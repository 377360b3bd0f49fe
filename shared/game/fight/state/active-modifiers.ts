// A fighter's tactics, situations, effects, fortélyok and weapons, as the changes that they make together.
import { fokOf, fortelyTermAt } from '../../character/knowledge'
import { SHEET_TARGETS } from '../../effects/on-sheet'
import {
  amountOn,
  combineAll,
  effectSources,
  sourceOf,
  termsOn,
  type ChangeSource,
  type Combined,
} from '../../effects/resolve'
import { UNDEAD } from '../../effects/status'
import { add } from '../../effects/vocabulary'
import { addUpAtLeast, type Breakdown, type Term } from '../../terms'
import type { EffectOwner, FightEntry } from '../catalog/entry'
import type { CombatProfile } from './combat-profile'
import type { ActiveEntry, FighterState, Overrules } from '../schema'
import { isWeaponNote, weaponNoteSources } from './weapon-modifiers'

export interface ModifierSource extends ChangeSource {
  entry?: FightEntry
}

export type DeclaredModifiers = Pick<FighterState, 'tactics' | 'conditions' | 'overrules'>

export interface ActiveModifiers {
  profile: CombatProfile
  owner: EffectOwner
  /** Those declared, or those forced on it. */
  tactics: ActiveEntry[]
  sources: ModifierSource[]
  combined: Combined
  attacks: Breakdown
}

/** Its effects are those of the profile's sheet. */
export function effectOwnerOf(profile: CombatProfile, choices: ActiveEntry[]): EffectOwner {
  const { rules, character } = profile.sheet
  const isIn = (list: { id: string }[], id: string): boolean => list.some((held) => held.id === id)
  return {
    rules,
    character,
    profile,
    fok: (id) => fokOf(character, id),
    has: (id) => isIn(choices, id) || isIn(character.effects, id),
  }
}

export const usualGrade = ({ grades }: FightEntry): number | undefined => grades && (grades.usual ?? grades.min)

export function modifierSourceOf(entry: FightEntry, choice: ActiveEntry, owner: EffectOwner): ModifierSource {
  const grade = choice.grade ?? usualGrade(entry)
  const name = entry.grades ? `${entry.name} (${grade})` : entry.name
  const term: Term = { source: 'fight-entry', id: entry.id, name, value: grade, amount: 0 }
  return { ...sourceOf(term, entry.changes?.(grade ?? 1, owner) ?? []), entry }
}

/** Without the changes that the profile's values hold already. */
const effectsOf = ({ sheet }: CombatProfile): ModifierSource[] =>
  effectSources(sheet).map((source) => ({
    ...source,
    ...sourceOf(
      source.term,
      source.changes.filter(({ target }) => !SHEET_TARGETS.includes(target)),
    ),
  }))

function attacksOf(
  { attacks, harckeret, held }: CombatProfile,
  sources: ModifierSource[],
  combined: Combined,
  rate?: number,
): Breakdown {
  const { speed } = held[0].weapon
  const change = amountOn(combined, 'harckeret')
  const lost = change && speed ? Math.floor(harckeret / speed) - Math.floor(Math.max(0, harckeret + change) / speed) : 0
  let sum = addUpAtLeast(0, [
    { source: 'weapon-attacks', amount: rate ?? attacks - lost },
    ...termsOn(sources, 'attacks'),
  ])
  const cut = (term: Term, amount: number): void => {
    if (amount > 0) sum = addUpAtLeast(0, [...sum.terms, { ...term, amount: -amount }])
  }
  for (const term of termsOn(sources, 'lostAttacks')) cut(term, Math.min(term.amount, sum.total - 1))
  const most = combined.maxAttacks?.amount ?? Infinity
  const limit = sources.find(({ on }) => on.maxAttacks?.amount === most)
  if (limit) cut(limit.term, sum.total - most)
  return sum
}

const OVERRULED = ['ke', 'te', 've', 'sp', 'attacks'] as const

function overruling(overrules?: Overrules): ModifierSource[] {
  if (!overrules) return []
  const changes = OVERRULED.map((target) => add(target, overrules[target] ?? 0))
  return [sourceOf({ source: 'overruled', amount: 0 }, changes)]
}

/** `rate` is the number of attacks of one who shoots or casts. */
export function activeModifiersOf(profile: CombatProfile, declared: DeclaredModifiers, rate?: number): ActiveModifiers {
  const { rules, character } = profile.sheet
  const { fights } = rules.edition
  const partsOf = (index: 'tactics' | 'conditions', choices: ActiveEntry[], owner: EffectOwner): ModifierSource[] =>
    choices.flatMap((choice) => {
      const entry = fights[index].get(choice.id)
      return entry ? [modifierSourceOf(entry, choice, owner)] : []
    })
  const conditions = [
    ...partsOf('conditions', declared.conditions, effectOwnerOf(profile, declared.conditions)),
    ...effectsOf(profile),
  ]
  const { forcedTactic, tactics: ownChoice } = combineAll(conditions)
  const forces = forcedTactic?.tactic && { id: forcedTactic.tactic, grade: forcedTactic.amount }
  const isCharging = declared.tactics.some(({ id }) => fights.tactics.get(id)?.lasts === 'exchange')
  const beside = declared.tactics.filter(
    ({ id }) => forces && mayPair(fights.tactics.get(id), fights.tactics.get(forces.id)) && id !== 'kivaro',
  )
  // A charge is the one thing that outdoes a forced attack.
  const isForced = forces && !(isCharging && forces.id === 'tamado')
  const tactics = ownChoice?.ban ? [] : isForced ? [forces, ...beside] : declared.tactics
  const owner = effectOwnerOf(profile, [...tactics, ...declared.conditions])
  const fortelyok = Object.entries(fights.fortelyok).flatMap(([id, changesOf]): ModifierSource[] => {
    const fok = fokOf(character, id)
    const changes = fok > 0 && changesOf(fok, owner)
    return changes ? [sourceOf(fortelyTermAt(rules, id, fok, 0), changes)] : []
  })
  const isUndead = character.creature?.undead && !owner.has(UNDEAD)
  const nature = partsOf('conditions', isUndead ? [{ id: UNDEAD }] : [], owner)
  const sources = [
    ...partsOf('tactics', tactics, owner),
    ...conditions,
    ...nature,
    ...fortelyok,
    ...weaponNoteSources(owner),
    ...overruling(declared.overrules),
  ]
  const combined = combineAll(sources)
  return { profile, owner, tactics, sources, combined, attacks: attacksOf(profile, sources, combined, rate) }
}

/** With what its weapons' notes say of this foe. */
export function modifiersAgainst(modifiers: ActiveModifiers, foe: ActiveModifiers): ActiveModifiers {
  if (!modifiers.sources.some(isWeaponNote)) return modifiers
  const sources = [
    ...modifiers.sources.filter((source) => !isWeaponNote(source)),
    ...weaponNoteSources(modifiers.owner, foe.owner),
  ]
  return { ...modifiers, sources, combined: combineAll(sources) }
}

/** F3 */
export const mayPair = (first?: FightEntry, second?: FightEntry): boolean =>
  !!first && !!second && !!(first.pairs?.includes(second.id) || second.pairs?.includes(first.id))
