// How many of a fighter make an even fight: doubles their number until they win, then halves the gap.
import { splitNumber } from '../../../core/numbering'
import { Refusal } from '../../../core/refusal'
import type { FightContext } from '../state/fight-state'
import { effectsOrNone } from '../turns/effect-start'
import { isPresent, joinEncounter, leaveEncounter } from '../turns/roster'
import { MAX_FIGHTERS, type Encounter } from '../schema'
import { DEFAULT_RUNS, simulation } from './simulate'

/** Whose number is in question. "Farkas 1" stands for every Farkas of its side. */
export interface EvenFightFoe {
  character: string
  side: number
}

export interface EvenFightTrial {
  count: number
  /** Of the candidate's side. */
  win: number
}

/** Those who are there stay, as far as they fit; the new ones are armed and set like the last of them. */
export function withFoeCount(
  context: FightContext,
  encounter: Encounter,
  candidate: EvenFightFoe,
  count: number,
): Encounter {
  const stemOf = (id: string): string => splitNumber(context.sheetOf(id)?.character.name ?? '').stem
  const stem = stemOf(candidate.character)
  const own = encounter.fighters.filter(
    (fighter) =>
      isPresent(fighter) &&
      stemOf(fighter.character) === stem &&
      fighter.side === candidate.side &&
      !fighter.within &&
      !fighter.members,
  )
  const last = own.at(-1)
  const character = last && context.sheetOf(last.character)?.character
  if (!last || !character) throw new Refusal('not-found')
  if (count <= own.length)
    return own.slice(count).reduce((fewer, { id }) => leaveEncounter(context, fewer, id), encounter)
  const { weapon, opensWith, inHand, tactics, overrules, gear } = last
  const conditions = last.conditions.filter(({ other }) => !other)
  const given = effectsOrNone([...(last.effects ?? []), ...(last.pendingEffects ?? [])])
  const effects = encounter.phase === 'prepared' ? { pendingEffects: given } : { effects: given }
  const joined = joinEncounter(context, encounter, character, candidate.side, count - own.length)
  const copies = joined.fighters
    .slice(encounter.fighters.length)
    .map((copy) => ({ ...copy, weapon, opensWith, inHand, tactics, conditions, overrules, gear, ...effects }))
  return { ...joined, fighters: [...encounter.fighters, ...copies] }
}

/**
 * Yields each trial, so that a worker can report or stop. The search plays a tenth of the runs; the answer plays all,
 * so its chance is the one that the odds give for that encounter.
 */
export function* evenFight(
  context: FightContext,
  encounter: Encounter,
  candidate: EvenFightFoe,
  seed: number,
  runs = DEFAULT_RUNS,
): Generator<EvenFightTrial, EvenFightTrial> {
  const trialOf = (count: number, played: number): EvenFightTrial => {
    const { sides } = simulation(context, withFoeCount(context, encounter, candidate, count), seed).run(played)
    return { count, win: sides[candidate.side]?.win ?? 0 }
  }
  const alone = withFoeCount(context, encounter, candidate, 1).fighters
  const most = MAX_FIGHTERS + 1 - alone.filter((fighter) => isPresent(fighter) && !fighter.members).length
  let [losing, winning, count] = [0, Infinity, 1]
  let best: EvenFightTrial = { count, win: Infinity }
  while (count > losing && count < winning) {
    const trial = trialOf(count, runs / 10)
    yield trial
    if (Math.abs(trial.win - 0.5) <= Math.abs(best.win - 0.5)) best = trial
    if (trial.win < 0.5) losing = count
    else winning = count
    count = winning === Infinity ? Math.min(most, 2 * count) : Math.floor((losing + winning) / 2)
  }
  return trialOf(best.count, runs)
}
