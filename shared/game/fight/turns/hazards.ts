// A fall, a burn or a bruise that strikes fighters, with the checks that a fight calls for.
import { sufferHazard, type Hazard, type HazardResult, type Victim } from '../../health/hazards'
import { characterWithMarkedBoxes } from '../attack/checks'
import { sufferHarm, unseat } from '../attack/harm'
import type { Encounter, FighterId } from '../schema'
import type { DiceSource } from '../state/dice'
import {
  combatantAt,
  currentModifiers,
  fightStateOf,
  isUp,
  markedBoxesOf,
  type Combatant,
  type FightContext,
} from '../state/fight-state'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'

const ridingSkill = (combatant: Combatant): string | undefined => currentModifiers(combatant).combined.riding?.skill

export function ridingSkillOf(
  context: FightContext,
  encounter: Encounter | undefined,
  id: FighterId,
): string | undefined {
  const combatant = encounter && fightStateOf(context, encounter).byId.get(id)
  return combatant && ridingSkill(combatant)
}

export const hazardInFight = (
  context: FightContext,
  encounter: Encounter,
  struck: Pick<Victim, 'id' | 'sfe'>[],
  hazard: Hazard,
  throws: DiceSource,
): DiceStepResult<HazardResult[]> =>
  applyStepWithDice(context, encounter, throws, (fight, dice) =>
    struck.map(({ id, sfe }) => {
      const combatant = combatantAt(fight, id)
      const { state, profile } = combatant
      const now: Victim['now'] = () => ({
        ...characterWithMarkedBoxes(profile.sheet, combatant.members ? 0 : markedBoxesOf(combatant)),
        effects: state.effects ?? [],
      })
      const victim: Victim = {
        id,
        sheet: { ...profile.sheet, character: now() },
        sfe,
        rides: ridingSkill(combatant),
        now,
        isUp: () => isUp(combatant),
        suffer(harm) {
          const fell = sufferHarm(fight, combatant, harm, dice)
          fight.record?.({ kind: 'harmed', whom: id, harm })
          if (fell) fight.record?.({ kind: 'fell', who: id })
        },
        unseat() {
          if (!ridingSkill(combatant)) return
          unseat(fight, combatant)
          fight.record?.({ kind: 'unhorsed', who: id })
        },
      }
      return sufferHazard(victim, hazard, dice)
    }),
  )
