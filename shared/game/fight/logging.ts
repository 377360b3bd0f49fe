// A step of a fight as an entry of the roll log.
import type { Die, DieRole } from '../table/die'
import type { RollSubject } from '../table/roll-subject'
import type { RollRecord } from '../table/schema'
import { isHidden } from './for-players'
import { type Encounter, type FightEvent, type StoredEncounter } from './schema'
import { fighterName, shownNumber } from './fighter-names'

export interface LoggedStep {
  encounter: Encounter
  /** What was added to the attack's die, and what it had to reach. */
  attackDie?: Pick<Die, 'terms' | 'target' | 'targetTerms'>
  /** Only a blow outside a fight can be. */
  secret?: boolean
}

const SPELL_DICE: DieRole[] = ['strength', 'complexity', 'aura', 'resistance', 'will', 'scatter']

export const loggedRole = (role: DieRole): Die['role'] =>
  role === 'luck' || role === 'dodge' || role === 'damage' || role === 'armour' || SPELL_DICE.includes(role)
    ? role
    : 'roll'

export const eventsBetween = (before: Encounter, after: Encounter): FightEvent[] =>
  after.story.slice(before.story.length)

/** Those whom the events name, as the log keeps them. What one did in hiding stays unseen after it appears. */
function loggedFighters(
  encounter: StoredEncounter,
  events: FightEvent[],
): Extract<RollSubject, { kind: 'fight' }>['fighters'] {
  const named = events.flatMap(({ who, whom, order = [], results = [] }) => [
    who,
    whom,
    ...order.map((place) => place.who),
    ...results.map((result) => result.whom),
  ])
  return encounter.fighters
    .filter(({ id }) => named.includes(id))
    .map((fighter) => {
      const { id, name, side } = fighter
      return { id, name, number: shownNumber(fighter), side, hidden: isHidden(encounter, fighter) || undefined }
    })
}

/** What the KM decides without a number. */
const RULINGS: FightEvent['kind'][] = ['cast', 'fell', 'returned', 'victory', 'unhorsed', 'rested', 'ended']

export function recordOfStep(before: Encounter, { encounter, attackDie, secret }: LoggedStep): RollRecord | undefined {
  const events = eventsBetween(before, encounter)
  const main = events.find(
    ({ kind, dice, harm, overruled, order }) => dice ?? harm ?? overruled ?? order ?? RULINGS.includes(kind),
  )
  if (!main) return undefined
  const rollers = encounter.fighters.filter(({ id }) => id === (main.who ?? main.whom))
  return {
    who: rollers.map(fighterName),
    by: rollers.map(({ character }) => character),
    partOf: { id: encounter.id, name: encounter.name },
    about: {
      kind: 'fight',
      fighters: loggedFighters(encounter, events),
      events: events.map(({ dice, ...event }) => event),
    },
    dice: events
      .flatMap(({ dice = [] }) => dice)
      .map(({ role, by, faces, terms, target, needs, face, typed, seenFace }) => ({
        role: loggedRole(role),
        by,
        faces,
        terms,
        target,
        needs,
        face,
        typed,
        seenFace,
        ...(role === 'attack' && attackDie),
      })),
    outcome: main.dodged ? 'dodged' : main.success === undefined ? undefined : main.success ? 'success' : 'failure',
    ...(secret && { secret }),
  }
}
