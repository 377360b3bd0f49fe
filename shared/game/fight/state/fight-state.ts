// An encounter with its sheets at hand. The live fight sets one up for each step, and the simulator keeps one.
import { Refusal } from '../../../core/refusal'
import { weaponAt } from '../../character/weapon-reference'
import type { RangedValues } from '../../ranged/weapon'
import type { Rulebook } from '../../rulebook'
import { rangedWeapons, type Sheet } from '../../sheet'
import { effectsKey, sheetUnder } from './effect-sheets'
import { sheetOfFighter } from './fighter-sheet'
import { formationKindOf, formationProfile, formationUnder } from './formation'
import { BARE_HANDS_KEY, BOTH_HANDS_KEY, OFF_HAND_KEY, profileOf, type CombatProfile } from './combat-profile'
import { type Encounter, type FightEvent, type FighterId, type FighterState, type StoredEncounter } from '../schema'
import { packKeyOf } from '../fighter-names'
import type { FightRules } from '../catalog/rules'
import { activeModifiersOf, type DeclaredModifiers, type ActiveModifiers } from './active-modifiers'

/** What a fight is played under. A sheet should stay the same object for as long as its character does. */
export interface FightContext {
  rules: Rulebook
  sheetOf(character: string): Sheet | undefined
  /** The campaign's running fights. */
  running?: StoredEncounter[]
}

export const SPELL = 'spell'

interface KnownModifiers extends DeclaredModifiers, Pick<FighterState, 'effects' | 'pendingEffects'> {
  heads: number
  modifiers: ActiveModifiers
}

export interface Combatant {
  state: FighterState
  profile: CombatProfile
  kind: string
  /** Of a formation. */
  members?: CombatProfile[]
  /** The modifiers last worked out, with what they were worked out from, and the earlier ones. */
  last?: KnownModifiers
  modifierCache: Map<string, ActiveModifiers>
  /** Effects run down through the same few lists in each of the simulator's runs. */
  lastByEffects: Map<FighterState['effects'], KnownModifiers>
}

export interface FightState {
  fights: FightRules
  encounter: Encounter
  /** Those who fight for themselves, standing or not. */
  combatants: Combatant[]
  byId: Map<FighterId, Combatant>
  /** Those with a place this round, first to last. */
  order: Combatant[]
  /** Who guards whom. */
  guards: Map<FighterId, Combatant>
  /** The simulator tells no story. */
  record?(event: Omit<FightEvent, 'round'>): void
}

function combatantOf(context: FightContext, encounter: Encounter, state: FighterState): Combatant | undefined {
  const profileFor = (fighter: FighterState): CombatProfile | undefined => {
    const { weapon, opensWith } = fighter
    const sheet = sheetOfFighter(context, fighter)
    // F35
    const drawn = sheet && opensWith && !state.members ? rangedAt(sheet, opensWith) : undefined
    return sheet && profileOf(sheet, drawn ? (drawn.weapon.hands > 1 ? BOTH_HANDS_KEY : BARE_HANDS_KEY) : weapon)
  }
  const members = state.members?.flatMap((id) => {
    const member = encounter.fighters.find((fighter) => fighter.id === id)
    return (member && profileFor(member)) ?? []
  })
  const profile = members ? formationProfile(members, members.length, formationKindOf(state)) : profileFor(state)
  return (
    profile && {
      state,
      profile,
      kind: packKeyOf(state),
      members,
      last: undefined,
      modifierCache: new Map(),
      lastByEffects: new Map(),
    }
  )
}

const byRank = (first: Combatant, second: Combatant): number =>
  (second.state.now.rank ?? 0) - (first.state.now.rank ?? 0)

export function sortOrder(fight: FightState): void {
  fight.order = fight.combatants.filter(({ state }) => state.now.rank !== undefined).sort(byRank)
}

/** A fighter whose character is gone takes no part. */
export function fightStateOf(context: FightContext, encounter: Encounter): FightState {
  const { fights } = context.rules.edition
  const combatants = encounter.fighters.flatMap((state) =>
    state.out === 'left' || state.within ? [] : (combatantOf(context, encounter, state) ?? []),
  )
  const guards = new Map<FighterId, Combatant>()
  for (const guard of combatants)
    for (const { id, other } of guard.state.conditions)
      if (other && fights.conditions.get(id)?.other === 'ward') guards.set(other, guard)
  const byId = new Map(combatants.map((combatant) => [combatant.state.id, combatant]))
  const fight: FightState = { fights, encounter, combatants, byId, order: [], guards }
  sortOrder(fight)
  return fight
}

export function combatantAt(fight: FightState, id: FighterId): Combatant {
  const combatant = fight.byId.get(id)
  if (!combatant) throw new Refusal('not-found')
  return combatant
}

export const markedBoxesOf = ({ state: { wounds } }: Combatant): number => wounds.ep + wounds.fp

/** Of a formation; 0 for anyone else. */
export function formationSizeOf(combatant: Combatant): number {
  const { members, profile } = combatant
  if (!members) return 0
  return Math.max(1, members.length - Math.floor((markedBoxesOf(combatant) * members.length) / profile.boxes))
}

