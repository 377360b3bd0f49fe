// The steps that change what a fighter holds and has: its weapon, tactics, situations and statuses.
import { Refusal } from '../../core/refusal'
import { refusalOf } from './attack'
import { whyForbidden } from './bans'
import { DISARMED } from './condition-ids'
import { SPELL, boxesOf, combatantAt, standNow, type Arena, type Combatant, type Field } from './field'
import { fitWounds, markExhaustion } from './harm'
import { isRunning } from './running'
import type { Choice, Encounter, FighterId, FighterState } from './schema'
import { partOf, usualGrade } from './stand'
import { step } from './steps'
import { payForTactics } from './turns'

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
