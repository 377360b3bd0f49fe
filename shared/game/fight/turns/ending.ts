import { afterRest } from '../../health/rest'
import { sidesStanding, type FightContext } from '../state/fight-state'
import { fitWounds } from '../attack/harm'
import { restsAfter } from '../state/running'
import { freshRound, type Encounter, type FighterState } from '../schema'
import { applyStep } from '../state/steps'

/** F1: wounds and their VÉ loss stay, and fatigue rests away, of those who left too, unless for another fight. */
export const endFight = (context: FightContext, encounter: Encounter): Encounter =>
  applyStep(context, encounter, (fight) => {
    if (encounter.phase === 'ended') return
    const [winner, another] = sidesStanding(fight)
    const what = another === undefined ? encounter.sides[winner ?? -1]?.name : undefined
    const rests = (fighter: FighterState): boolean => restsAfter(encounter, fighter, context.running ?? [])
    for (const combatant of fight.combatants) if (rests(combatant.state)) fitWounds(combatant, combatant.profile.boxes)
    for (const fighter of fight.encounter.fighters) {
      if (rests(fighter)) fighter.wounds = afterRest(fighter.wounds)
      Object.assign(fighter, { tactics: [], pointsSpent: 0, now: freshRound(), before: undefined })
    }
    Object.assign(fight.encounter, { phase: 'ended', turn: undefined, tied: false })
    fight.record?.({ kind: 'ended', what })
  })
