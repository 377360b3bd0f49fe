// How many copies of a character make an even fight: doubles their number until they win, then halves the gap.
import { Refusal } from '../../core/refusal'
import type { Arena } from './field'
import { isPresent, join } from './roster'
import { MAX_FIGHTERS, type Encounter } from './schema'
import { simulation } from './simulate'

export interface Trial {
  count: number
  /** Of the copies' side. */
  win: number
}

/** Yields each trial, so that a worker can report or stop. The copies replace those that the side has. */
export function* evenFight(
  arena: Arena,
  encounter: Encounter,
  id: string,
  side: number,
  seed: number,
  runs = 1000,
): Generator<Trial, Trial> {
  const character = arena.sheetOf(id)?.character
  if (!character) throw new Refusal('not-found')
  const fighters = encounter.fighters.filter(
    (other) => other.character !== id || other.side !== side || other.within || other.members,
  )
  const most = MAX_FIGHTERS - fighters.filter(isPresent).length
  let [losing, winning, count] = [0, Infinity, 1]
  let best: Trial = { count, win: Infinity }
  while (count > losing && count < winning) {
    const { sides } = simulation(arena, join(arena, { ...encounter, fighters }, character, side, count), seed).run(runs)
    const trial = { count, win: sides[side]?.win ?? 0 }
    yield trial
    if (Math.abs(trial.win - 0.5) <= Math.abs(best.win - 0.5)) best = trial
    if (trial.win < 0.5) losing = count
    else winning = count
    count = winning === Infinity ? Math.min(most, 2 * count) : Math.floor((losing + winning) / 2)
  }
  return best
}
