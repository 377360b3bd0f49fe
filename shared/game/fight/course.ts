// The steps of the live fight besides attacks: rounds, initiative, declarations, the KM's word, and the end.
import type { Roller } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import type { Harm } from '../health/damage'
import { afterRest } from '../health/rest'
import { SCALES } from '../scales'
import { initiativeScale } from '../table/initiative'
import { refusalOf } from './attack'
import { whyForbidden } from './bans'
import { overruledOf } from './blow'
import { tellDyingChecks } from './dying'
import { checkedFace, faceShown, rolledDice, type Throws } from './dice'
import {
  SPELL,
  boxesOf,
  combatantAt,
  isUp,
  sidesStanding,
  standNow,
  type Arena,
  type Combatant,
  type Field,
} from './field'
import { fitWounds, markExhaustion, regain, suffer, unseat } from './harm'
import { DISARMED } from './rules'
import { isRunning, restsAfter } from './running'
import { freshRound, type Choice, type Encounter, type FighterId, type FighterState, type Overrules } from './schema'
import { partOf, usualGrade } from './stand'
import { step, stepWithDice, type Rolling } from './steps'
import { isNjk, openTurns, payForTactics, spendAttack, throwInitiative, turnRound } from './turns'

export function refuseEmptySide({ encounter, combatants }: Field): void {
  const empty = encounter.sides.find((_, side) => !combatants.some(({ state }) => state.side === side))
  if (empty) throw new Refusal('empty-side', { side: empty.name })
}

/** Starts the fight, or the next round, which then waits for initiative. `roll` is for those who burn or bleed. */
export const nextRound = (arena: Arena, encounter: Encounter, roll: Roller): Encounter =>
  step(arena, encounter, (field) => {
    if (encounter.phase === 'prepared') refuseEmptySide(field)
    turnRound(field, rolledDice(roll))
    tellDyingChecks(field)
  })

/** Only for those without a roll; by default for every NJK. */
export const rollInitiative = (arena: Arena, encounter: Encounter, roll: Roller, ids?: FighterId[]): Encounter =>
  step(arena, encounter, (field) => {
    for (const combatant of field.combatants) {
      const { id, now } = combatant.state
      if ((ids ? ids.includes(id) : isNjk(combatant)) && isUp(combatant))
        now.roll ??= throwInitiative(field, combatant, roll)
    }
  })

/** While the round waits for initiative, the NJKs throw again in the new way. */
export function shareDie(
  arena: Arena,
  encounter: Encounter,
  sharedDie: Encounter['sharedDie'],
  roll: Roller,
): Encounter {
  if (encounter.phase !== 'initiative') return { ...encounter, sharedDie }
  const cleared = step(arena, { ...encounter, sharedDie }, ({ combatants }) => {
    for (const { state } of combatants.filter(isNjk)) state.now.roll = undefined
  })
  return rollInitiative(arena, cleared, roll)
}

/** A real die; 0 is a ten. Nothing takes the roll back. */
export const typeInitiative = (arena: Arena, encounter: Encounter, id: FighterId, shown?: number): Encounter =>
  step(arena, encounter, (field) => {
    const { edition } = arena.rules
    const face = shown === undefined ? undefined : faceShown(shown, edition.initiative.faces)
    const { now } = combatantAt(field, id).state
    now.roll = face === undefined ? face : checkedFace(face, initiativeScale(edition).max, 'KÉ')
    now.rank = undefined
  })

/** Fixes the order. Whoever has no roll yet gets a place on making one. */
export const beginTurns = (arena: Arena, encounter: Encounter): Encounter =>
  encounter.phase === 'initiative' ? step(arena, encounter, (field) => void openTurns(field)) : encounter

/** The fighter on turn spends an attack on something else, such as a spell; with `all`, the rest of its round. */
export const passTurn = (
  arena: Arena,
  encounter: Encounter,
  { all = false, what }: { all?: boolean; what?: string } = {},
): Encounter =>
  step(arena, encounter, (field) => {
    const owner = field.byId.get(encounter.turn ?? 0)
    if (!owner) return
    spendAttack(field, owner)
    if (all)
      owner.state.now.used = Math.max(owner.state.now.used, standNow(owner).attacks.total, owner.members?.length ?? 0)
    field.tell?.({ kind: 'passed', who: owner.state.id, what })
  })

