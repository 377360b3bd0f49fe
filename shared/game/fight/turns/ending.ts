import { changesOf, hasStatus, newStatus } from '../../effects/effects'
import type { Effect } from '../../effects/schema'
import { STABILISED } from '../../effects/status'
import { afterRest } from '../../health/rest'
import { noteLootOfCopies } from '../../money/loot'
import { fightStateOf, sidesStanding, type Combatant, type FightContext } from '../state/fight-state'
import { fitWounds } from '../attack/harm'
import { restsAfter } from '../state/running'
import { freshRound, isOriginal, type Encounter, type FighterId, type FighterState } from '../schema'
import { fighterName } from '../fighter-names'
import { applyStep } from '../state/steps'
import { conditionOf } from '../view/view'
import { dyingChecksDue } from './dying'
import { effectsOrNone } from './effect-start'
import { gainEffect, loseEffects } from './effects'

const WASTING = ['bleeding', 'burning'] as const

/** E10: what does not end with the fight unless the KM says so. */
export interface DangerAtEnd {
  who: FighterId
  name: string
  what: (typeof WASTING)[number] | 'dying'
}

function causes(context: FightContext, fighter: FighterState, effect: Effect, what: string): boolean {
  const sheet = context.sheetOf(fighter.character)
  return !!sheet && changesOf(sheet, effect).some(({ target }) => target === what)
}

function dangersTo(context: FightContext, combatant: Combatant): DangerAtEnd[] {
  const { state } = combatant
  const { effects = [] } = state
  const condition = conditionOf(combatant)
  if (!isOriginal(state) || condition === 'dead') return []
  const wasting = WASTING.filter((what) => effects.some((effect) => causes(context, state, effect, what)))
  const dying = condition === 'dying' && !hasStatus({ effects }, STABILISED) ? (['dying'] as const) : []
  return [...wasting, ...dying].map((what) => ({ who: state.id, name: fighterName(state), what }))
}

/** Of the characters; a copy is gone with the fight. */
export const dangersAtEnd = (context: FightContext, encounter: Encounter): DangerAtEnd[] =>
  fightStateOf(context, encounter).combatants.flatMap((combatant) => dangersTo(context, combatant))

/** F25: the characters whose check has been asked for, and who are not about to be stabilised. */
export const checksBeforeEnd = (
  context: FightContext,
  encounter: Encounter,
  averted: DangerAtEnd[] = [],
): FighterId[] =>
  dyingChecksDue(context, encounter)
    .map(({ id }) => id)
    .filter((id) => encounter.fighters.some((fighter) => fighter.id === id && isOriginal(fighter)))
    .filter((id) => !averted.some(({ who, what }) => who === id && what === 'dying'))

/** What is left of it after the fight. */
function afterFight(context: FightContext, fighter: FighterState, effect: Effect): Effect[] {
  const { rounds, endsWithFight, ...untimed } = effect
  if (rounds === undefined && !endsWithFight) return [effect]
  // A dose of poison was counted down to its onset, and is due now.
  if (effect.dose) return [untimed]
  return WASTING.some((what) => causes(context, fighter, effect, what)) ? [effect] : []
}

/**
 * F1: wounds and their VÉ loss stay, and fatigue rests away, of those who left too, unless for another fight.
 * E10: so ends what is counted in rounds, and those dangers that the KM says are `averted`.
 */
export const endFight = (context: FightContext, encounter: Encounter, averted: DangerAtEnd[] = []): Encounter =>
  applyStep(context, encounter, (fight) => {
    if (encounter.phase === 'ended') return
    const [winner, another] = sidesStanding(fight)
    const what = another === undefined ? encounter.sides[winner ?? -1]?.name : undefined
    for (const danger of averted) {
      const combatant = fight.byId.get(danger.who)
      if (!combatant) continue
      if (danger.what === 'dying') gainEffect(fight, combatant, newStatus(context.rules, STABILISED))
      else loseEffects(fight, combatant, (effect) => causes(context, combatant.state, effect, danger.what))
    }
    noteLootOfCopies(context, fight)
    const rests = (fighter: FighterState): boolean => restsAfter(encounter, fighter, context.running ?? [])
    for (const combatant of fight.combatants) if (rests(combatant.state)) fitWounds(combatant, combatant.profile.boxes)
    for (const fighter of fight.encounter.fighters) {
      if (rests(fighter)) {
        fighter.wounds = afterRest(fighter.wounds)
        fighter.effects &&= effectsOrNone(fighter.effects.flatMap((effect) => afterFight(context, fighter, effect)))
      }
      Object.assign(fighter, { tactics: [], pointsSpent: 0, now: freshRound(), before: undefined })
    }
    Object.assign(fight.encounter, { phase: 'ended', turn: undefined, tied: false })
    fight.record?.({ kind: 'ended', what })
  })
