// Who can be poisoned: a character, or a numbered copy in the open fight.
import { byName } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import { withEffect } from '@shared/game/effects/giving'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import { isRunning } from '@shared/game/fight/state/running'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import type { PendingDose } from '@shared/game/poison/dose'
import { afterCopysResistance, copyAsCharacter } from '@shared/game/poison/in-fights'
import { afterDose, faintingByDose } from '@shared/game/poison/settling'
import { useDocuments } from '../app/documents'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { useFight } from '../fight/fight'
import { loadRunningFights } from '../fight/is-fighting'
import { useCharacters } from '../roster/characters'
import { livingOf, presentJkIds } from '../roster/present-jks'
import { rollDie } from '../table/dice/roll'
import { useParty } from '../table/party'

export interface PoisonVictim {
  character: Character
  copy?: FighterId
}

const isFightRunning = (): boolean =>
  [...useDocuments().held.encounter.values()].some(
    (fight) => !fight.deleted && fight.campaignId === useSession().campaignId && isRunning(fight),
  )

/** A well poisons the whole party, but a blade in a fight only the one whom the KM names. */
export async function usualVictimIds(): Promise<string[]> {
  await loadRunningFights()
  return isFightRunning() ? [] : livingOf(presentJkIds())
}

/** In the table's order, and then the fight's copies. */
export const victimsAmong = (characters: Character[], copies: PoisonVictim[]): PoisonVictim[] => [
  ...characters.toSorted(byName).map((character) => ({ character })),
  ...copies,
]

export function copiesInFight(): PoisonVictim[] {
  // Asking for the fight loads it, which a table without one is spared.
  if (!isFightRunning()) return []
  const fight = useFight()
  return (fight.isRunning ? (fight.encounter?.fighters ?? []) : []).flatMap((fighter) => {
    const isCopy = fighter.number !== undefined && !fighter.members && fighter.out !== 'left'
    const original = isCopy && useCharacters().getUndeleted(fighter.character)
    return original ? [{ character: copyAsCharacter(original, fighter), copy: fighter.id }] : []
  })
}

// These are parts of an action, which has the name.
function changeCharacter(id: string, change: (now: Character) => Character): void {
  const characters = useCharacters()
  const now = characters.getUndeleted(id)
  if (!now) return
  const { effects, wounds } = change(now)
  void useParty().perform('', ...characters.editFor(id, (draft) => Object.assign(draft, { effects, wounds })))
}

function changeFight(change: (now: Encounter) => Encounter): void {
  const { encounter, commit } = useFight()
  if (encounter) void commit({ encounter: change(encounter) })
}

export function addDose({ character, copy }: PoisonVictim, pending: PendingDose): void {
  if (copy) changeFight((now) => giveFighterEffect(useFight().context, now, copy, pending))
  else changeCharacter(character.id, (now) => withEffect({ rules: useRules().rulebook, character: now }, pending))
}

/** The S4 check, if what the dose is about to do calls for one. */
export function faintingBy(
  { character, copy }: PoisonVictim,
  pending: PendingDose,
  hasPassed: boolean,
): ReturnType<typeof faintingByDose> {
  const now = (!copy && useCharacters().getUndeleted(character.id)) || character
  return faintingByDose({ rules: useRules().rulebook, character: now }, pending, hasPassed, rollDie)
}

export function settleDose(
  { character, copy }: PoisonVictim,
  pending: PendingDose,
  hasPassed: boolean,
  faints?: boolean,
): void {
  if (copy) changeFight((now) => afterCopysResistance(useFight().context, now, copy, pending, hasPassed, faints))
  else
    changeCharacter(character.id, (now) =>
      afterDose({ rules: useRules().rulebook, character: now }, pending, hasPassed, faints),
    )
}
