// A numbered copy has its wounds and effects in the encounter, so its dose acts there.
import type { Character } from '../character/schema'
import { markHarm } from '../fight/attack/harm'
import { type Encounter, type FighterId, type FighterState } from '../fight/schema'
import { fighterName } from '../fight/fighter-names'
import { combatantAt, isUp, type FightContext } from '../fight/state/fight-state'
import { applyStep } from '../fight/state/steps'
import { gainEffect, loseEffects } from '../fight/turns/effects'
import { effectsLeftBy, harmBy, doseOutcomeOf, type PendingDose } from './dose'

/** The copy as a character of its own, for its check. */
export const copyAsCharacter = (original: Character, copy: FighterState): Character => ({
  ...original,
  name: fighterName(copy),
  wounds: copy.wounds,
  effects: copy.effects ?? [],
})

export const afterCopysResistance = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  pending: PendingDose,
  hasPassed: boolean,
  faints = false,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const copy = combatantAt(fight, id)
    const outcome = doseOutcomeOf(pending, hasPassed)
    const harm = harmBy(outcome)
    const wasUp = isUp(copy)
    loseEffects(fight, copy, ({ uid }) => uid === pending.uid)
    if (harm) markHarm(fight, copy, harm)
    if (faints) copy.state.wounds = { ...copy.state.wounds, state: 'unconscious' }
    if (harm && harm.ep + harm.fp > 0)
      fight.record?.({ kind: 'harmed', whom: id, harm: { ep: harm.ep, fp: harm.fp, veLoss: 0 } })
    if (wasUp && !isUp(copy)) fight.record?.({ kind: 'fell', who: id })
    for (const effect of effectsLeftBy(pending, outcome, copy.state.wounds)) gainEffect(fight, copy, effect)
  })
