// What a step of a fight changes outside its encounter: the sheets' wounds and effects, and the roll log.
import type { Edit } from '@shared/api/actions'
import { eventsBetween, recordOfStep, type LoggedStep } from '@shared/game/fight/logging'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import type { Encounter, FightEvent } from '@shared/game/fight/schema'
import { sheetChangesOf } from '@shared/game/fight/state/sheets'
import type { DiceStepResult } from '@shared/game/fight/state/steps'
import type { FightCast } from '@shared/game/magic/cast-in-fight'
import { payForCasting } from '@shared/game/magic/casting'
import { describeEvent, describeFigures } from '@shared/wording/fights'
import { useRules } from '../app/rules'
import { language } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useLog } from '../table/dice/log'

export interface ResolvedStep extends LoggedStep {
  /** Takes the step anew, for a reroll. */
  again?(context: FightContext, encounter: Encounter, throws: DiceSource): DiceStepResult<unknown>
  spent?: FightCast['spent']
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

export function nameOfStep(before: Encounter, after: Encounter): string {
  const [first] = eventsBetween(before, after)
  return first ? eventLabel(after, first) : after.name
}

export function consequencesOf(before: Encounter, settled: ResolvedStep): Edit[] {
  const record = recordOfStep(before, settled)
  const { spent } = settled
  const changes = sheetChangesOf(before, settled.encounter)
  const isCharged = !spent || changes.some(({ character }) => character === spent.character)
  return [
    ...(isCharged ? changes : [...changes, { character: spent.character }]).flatMap(({ character, ...changed }) =>
      useCharacters().editFor(character, (draft) => {
        Object.assign(draft, changed)
        if (character === spent?.character) payForCasting(draft, spent.spends)
      }),
    ),
    ...(record ? [useLog().creationFor(record)] : []),
  ]
}
