// Who can be poisoned: a character, or a numbered copy in the open fight.
import type { Character } from '@shared/game/character/schema'
import { withEffect } from '@shared/game/effects/giving'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import { isRunning } from '@shared/game/fight/state/running'
import { giveEffect } from '@shared/game/fight/turns/effects'
import { afterResistance, type PendingDose } from '@shared/game/poison/dose'
import { afterCopysResistance, copyAsCharacter } from '@shared/game/poison/in-fights'
import { useDocuments } from '../app/documents'
import { useRules } from '../app/rules'
import { useFight } from '../fight/fight'
import { useCharacters } from '../roster/characters'
import { useParty } from '../table/party'

export interface Victim {
  character: Character
  copy?: FighterId
}

export function copiesInFight(): Victim[] {
  // Asking for the fight loads it, which a table without one is spared.
  if (![...useDocuments().held.encounter.values()].some(isRunning)) return []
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

export function addDose({ character, copy }: Victim, pending: PendingDose): void {
  if (copy) changeFight((now) => giveEffect(useFight().context, now, copy, pending))
  else changeCharacter(character.id, (now) => withEffect({ rules: useRules().rulebook, character: now }, pending))
}

export function settleDose({ character, copy }: Victim, pending: PendingDose, hasPassed: boolean): void {
  if (copy) changeFight((now) => afterCopysResistance(useFight().context, now, copy, pending, hasPassed))
  else
    changeCharacter(character.id, (now) =>
      afterResistance({ rules: useRules().rulebook, character: now }, pending, hasPassed),
    )
}
