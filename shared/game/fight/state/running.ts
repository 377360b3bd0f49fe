// A character is in one running fight at a time, and only that fight changes it.
import { Refusal } from '../../../core/refusal'
import { isOriginal, type StoredEncounter, type StoredFighter } from '../schema'

export const isRunning = ({ phase }: Pick<StoredEncounter, 'phase'>): boolean =>
  phase !== 'prepared' && phase !== 'ended'

/** The character's own fighter in a running fight, even if it has left. */
const fighterOf = (encounter: StoredEncounter, character: string): StoredFighter | undefined =>
  isRunning(encounter)
    ? encounter.fighters.find((fighter) => fighter.character === character && isOriginal(fighter))
    : undefined

export function isFightingIn(encounter: StoredEncounter, character: string): boolean {
  const fighter = fighterOf(encounter, character)
  return fighter !== undefined && fighter.out !== 'left'
}

/** Those whom a change brings into the fight. Who was in it already is not asked about: a release allowed two fights. */
export const newcomersOf = (before: StoredEncounter | undefined, after: StoredEncounter): StoredFighter[] =>
  after.fighters.filter(
    (fighter) =>
      isOriginal(fighter) &&
      isFightingIn(after, fighter.character) &&
      !(before && isFightingIn(before, fighter.character)),
  )

export function refuseSecondFight(
  before: StoredEncounter | undefined,
  after: StoredEncounter,
  running: StoredEncounter[],
): void {
  const others = running.filter(({ id }) => id !== after.id)
  if (others.length === 0) return
  for (const { character, name } of newcomersOf(before, after)) {
    const other = others.find((each) => isFightingIn(each, character))
    if (other) throw new Refusal('already-fighting', { name, encounter: other.name })
  }
}

/** Whether the end of this fight lets the fighter rest. One who has left several rests when the last of them ends. */
export function restsAfter({ id }: StoredEncounter, fighter: StoredFighter, running: StoredEncounter[]): boolean {
  const holdsIt = (other: StoredEncounter): boolean =>
    fighter.out === 'left' ? fighterOf(other, fighter.character) !== undefined : isFightingIn(other, fighter.character)
  return !isOriginal(fighter) || !running.some((other) => other.id !== id && holdsIt(other))
}
