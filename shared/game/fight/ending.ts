import { afterRest } from '../health/rest'
import { sidesStanding, type Arena } from './field'
import { fitWounds } from './harm'
import { restsAfter } from './running'
import { freshRound, type Encounter, type FighterState } from './schema'
import { step } from './steps'

/** F1: wounds and their VÉ loss stay, and fatigue rests away, of those who left too, unless for another fight. */
export const endFight = (arena: Arena, encounter: Encounter): Encounter =>
  step(arena, encounter, (field) => {
    if (encounter.phase === 'ended') return
    const [winner, another] = sidesStanding(field)
    const what = another === undefined ? encounter.sides[winner ?? -1]?.name : undefined
    const rests = (fighter: FighterState): boolean => restsAfter(encounter, fighter, arena.running ?? [])
    for (const combatant of field.combatants) if (rests(combatant.state)) fitWounds(combatant, combatant.profile.boxes)
    for (const fighter of field.encounter.fighters) {
      if (rests(fighter)) fighter.wounds = afterRest(fighter.wounds)
      Object.assign(fighter, { tactics: [], pointsSpent: 0, now: freshRound(), before: undefined })
    }
    Object.assign(field.encounter, { phase: 'ended', turn: undefined, tied: false })
    field.tell?.({ kind: 'ended', what })
  })