export const rangedAt = (sheet: Sheet, key?: string): RangedValues | undefined =>
  weaponAt(rangedWeapons(sheet.weapons), key)

/** With its own weapon, under the effects that it has or is to begin with. */
export function profileNow({ profile, state: { effects = [], pendingEffects = [] } }: Combatant): CombatProfile {
  return profileOf(sheetUnder(profile.sheet, [...effects, ...pendingEffects]), profile.key)
}

const holdsFor = (known: KnownModifiers, state: FighterState, heads: number): boolean =>
  known.tactics === state.tactics &&
  known.conditions === state.conditions &&
  known.effects === state.effects &&
  known.pendingEffects === state.pendingEffects &&
  known.overrules === state.overrules &&
  known.heads === heads

function modifiersAnew(combatant: Combatant, heads: number): ActiveModifiers {
  const { state, members } = combatant
  const own = profileNow(combatant)
  const rate = rangedAt(own.sheet, state.opensWith)?.attacks.total
  const formation = members && formationProfile(members, heads, formationKindOf(state))
  const armed = activeModifiersOf(formation ? formationUnder(formation, own.sheet) : own, state, rate)
  const { weapons, mainWeapon } = armed.combined
  if (formation || !(weapons?.ban || mainWeapon?.ban)) return armed
  const left = !weapons?.ban && own.held.length > 1 ? OFF_HAND_KEY : BARE_HANDS_KEY
  return activeModifiersOf(profileOf(own.sheet, left), state, rate)
}

/** Tactics, conditions and effects are replaced and never changed in place, so the same list means the same modifiers. */
export function currentModifiers(combatant: Combatant): ActiveModifiers {
  const { state, last } = combatant
  const heads = formationSizeOf(combatant)
  if (last && holdsFor(last, state, heads)) return last.modifiers
  let known = combatant.lastByEffects.get(state.effects)
  if (!known || !holdsFor(known, state, heads))
    combatant.lastByEffects.set(state.effects, (known = modifiersFor(combatant, heads)))
  combatant.last = known
  return known.modifiers
}

function modifiersFor(combatant: Combatant, heads: number): KnownModifiers {
  const { state, modifierCache } = combatant
  const { tactics, conditions, effects, pendingEffects, overrules } = state
  const key = JSON.stringify([tactics, conditions, overrules, heads]) + effectsKey(effects) + effectsKey(pendingEffects)
  let modifiers = modifierCache.get(key)
  if (!modifiers) {
    modifiers = modifiersAnew(combatant, heads)
    modifierCache.set(key, modifiers)
  }
  return { tactics, conditions, effects, pendingEffects, overrules, heads, modifiers }
}

/** Most fighters are not, and the simulator then need not ask for their modifiers. */
export const isAffected = ({ conditions, effects, pendingEffects }: FighterState): boolean =>
  conditions.length > 0 || effects !== undefined || pendingEffects !== undefined

/** With what a frenzy adds. */
export const boxesOf = (combatant: Combatant): number =>
  combatant.profile.boxes +
  (isAffected(combatant.state) ? (currentModifiers(combatant).combined.extraEp?.amount ?? 0) : 0)

export function isUp(combatant: Combatant): boolean {
  const { out, wounds } = combatant.state
  if (out || wounds.state || wounds.ep + wounds.fp >= boxesOf(combatant)) return false
  return !isAffected(combatant.state) || !currentModifiers(combatant).combined.fighting?.ban
}

/** F5: what the tied fighters of this moment see of one whom another of them has already struck. */
export const stateBeforeTiedBlows = (
  { encounter }: FightState,
  { state: { before } }: Combatant,
): FighterState['before'] => (encounter.tied && before?.moment === encounter.moment ? before : undefined)

export const mayAct = (fight: FightState, combatant: Combatant): boolean =>
  isUp(combatant) ||
  (!combatant.state.out && stateBeforeTiedBlows(fight, combatant)?.isUp === true && isTiedNow(fight, combatant))

function isTiedNow({ encounter, byId }: FightState, { state: { now } }: Combatant): boolean {
  return now.acted < encounter.pass && now.rank === byId.get(encounter.turn ?? 0)?.state.now.rank
}

export const foesOf = (fight: FightState, { state }: Combatant): Combatant[] =>
  fight.combatants.filter((other) => other.state.side !== state.side && isUp(other))

/** 065_03: a formation attacks each foe once, up to its number. */
export function attacksThisRound(fight: FightState, combatant: Combatant): number {
  const own = currentModifiers(combatant).attacks.total
  if (!combatant.members || own === 0) return own
  const { met = [], used } = combatant.state.now
  const unmet = foesOf(fight, combatant).filter(({ state }) => !met.includes(state.id))
  return Math.min(formationSizeOf(combatant), used + unmet.length)
}

export function attacksLeft(fight: FightState, combatant: Combatant): number {
  const { done, used, cleaving } = combatant.state.now
  return done ? 0 : Math.max(0, attacksThisRound(fight, combatant) - used) + (cleaving ? 1 : 0)
}

/** The sides that still have someone standing. */
export const sidesStanding = (fight: FightState): number[] => [
  ...new Set(fight.combatants.filter(isUp).map(({ state }) => state.side)),
]
