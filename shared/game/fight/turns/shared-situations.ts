// The steps that give a situation to a side or to the whole encounter, and take it away.
import { Refusal } from '../../../core/refusal'
import { refusalOf } from '../attack/attack'
import type { FightEntry } from '../catalog/entry'
import type { ActiveEntry, Encounter } from '../schema'
import { usualGrade } from '../state/active-modifiers'
import { banWithReason } from '../state/bans'
import type { FightContext } from '../state/fight-state'
import { applyStep } from '../state/steps'
import { lastRoundOf } from './conditions'
import { clash, noneIfEmpty } from './passing-on'

/** A side by its place, or the whole encounter. */
export type SituationScope = number | 'everyone'

/** A grapple or a guard is about one other fighter, and a status is a character's own. */
export const isShareable = ({ kind, derived, other }: FightEntry): boolean => kind === 'situation' && !derived && !other

function groupOf(encounter: Encounter, scope: SituationScope): Pick<Encounter, 'conditions'> {
  const group = scope === 'everyone' ? encounter : encounter.sides[scope]
  if (!group) throw new Refusal('not-found')
  return group
}

/** It replaces those that it rules out. Given a second time, it comes again to those who have spent or lost it. */
export const shareSituation = (
  context: FightContext,
  before: Encounter,
  scope: SituationScope,
  choice: Pick<ActiveEntry, 'id' | 'grade'>,
): Encounter =>
  applyStep(context, before, ({ encounter, fights }) => {
    const entry = fights.conditions.get(choice.id)
    if (!entry) throw new Refusal('not-found')
    const { id, name, grades: { min, max } = { min: 1, max: 1 } } = entry
    if (!isShareable(entry)) throw refusalOf(banWithReason('personal', { name }))
    const grade = choice.grade ?? usualGrade(entry)
    if (grade !== undefined && (grade < min || grade > max)) throw refusalOf(banWithReason('grade', { name, min, max }))
    const until = lastRoundOf(encounter, entry, grade, encounter.phase === 'round-over')
    const group = groupOf(encounter, scope)
    const kept = group.conditions?.filter((held) => !clash(fights, held.id, id)) ?? []
    group.conditions = [...kept, { id, grade, until }]
    for (const fighter of encounter.fighters)
      if (fighter.received && (scope === 'everyone' || fighter.side === scope))
        fighter.received = noneIfEmpty(fighter.received.filter((other) => other !== id))
  })

/** Those who have it as their own keep it. */
export const endSharedSituation = (
  context: FightContext,
  before: Encounter,
  scope: SituationScope,
  id: string,
): Encounter =>
  applyStep(context, before, ({ encounter }) => {
    const group = groupOf(encounter, scope)
    group.conditions = noneIfEmpty(group.conditions?.filter((held) => held.id !== id))
  })
