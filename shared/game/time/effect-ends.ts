// How effects run down by the campaign's clock.
import type { Character } from '../character/schema'
import type { Effect } from '../effects/schema'
import { isOriginal, type StoredFighter } from '../fight/schema'
import { isDue } from '../poison/dose'
import { ROUNDS_IN_A_MINUTE } from './clock'

/** Infinity for one that no time ends, and 0 only for a dose that is due. */
export function minutesLeft(effect: Effect): number {
  const { minutes = Infinity, rounds = Infinity } = effect
  return isDue(effect) ? 0 : Math.max(1, Math.min(minutes, Math.ceil(rounds / ROUNDS_IN_A_MINUTE)))
}

/** A poison's dose does not end but falls due. The same list if none of it is timed. */
export function runDown(effects: Effect[], passed: number): Effect[] {
  if (passed === 0 || effects.every(({ minutes, rounds }) => (minutes ?? rounds) === undefined)) return effects
  return effects.flatMap((effect) => {
    const { minutes, rounds, ...rest } = effect
    if (minutesLeft(effect) <= passed) return effect.dose ? rest : []
    return {
      ...rest,
      ...(minutes !== undefined && { minutes: minutes - passed }),
      ...(rounds !== undefined && { rounds: rounds - passed * ROUNDS_IN_A_MINUTE }),
    }
  })
}

/** Copies and formations have their effects in the encounter. The same list if none of them is timed. */
export function runDownCopies(fighters: StoredFighter[], passed: number): StoredFighter[] {
  const after = fighters.map((fighter) => {
    if (!fighter.effects || isOriginal(fighter)) return fighter
    const left = runDown(fighter.effects, passed)
    return left === fighter.effects ? fighter : { ...fighter, effects: left.length > 0 ? left : undefined }
  })
  return after.every((fighter, index) => fighter === fighters[index]) ? fighters : after
}

/** How much of the wanted time can pass before a poison begins to act on any of the living. */
export const minutesUntilOnset = (characters: Character[], wanted: number): number =>
  characters
    .flatMap(({ effects, wounds }) => (wounds.state === 'dead' ? [] : effects.filter(({ dose }) => dose)))
    .reduce((least, effect) => Math.min(least, minutesLeft(effect)), wanted)
