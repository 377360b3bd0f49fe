// A fight as a screen shows it: a row for each fighter, and what can be chosen for one.
import { termsOn } from '../../effects/resolve'
import type { Life } from '../../health/life'
import { addUp, addUpAtLeast, type Breakdown, type Term } from '../../terms'
import { gradesOf, whyForbidden, type Ban } from '../state/bans'
import { isHidden } from '../for-players'
import type { FightEntry } from '../catalog/entry'
import {
  attacksLeft,
  attacksThisRound,
  boxesOf,
  combatantAt,
  fightStateOf,
  formationSizeOf,
  isUp,
  markedBoxesOf,
  profileNow,
  sidesStanding,
  currentModifiers,
  type FightContext,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { woundColumnOf } from '../attack/harm'
import { isWeaponNote } from '../state/weapon-modifiers'
import { bladeOf } from '../attack/plan'
import { helplessVe, ownVe, veTermsOf } from '../attack/defence'
import { sourcesInPlay, woundTerm } from '../attack/own-terms'
import { voidWeaponTerms } from '../attack/own-terms'
import { type ActiveEntry, type Encounter, type FightEvent, type FighterId, type FighterState } from '../schema'
import { fighterName, shownNumber } from '../fighter-names'
import { usualGrade, type ModifierSource } from '../state/active-modifiers'
import { lastBlowTargets } from '../turns/last-blow'
import { whyTooLate } from '../turns/tactic-changes'
import { initiativeValueOf, isNjk, rankOf } from '../turns/initiative-value'

export interface FighterRowView extends Record<'ke' | 'te' | 've', Breakdown> {
  id: FighterId
  name: string
  state: FighterState
  /** The same for like fighters of one side. */
  kind: string
  isUp: boolean
  /** It has fallen, or cannot move. */
  isMotionless: boolean
  condition: Life['condition']
  boxes: number
  column: number
  keAdvantage: number
  /** KÉ and the roll, and the place that they give; tied fighters share one. */
  initiative?: number
  place?: number
  /** What the order is sorted by, the highest first. One who falls keeps it for the round. */
  rank?: number
  attacks: number
  attacksLeft: number
  weapon: string
  blade: number
  /** Its tactics, situations, statuses and fortélyok that count now; `term` names each. */
  affects: ModifierSource[]
  points: number
  /** Of a formation. */
  heads?: number
  /** Of one who was felled in a tie and still has its blow: whom that may strike. */
  lastBlowAt?: FighterId[]
  /** 067_01: it rides with a weapon that cannot attack from the saddle. */
  isTooShort: boolean
  /**
   * A charger who awaits its reply, else the remembered target while it stands, else the least attacked foe.
   * The hidden come last, and for a JK never.
   */
  target?: FighterId
}

export function pointsOf({ fights }: FightState, { state, profile: { sheet } }: Combatant): number {
  const isPlain = shownNumber(state) !== undefined && sheet.character.kind === 'njk'
  return Math.max(0, (isPlain ? fights.manover.njkPoints : sheet.manover.points.total) - state.pointsSpent)
}

export function conditionOf(combatant: Combatant): Life['condition'] {
  const { state, ep } = combatant.state.wounds
  const boxes = boxesOf(combatant)
  const marked = markedBoxesOf(combatant)
  if (state !== 'dead' && ep >= boxes) return 'dying'
  return state ?? (marked >= boxes ? 'unconscious' : marked > 0 ? 'hurt' : 'unhurt')
}

interface FightView {
  /** In the order of joining, which nothing re-sorts. */
  rows: FighterRowView[]
  /** The ids by place, once the turns have begun. */
  order: FighterId[]
  /** Who stands and has no initiative yet. */
  unrolled: FighterId[]
  /** With at most one, the fight is decided. */
  sidesStanding: number[]
  /** Fighters whose character is gone. */
  missing: FighterState[]
}

export function viewOf(context: FightContext, encounter: Encounter): FightView {
  const fight = fightStateOf(context, encounter)
  const standing = fight.combatants.filter(isUp)
  const ranks = new Map(standing.map((combatant) => [combatant, combatant.state.now.rank ?? rankOf(combatant)]))
  const sorted = [...ranks.values()].flatMap((rank) => rank ?? []).sort((first, other) => other - first)
  const besiegers = new Map<FighterId | undefined, number>()
  for (const { state } of standing) besiegers.set(state.target, (besiegers.get(state.target) ?? 0) + 1)
  const leastBeset = standing
    .map(({ state }) => state)
    .sort((first, other) => (besiegers.get(first.id) ?? 0) - (besiegers.get(other.id) ?? 0))
  const inSight = leastBeset.filter((state) => !isHidden(encounter, state))

  function rowOf(combatant: Combatant): FighterRowView {
    const { state, members } = combatant
    const { now, wounds } = state
    const modifiers = currentModifiers(combatant)
    const column = woundColumnOf(combatant, markedBoxesOf(combatant))
    const { ke, advantage } = initiativeValueOf(combatant)
    const rank = ranks.get(combatant)
    const known = isNjk(combatant) ? leastBeset : inSight
    const open = now.met ? known.filter(({ id }) => !now.met?.includes(id)) : known
    const target =
      open.find((foe) => foe.now.chargedAt === state.id && !foe.now.answered) ??
      open.find(({ id }) => id === state.target) ??
      open.find((foe) => foe.side !== state.side && !isHidden(encounter, foe)) ??
      open.find(({ side }) => side !== state.side)
    const lastBlowAt = lastBlowTargets(fight, combatant)?.map((foe) => foe.state.id)
    const helpless = helplessVe(fight.fights, modifiers, !ranks.has(combatant))
    const several = members ? 0 : fight.fights.attackTe(1, modifiers.attacks.total)
    return {
      id: state.id,
      name: fighterName(state),
      state,
      kind: combatant.kind,
      isUp: ranks.has(combatant),
      isMotionless: helpless !== undefined,
      condition: conditionOf(combatant),
      boxes: boxesOf(combatant),
      column,
      ke,
      keAdvantage: advantage,
      te: addUp([
        ...modifiers.profile.te,
        ...voidWeaponTerms(modifiers, 'te'),
        woundTerm(modifiers, column),
        several !== 0 && { source: 'attack-order', name: `1/${modifiers.attacks.total}`, amount: several },
        ...termsOn(sourcesInPlay(modifiers, !now.charged), 'te'),
      ]),
      ve: addUpAtLeast(0, [
        ...(helpless
          ? veTermsOf(helpless, modifiers)
          : ownVe(modifiers, sourcesInPlay(modifiers, !now.answered && now.charged !== 'landed'))),
        typeof helpless !== 'object' && wounds.veLoss > 0 && { source: 've-loss', amount: -wounds.veLoss },
      ]),
      initiative: now.roll === undefined ? undefined : ke.total + now.roll,
      place: rank === undefined ? undefined : sorted.indexOf(rank) + 1,
      rank: now.rank ?? rank,
      attacks: attacksThisRound(fight, combatant),
      attacksLeft: attacksLeft(fight, combatant),
      weapon: modifiers.profile.label,
      blade: bladeOf(modifiers),
      affects: modifiers.sources.filter((source) => !isWeaponNote(source)),
      points: pointsOf(fight, combatant),
      heads: members && formationSizeOf(combatant),
      lastBlowAt,
      isTooShort: !state.opensWith && !!modifiers.combined.riding && modifiers.profile.blade < 1,
      target: lastBlowAt?.[0] ?? target?.id,
    }
  }

  return {
    rows: fight.combatants.map(rowOf),
    order: fight.order.map(({ state }) => state.id),
    unrolled: standing.flatMap(({ state }) => (state.now.roll === undefined ? [state.id] : [])),
    sidesStanding: sidesStanding(fight),
    missing: encounter.fighters.filter(({ id, out, within }) => out !== 'left' && !within && !fight.byId.has(id)),
  }
}

/**
 * A row's own tactics, situations and overrules. Its effects have tags of their own, its fortélyok are among its terms,
 * and the situations of its side or of the encounter are shown once for all.
 */
export function tagsOf({ affects, state }: FighterRowView): Term[] {
  const isShared = ({ id }: FightEntry): boolean => state.conditions.some((held) => held.id === id && held.shared)
  return affects
    .filter(({ entry, term }) => (entry ? !isShared(entry) : term.source === 'overruled'))
    .map(({ term }) => term)
}

export interface EntryOffer {
  entry: FightEntry
  chosen?: ActiveEntry
  grades?: { min: number; max: number }
  /** Why it cannot be added to what the fighter has. */
  ban?: Ban
}

/** Every tactic and situation that can be picked, as it stands for this fighter. */
export function offersFor(context: FightContext, encounter: Encounter, id: FighterId, only?: 'tactics'): EntryOffer[] {
  const fight = fightStateOf(context, encounter)
  const combatant = combatantAt(fight, id)
  const { state } = combatant
  const profile = profileNow(combatant)
  const { tactics, conditions, formations } = fight.fights
  const situations = only ? [] : conditions.all.filter(({ derived, kind }) => !derived && kind !== 'status')
  return [...tactics.all, ...situations].map((entry) => {
    const isTactic = entry.kind === 'tactic'
    const held = isTactic ? state.tactics : state.conditions
    const chosen = held.find((choice) => choice.id === entry.id)
    const fixed = isTactic && state.members ? formations?.tactics[entry.id] : undefined
    const more = [...held, { id: entry.id, grade: fixed ?? usualGrade(entry) }]
    const wishes = isTactic ? { ...state, tactics: more } : { tactics: [], conditions: more }
    const grades = fixed ? { min: fixed, max: fixed } : gradesOf(entry, profile, state)
    if (chosen) return { entry, chosen, grades }
    const tooLate = isTactic ? whyTooLate(fight, combatant, more) : undefined
    return { entry, grades, ban: tooLate ?? whyForbidden(profile, wishes) }
  })
}

export function storyByRounds({ story }: Encounter): { round: number; events: FightEvent[] }[] {
  return [...new Set(story.map(({ round }) => round))].map((round) => ({
    round,
    events: story.filter((event) => event.round === round),
  }))
}
