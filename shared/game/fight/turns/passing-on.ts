// Fighters get the situations of their side and of the whole encounter. Each holds a copy, which it spends or loses alone.
import { isDeepEqual } from '../../../core/patches'
import { fitWounds } from '../attack/harm'
import type { FightRules } from '../catalog/rules'
import type { ActiveEntry, Encounter } from '../schema'
import { whyForbidden } from '../state/bans'
import {
  boxesOf,
  fightStateOf,
  profileNow,
  type Combatant,
  type FightContext,
  type FightState,
} from '../state/fight-state'
import { dropForbiddenTactics, recordGainsAndLosses } from './forbidden-tactics'

export const noneIfEmpty = <Item>(items?: Item[]): Item[] | undefined => (items?.length ? items : undefined)

/** They are the same situation, or one rules the other out. */
export const clash = ({ conditions }: FightRules, first: string, second: string): boolean =>
  first === second ||
  !!conditions.get(first)?.excludes?.includes(second) ||
  !!conditions.get(second)?.excludes?.includes(first)

/** A side's own come before the whole encounter's. */
function situationsOfSide(fights: FightRules, { sides, conditions = [] }: Encounter, side: number): ActiveEntry[] {
  const own = sides[side]?.conditions ?? []
  return [...own, ...conditions.filter(({ id }) => !own.some((held) => clash(fights, held.id, id)))]
}

const mayHave = ({ fights }: FightState, combatant: Combatant, own: ActiveEntry[], choice: ActiveEntry): boolean =>
  !own.some(({ id }) => clash(fights, id, choice.id)) &&
  !whyForbidden(profileNow(combatant), { tactics: [], conditions: [choice] })

function passOnTo(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  const conditions = state.conditions.filter(({ shared }) => !shared)
  const received: string[] = []
  for (const choice of situationsOfSide(fight.fights, fight.encounter, state.side)) {
    const { id } = choice
    const held = state.conditions.find((other) => other.id === id)
    const isDue = held ? held.shared : !state.received?.includes(id)
    const isBarred = isDue && !held && !mayHave(fight, combatant, conditions, choice)
    if (isDue && !isBarred) conditions.push({ ...choice, shared: true })
    // What lasts comes to it once its own situation is out of the way; a surprise does not wait.
    if (!isBarred || choice.until !== undefined) received.push(id)
  }
  if (!isDeepEqual(received, state.received ?? [])) state.received = noneIfEmpty(received)
  if (isDeepEqual(conditions, state.conditions)) return
  recordGainsAndLosses(fight, state.id, 'conditions', state.conditions, conditions)
  state.conditions = conditions
  fitWounds(combatant, boxesOf(combatant))
  dropForbiddenTactics(fight, combatant)
}

/** After every step, so that it covers joining, changing sides, forming up and coming back. */
export function passOnSituations(context: FightContext, { encounter, record }: FightState): void {
  const groups = [encounter, ...encounter.sides].filter(({ conditions }) => conditions)
  if (encounter.phase === 'ended' || (groups.length === 0 && !encounter.fighters.some(({ received }) => received)))
    return
  const holds = ({ until = Infinity }: ActiveEntry): boolean => until >= encounter.round
  for (const group of groups)
    if (!group.conditions?.every(holds)) group.conditions = noneIfEmpty(group.conditions?.filter(holds))
  // The step may have brought in fighters who were no combatants when it began.
  const fight = { ...fightStateOf(context, encounter), record }
  for (const combatant of fight.combatants) passOnTo(fight, combatant)
}
