// A cast in the open fight, as one action.
import { isOriginal } from '@shared/game/fight/schema'
import { castInFight, fightScene, type FightCastOrder } from '@shared/game/magic/cast-in-fight'
import { planCast } from '@shared/game/magic/cast-plan'
import type { TypedFaces } from '@shared/game/table/dice'
import { useFight } from '../fight/fight'
import { rollRepeatably } from '../szilank/rerolls'
import { rollDie } from '../table/dice/roll'

export function castOnTurn(order: FightCastOrder, typed?: TypedFaces): void {
  const fight = useFight()
  const before = fight.encounter
  const caster = fight.rowOf(order.caster)?.state
  if (!before || !caster) return
  function roll(faces?: TypedFaces): void {
    if (fight.encounter?.id !== before?.id) fight.open(before?.id)
    const now = fight.encounter ?? before
    if (now) void fight.commit(castInFight(fight.context, now, order, rollDie, faces))
  }
  const { dice } = planCast(fightScene(fight.context, before, order.caster), order)
  // A copy has no Szilánk to roll again with.
  if (!isOriginal(caster) || dice.length === 0) return roll(typed)
  rollRepeatably({ by: caster.character, dice, roll }, typed)
}
