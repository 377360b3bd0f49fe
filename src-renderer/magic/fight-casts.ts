// A cast in the open fight, as one action.
import { isOriginal } from '@shared/game/fight/schema'
import { castInFight, fightCastContext, type FightCastOrder } from '@shared/game/magic/cast-in-fight'
import { planCast } from '@shared/game/magic/cast-plan'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Command } from '@shared/live-table/commands/command'
import { useFight } from '../fight/fight'
import { rollDie } from '../table/dice/roll'

export function castOnTurn(order: FightCastOrder, typed?: TypedFaces): void {
  const fight = useFight()
  const before = fight.encounter
  const caster = fight.rowOf(order.caster)?.state
  if (!before || !caster) return
  const { dice } = planCast(fightCastContext(fight.context, before, order.caster), order)
  // A copy has no Szilánk to roll again with.
  const isOffered = fight.context.rules.edition.tables.szilank.rerolls && isOriginal(caster) && dice.length > 0
  const command: Command = { kind: 'spell', order }
  const offer = isOffered ? { by: caster.character, dice, command } : undefined
  void fight.commit(castInFight(fight.context, before, order, rollDie, typed), undefined, offer)
}
