// An encounter with its sheets at hand. The live fight sets one up for each step, and the simulator keeps one.
import { Refusal } from '../../core/refusal'
import { weaponAt } from '../character/weapon-reference'
import type { RangedValues } from '../ranged/weapon'
import type { Rulebook } from '../rulebook'
import { rangedWeapons, type Sheet } from '../sheet'
import { DISARMED, UNARMED } from './condition-ids'
import { formationProfile } from './formation'
import { BARE_HANDS_KEY, profileOf, type Profile } from './profile'
import {
  kindOf,
  type Encounter,
  type FightEvent,
  type FighterId,
  type FighterState,
  type StoredEncounter,
} from './schema'
import type { FightRules } from './rules'
import { standOf, type Declared, type Stand } from './stand'

/** What a fight is played under. A sheet should stay the same object for as long as its character does. */
export interface Arena {
  rules: Rulebook
  sheetOf(character: string): Sheet | undefined
  /** The campaign's running fights. */
  running?: StoredEncounter[]
}

export const SPELL = 'spell'

export interface Combatant {
  state: FighterState
  profile: Profile
  kind: string
  /** Of a formation. */
  members?: Profile[]
  /** The stand last worked out, with what it was worked out from, and the earlier ones. */
  last?: Declared & { heads: number; stand: Stand }
  stands: Map<string, Stand>
}

export interface Field {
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
  tell?(event: Omit<FightEvent, 'round'>): void
}

function combatantOf(arena: Arena, encounter: Encounter, state: FighterState): Combatant | undefined {
  const profileFor = ({ character, weapon, opensWith }: FighterState): Profile | undefined => {
    const sheet = arena.sheetOf(character)
    // F35
    return (
      sheet && profileOf(sheet, opensWith && !state.members && rangedAt(sheet, opensWith) ? BARE_HANDS_KEY : weapon)
    )
  }
  const members = state.members?.flatMap((id) => {
    const member = encounter.fighters.find((fighter) => fighter.id === id)
    return (member && profileFor(member)) ?? []
  })
  const profile = members ? formationProfile(members, members.length) : profileFor(state)
  return profile && { state, profile, kind: kindOf(state), members, last: undefined, stands: new Map() }
}

const byRank = (first: Combatant, second: Combatant): number =>
  (second.state.now.rank ?? 0) - (first.state.now.rank ?? 0)

export function sortOrder(field: Field): void {
  field.order = field.combatants.filter(({ state }) => state.now.rank !== undefined).sort(byRank)
}

/** A fighter whose character is gone takes no part. */
export function fieldOf(arena: Arena, encounter: Encounter): Field {
  const { fights } = arena.rules.edition
  const combatants = encounter.fighters.flatMap((state) =>
    state.out === 'left' || state.within ? [] : (combatantOf(arena, encounter, state) ?? []),
  )
  const guards = new Map<FighterId, Combatant>()
  for (const guard of combatants)
    for (const { id, other } of guard.state.conditions)
      if (other && fights.conditions.get(id)?.other === 'ward') guards.set(other, guard)
  const byId = new Map(combatants.map((combatant) => [combatant.state.id, combatant]))
  const field: Field = { fights, encounter, combatants, byId, order: [], guards }
  sortOrder(field)
  return field
}

export function combatantAt(field: Field, id: FighterId): Combatant {
  const combatant = field.byId.get(id)
  if (!combatant) throw new Refusal('not-found')
  return combatant
}

export const markedOf = ({ state: { wounds } }: Combatant): number => wounds.ep + wounds.fp

/** Of a formation; 0 for anyone else. */
export function headsOf(combatant: Combatant): number {
  const { members, profile } = combatant
  if (!members) return 0
  return Math.max(1, members.length - Math.floor((markedOf(combatant) * members.length) / profile.boxes))
}

export const rangedAt = (sheet: Sheet, key?: string): RangedValues | undefined =>
  weaponAt(rangedWeapons(sheet.weapons), key)

/** Tactics and conditions are replaced and never changed in place, so the same list means the same stand. */
export function standNow(combatant: Combatant): Stand {
  const { state, last, members, stands } = combatant
  const { tactics, conditions, overrules } = state
  const heads = headsOf(combatant)
  if (
    last?.tactics === tactics &&
    last.conditions === conditions &&
    last.overrules === overrules &&
    last.heads === heads
  )
    return last.stand
  const key = JSON.stringify([tactics, conditions, overrules, heads])
  let stand = stands.get(key)
  if (!stand) {
    const isUnarmed = conditions.some(({ id }) => id === UNARMED || id === DISARMED)
    const own = isUnarmed ? profileOf(combatant.profile.sheet, BARE_HANDS_KEY) : combatant.profile
    const profile = (members && formationProfile(members, heads)) ?? own
    stand = standOf(profile, state, rangedAt(profile.sheet, state.opensWith)?.attacks.total)
    stands.set(key, stand)
  }
  combatant.last = { tactics, conditions, overrules, heads, stand }
  return stand
}

/** With what a frenzy adds. */
export const boxesOf = (combatant: Combatant): number =>
  combatant.profile.boxes + (combatant.state.conditions.length > 0 ? (standNow(combatant).all.boxes ?? 0) : 0)

export function isUp(combatant: Combatant): boolean {
  const { out, wounds, conditions } = combatant.state
  if (out || wounds.state || wounds.ep + wounds.fp >= boxesOf(combatant)) return false
  return conditions.length === 0 || !standNow(combatant).all.out
}

/** F5: what the tied fighters of this moment see of one whom another of them has already struck. */
export const stateBefore = ({ encounter }: Field, { state: { before } }: Combatant): FighterState['before'] =>
  encounter.tied && before?.moment === encounter.moment ? before : undefined

export const mayAct = (field: Field, combatant: Combatant): boolean =>
  isUp(combatant) ||
  (!combatant.state.out && stateBefore(field, combatant)?.isUp === true && isTiedNow(field, combatant))

function isTiedNow({ encounter, byId }: Field, { state: { now } }: Combatant): boolean {
  return now.acted < encounter.pass && now.rank === byId.get(encounter.turn ?? 0)?.state.now.rank
}

export const foesOf = (field: Field, { state }: Combatant): Combatant[] =>
  field.combatants.filter((other) => other.state.side !== state.side && isUp(other))

/** 065_03: a formation attacks each foe once, up to its number. */
export function attacksOf(field: Field, combatant: Combatant): number {
  const own = standNow(combatant).attacks.total
  if (!combatant.members || own === 0) return own
  const { met = [], used } = combatant.state.now
  const unmet = foesOf(field, combatant).filter(({ state }) => !met.includes(state.id))
  return Math.min(headsOf(combatant), used + unmet.length)
}

export const attacksLeft = (field: Field, combatant: Combatant): number =>
  Math.max(0, attacksOf(field, combatant) - combatant.state.now.used) + (combatant.state.now.cleaving ? 1 : 0)

/** The sides that still have someone standing. */
export const sidesStanding = (field: Field): number[] => [
  ...new Set(field.combatants.filter(isUp).map(({ state }) => state.side)),
]
