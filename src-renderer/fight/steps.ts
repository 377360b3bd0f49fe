// A fight's steps in the window: what they are taken under, their words, and their edits to the sheets and the log.
import type { Edit } from '@shared/api/actions'
import { characterChangesOf, type SettledStep } from '@shared/game/fight/consequences'
import type { DiceMove } from '@shared/game/fight/dice-moves'
import { recordOfStep } from '@shared/game/fight/logging'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import type { Encounter, FightEvent } from '@shared/game/fight/schema'
import type { Rolled } from '@shared/game/table/die'
import { describeEvent, describeFigures, describeStep } from '@shared/wording/fights'
import { useRules } from '../app/rules'
import { language } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useLog } from '../table/dice/log'

export interface ResolvedStep extends SettledStep {
  /** What was done, for a reroll. */
  move: DiceMove
  thrown: Rolled[]
}

export function currentFightContext(): FightContext {
  const characters = useCharacters()
  return {
    rules: useRules().rulebook,
    sheetOf(id) {
      const character = characters.getUndeleted(id)
      return character && characters.sheetOf(character)
    },
  }
}

export const eventLabel = (encounter: Encounter, event: FightEvent): string =>
  describeEvent(encounter, event, language.value)

export const eventsLabel = (encounter: Encounter, events: FightEvent[]): string =>
  events.map((event) => eventLabel(encounter, event)).join('. ')

export const eventFiguresLabel = (event: FightEvent): string => describeFigures(event, language.value)

export const nameOfStep = (before: Encounter, after: Encounter): string => describeStep(before, after, language.value)

export function consequencesOf(before: Encounter, settled: SettledStep): Edit[] {
  const record = recordOfStep(before, settled)
  return [
    ...characterChangesOf(before, settled).flatMap(({ character, change }) =>
      useCharacters().editFor(character, change),
    ),
    ...(record ? [useLog().creationFor(record)] : []),
  ]
}
