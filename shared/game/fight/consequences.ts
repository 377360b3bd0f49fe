// What a step of a fight changes on its fighters' sheets. `logging.ts` makes its entry in the roll log.
import type { Character } from '../character/schema'
import type { FightCast } from '../magic/cast-in-fight'
import { payForCasting } from '../magic/casting-checks'
import type { LoggedStep } from './logging'
import type { Encounter } from './schema'
import { sheetChangesOf } from './state/sheets'

export interface SettledStep extends LoggedStep {
  spent?: FightCast['spent']
}

interface CharacterChange {
  character: string
  change(draft: Character): void
}

/** One for each character: its wounds, its effects, and what its cast has cost. */
export function characterChangesOf(before: Encounter, { encounter, spent }: SettledStep): CharacterChange[] {
  const changes = sheetChangesOf(before, encounter)
  const isCharged = !spent || changes.some(({ character }) => character === spent.character)
  return (isCharged ? changes : [...changes, { character: spent.character }]).map(({ character, ...changed }) => ({
    character,
    change(draft) {
      Object.assign(draft, changed)
      if (character === spent?.character) payForCasting(draft, spent.spends)
    },
  }))
}