export type Setting = Partial<Pick<FighterState, 'weapon' | 'opensWith' | 'target'>> & { late?: boolean }

/** A key that is present is set, even to nothing. */
export const setUp = (arena: Arena, encounter: Encounter, id: FighterId, { late, ...rest }: Setting): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    Object.assign(combatant.state, rest)
    if ('weapon' in rest) lose(field, combatant, DISARMED)
    if (late !== undefined) Object.assign(combatant.state.now, { late, rank: undefined })
  })

function tellChanges(
  field: Field,
  who: FighterId,
  list: 'tactics' | 'conditions',
  before: Choice[],
  after: Choice[],
): void {
  if (field.encounter.phase === 'prepared') return
  const named = ({ id, grade }: Choice): string =>
    `${field.fights[list].get(id)?.name ?? id}${grade === undefined ? '' : ` (${grade})`}`
  for (const choice of before)
    if (!after.some(({ id }) => id === choice.id)) field.tell?.({ kind: 'lost', who, what: named(choice) })
  for (const what of after.map(named))
    if (!before.map(named).includes(what)) field.tell?.({ kind: 'gained', who, what })
}

/** Replaces the fighter's tactics. They hold from round to round, but for a charge. */
export const setTactics = (arena: Arena, encounter: Encounter, id: FighterId, tactics: Choice[]): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    const { state, profile } = combatant
    const why = whyForbidden(profile, { ...state, tactics })
    if (why) throw refusalOf(why)
    tellChanges(field, id, 'tactics', state.tactics, tactics)
    state.tactics = tactics.map((choice) => ({ ...choice }))
    if (encounter.phase === 'turns') payForTactics(combatant)
  })

/** The tactics that they rule out end. */
function setConditions(field: Field, combatant: Combatant, conditions: Choice[]): void {
  const { state } = combatant
  tellChanges(field, state.id, 'conditions', state.conditions, conditions)
  state.conditions = conditions
  fitWounds(combatant, boxesOf(combatant))
  if (!whyForbidden(combatant.profile, { ...state, tried: [] })) return
  tellChanges(field, state.id, 'tactics', state.tactics, [])
  state.tactics = []
}

/** What it excludes ends. */
export function gain(field: Field, combatant: Combatant, choice: Choice, isEcho = false): void {
  const { fights, encounter } = field
  const { state } = combatant
  const entry = fights.conditions.get(choice.id)
  if (!entry) throw new Refusal('not-found')
  const grade = choice.grade ?? usualGrade(entry)
  const rounds = Array.isArray(entry.lasts) ? entry.lasts[(grade ?? 1) - (entry.grades?.min ?? 1)] : undefined
  const until = choice.until ?? (rounds === undefined ? undefined : Math.max(1, encounter.round) + rounds)
  const kept = state.conditions.filter(
    ({ id }) =>
      id !== entry.id && !entry.excludes?.includes(id) && !fights.conditions.get(id)?.excludes?.includes(entry.id),
  )
  setConditions(field, combatant, [...kept, { ...choice, grade, until }])
  if (entry.other === 'mutual') state.target = choice.other ?? state.target
  if (entry.id === DISARMED && state.opensWith !== SPELL) state.opensWith = undefined
  if (isRunning(encounter)) markExhaustion(field, combatant, partOf(entry, choice, standNow(combatant).bearer).effect)
  const partner = entry.other === 'mutual' && !isEcho && field.byId.get(choice.other ?? 0)
  if (partner) gain(field, partner, { id: entry.id, other: state.id }, true)
}

export function lose(field: Field, combatant: Combatant, id: string): void {
  const { state } = combatant
  const choice = state.conditions.find((held) => held.id === id)
  if (!choice) return
  setConditions(
    field,
    combatant,
    state.conditions.filter((held) => held.id !== id),
  )
  const partner = field.fights.conditions.get(id)?.other === 'mutual' && field.byId.get(choice.other ?? 0)
  if (partner) lose(field, partner, id)
}

/** Adds a situation or status, or changes its grade. One that cannot go with the others is refused. */
export const addCondition = (arena: Arena, encounter: Encounter, id: FighterId, choice: Choice): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    const conditions = [...combatant.state.conditions.filter((held) => held.id !== choice.id), choice]
    const why = whyForbidden(combatant.profile, { tactics: [], conditions })
    if (why) throw refusalOf(why)
    gain(field, combatant, choice)
  })

