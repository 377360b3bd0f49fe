// What a step of a fight changes outside its encounter: the sheets' wounds and effects, and the roll log.
import type { Edit } from '@shared/api/actions'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { fighterName, type Encounter, type FightEvent } from '@shared/game/fight/schema'
import { sheetChangesOf } from '@shared/game/fight/state/sheets'
import type { DiceStepResult } from '@shared/game/fight/state/steps'
import type { FightCast } from '@shared/game/magic/cast-in-fight'
import { payForCasting } from '@shared/game/magic/casting'
import type { Die, DieRole } from '@shared/game/table/die'
import type { RollRecord } from '@shared/game/table/schema'
import { describeEvent, describeFigures } from '@shared/wording/fights'
import { useRules } from '../app/rules'
import { language } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useLog } from '../table/dice/log'

export interface ResolvedStep {
  encounter: Encounter
  /** What was added to the attack's die, and what it had to reach. */
  attackDie?: Pick<Die, 'terms' | 'target' | 'targetTerms'>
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

const SPELL_DICE: DieRole[] = ['strength', 'complexity', 'aura', 'resistance', 'will', 'scatter']

export const loggedRole = (role: DieRole): Die['role'] =>
  role === 'luck' || role === 'dodge' || role === 'damage' || role === 'armour' || SPELL_DICE.includes(role)
    ? role
    : 'roll'

export const eventLabel = (encounter: Encounter, event: FightEvent): string =>
  describeEvent(encounter, event, language.value)

export const eventsLabel = (encounter: Encounter, events: FightEvent[]): string =>
  events.map((event) => eventLabel(encounter, event)).join('. ')

export const eventFiguresLabel = (event: FightEvent): string => describeFigures(event, language.value)

const eventsBetween = (before: Encounter, after: Encounter): FightEvent[] => after.story.slice(before.story.length)

export function nameOfStep(before: Encounter, after: Encounter): string {
  const [first] = eventsBetween(before, after)
  return first ? eventLabel(after, first) : after.name
}

/** What the KM decides without a number. */
const RULINGS: FightEvent['kind'][] = ['cast', 'fell', 'returned', 'victory', 'unhorsed', 'rested', 'ended']

function recordOf(before: Encounter, { encounter, attackDie }: ResolvedStep): RollRecord | undefined {
  const events = eventsBetween(before, encounter)
  const main = events.find(
    ({ kind, dice, harm, overruled, order }) => dice ?? harm ?? overruled ?? order ?? RULINGS.includes(kind),
  )
  if (!main) return undefined
  const named = events.flatMap(({ who, whom, order = [] }) => [who, whom, ...order.map((place) => place.who)])
  return {
    who: encounter.fighters.filter(({ id }) => id === (main.who ?? main.whom)).map(fighterName),
    partOf: { id: encounter.id, name: encounter.name },
    about: {
      kind: 'fight',
      fighters: encounter.fighters
        .filter(({ id }) => named.includes(id))
        .map(({ id, name, number, side }) => ({ id, name, number, side })),
      events: events.map(({ dice, ...event }) => event),
    },
    dice: events
      .flatMap(({ dice = [] }) => dice)
      .map(({ role, faces, terms, target, needs, face, typed }) => ({
        role: loggedRole(role),
        faces,
        terms,
        target,
        needs,
        face,
        typed,
        ...(role === 'attack' && attackDie),
      })),
    outcome: main.dodged ? 'dodged' : main.success === undefined ? undefined : main.success ? 'success' : 'failure',
  }
}

export function consequencesOf(before: Encounter, settled: ResolvedStep): Edit[] {
  const record = recordOf(before, settled)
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
