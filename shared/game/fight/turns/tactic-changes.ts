// 065_02, F43: the tactics that a fighter has used hold to the round's end.
import { amountOn } from '../../effects/resolve'
import type { ActiveEntry } from '../schema'
import { activeModifiersOf } from '../state/active-modifiers'
import { banWithReason, type Ban } from '../state/bans'
import {
  attacksLeft,
  currentModifiers,
  foesOf,
  profileNow,
  type Combatant,
  type FightState,
} from '../state/fight-state'

const missingFrom = (list: ActiveEntry[], choices: ActiveEntry[]): ActiveEntry[] =>
  choices.filter(({ id, grade }) => !list.some((held) => held.id === id && held.grade === grade))

/** Teljes védekezés spends no attack, so it is used by the first blow that it meets. */
function hasOnlyDefended({ encounter: { story, round } }: FightState, combatant: Combatant): boolean {
  const { id, tactics } = combatant.state
  const { combined } = activeModifiersOf(profileNow(combatant), { tactics, conditions: [] })
  return (
    combined.maxAttacks?.amount === 0 &&
    story.some((event) => event.round === round && event.whom === id && ['blow', 'tired'].includes(event.kind))
  )
}

/** The attacks that are left after a charge may have a tactic, but no new charge and none that limits the round's attacks. */
function followsCharge(fight: FightState, combatant: Combatant, tactics: ActiveEntry[]): boolean {
  const { now, tactics: held } = combatant.state
  if (!now.charged || now.used > 1 || attacksLeft(fight, combatant) === 0) return false
  if ([...held, ...tactics].some(({ id }) => fight.fights.tactics.get(id)?.lasts === 'exchange')) return false
  return !activeModifiersOf(profileNow(combatant), { tactics, conditions: [] }).combined.maxAttacks
}

/** Kezdeményező is paid for in VÉ after it has given its place in the order. */
function givesUpKe(combatant: Combatant, tactics: ActiveEntry[]): boolean {
  const keWith = (held: ActiveEntry[]): number =>
    amountOn(activeModifiersOf(profileNow(combatant), { tactics: held, conditions: [] }).combined, 'ke')
  return combatant.state.now.rank !== undefined && keWith(tactics) < keWith(combatant.state.tactics)
}

/** Why it is too late in the round to have these tactics in place of its own. */
export function whyTooLate(fight: FightState, combatant: Combatant, tactics: ActiveEntry[]): Ban | undefined {
  const { phase } = fight.encounter
  if (phase !== 'turns' && phase !== 'round-over') return undefined
  const { now, tactics: held } = combatant.state
  // A surprise attack waits for its target to drop Védő.
  const isSurprised = foesOf(fight, combatant).some((foe) => currentModifiers(foe).combined.surprising)
  const dropped = missingFrom(tactics, held).filter(({ id }) => !(isSurprised && id === 'vedo'))
  const name = [...dropped, ...missingFrom(held, tactics)]
    .map(({ id }) => fight.fights.tactics.get(id))
    .find((entry) => !entry?.changesMidRound)?.name
  if (!name) return undefined
  if (now.acted > 0) return followsCharge(fight, combatant, tactics) ? undefined : banWithReason('acted', { name })
  const spent = dropped.find((choice) => givesUpKe(combatant, [...tactics, ...missingFrom([choice], dropped)]))
  if (spent) return banWithReason('ordered', { name: fight.fights.tactics.get(spent.id)?.name ?? name })
  return hasOnlyDefended(fight, combatant) ? banWithReason('defended', { name }) : undefined
}