export const removeCondition = (arena: Arena, encounter: Encounter, id: FighterId, condition: string): Encounter =>
  step(arena, encounter, (field) => lose(field, combatantAt(field, id), condition))

/** The KM's word on a fighter: standing modifiers, and its marks and spent points as they are to be. */
export type Ruling = Overrules & Partial<Record<keyof Harm | 'veLossFromWounds' | 'pointsSpent', number>>

export const overrule = (arena: Arena, encounter: Encounter, id: FighterId, ruling: Ruling): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    const { state } = combatant
    const boxes = boxesOf(combatant)
    const { wounds } = state
    const {
      ep = wounds.ep,
      fp = wounds.fp,
      veLoss = wounds.veLoss,
      veLossFromWounds = wounds.veLossFromWounds ?? 0,
      pointsSpent = state.pointsSpent,
      ...modifiers
    } = ruling
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most))
    wounds.ep = within(ep, boxes)
    wounds.fp = within(fp, boxes - wounds.ep)
    wounds.veLoss = within(veLoss, SCALES.wounds.max)
    wounds.veLossFromWounds = within(veLossFromWounds, wounds.veLoss) || undefined
    state.pointsSpent = Math.max(0, pointsSpent)
    const standing = Object.entries({ ...state.overrules, ...modifiers }).filter(([, value]) => value)
    state.overrules = standing.length > 0 ? Object.fromEntries(standing) : undefined
    state.before = undefined
    field.tell?.({ kind: 'overruled', who: id, overruled: overruledOf(ruling) })
  })

/** Harm from outside the blows, such as a spell's, with the S4 check that it calls for. */
export const harm = (
  arena: Arena,
  encounter: Encounter,
  id: FighterId,
  given: Partial<Harm>,
  throws: Throws,
): Rolling<boolean> =>
  stepWithDice(arena, encounter, throws, (field, dice) => {
    const suffered = { ep: 0, fp: 0, veLoss: 0, ...given }
    const fell = suffer(field, combatantAt(field, id), suffered, dice)
    field.tell?.({ kind: 'harmed', whom: id, harm: suffered })
    if (fell) field.tell?.({ kind: 'fell', who: id })
    return fell
  })

/** 064_02_09: the KM grants the VÉ for felling an equal or better foe. */
export const claimVictory = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    field.tell?.({ kind: 'victory', who: id, amount: regain(combatantAt(field, id), field.fights.victoryVe, true) })
  })

/** 067_01: the KM finds that a rider has failed its check. */
export const throwOff = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    const rider = combatantAt(field, id)
    if (!standNow(rider).all.rides) return
    unseat(field, rider)
    field.tell?.({ kind: 'unhorsed', who: id })
  })

/** F1: a calm round out of danger returns fatigue and Manőver Pontok. */
export const rest = (arena: Arena, encounter: Encounter, id: FighterId): Encounter =>
  step(arena, encounter, (field) => {
    const combatant = combatantAt(field, id)
    combatant.state.pointsSpent = 0
    field.tell?.({ kind: 'rested', who: id, amount: regain(combatant, Infinity) })
  })

/** F1: wounds and their VÉ loss stay, and fatigue rests away, of those who left too, unless for another fight. */
export const endFight = (arena: Arena, encounter: Encounter): Encounter =>
  step(arena, encounter, (field) => {
    if (encounter.phase === 'ended') return
    const [winner, another] = sidesStanding(field)
    const what = another === undefined ? encounter.sides[winner ?? -1]?.name : undefined
    const rests = (fighter: FighterState): boolean => restsAfter(encounter, fighter, arena.running ?? [])
    for (const combatant of field.combatants) if (rests(combatant.state)) fitWounds(combatant, combatant.profile.boxes)
    for (const fighter of field.encounter.fighters) {
      if (rests(fighter)) fighter.wounds = afterRest(fighter.wounds)
      Object.assign(fighter, { tactics: [], pointsSpent: 0, now: freshRound(), before: undefined })
    }
    Object.assign(field.encounter, { phase: 'ended', turn: undefined, tied: false })
    field.tell?.({ kind: 'ended', what })
  })
