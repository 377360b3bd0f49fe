// A blow outside a fight, at a foe whom only the KM knows: its TÉ, and then its SP.
import { Refusal } from '../../core/refusal'
import type { Character } from '../../game/character/schema'
import { damageAdvantage, openDamageAdvantage } from '../../game/fight/attack/outcome'
import { planAttack } from '../../game/fight/attack/attack'
import type { AttackPlan } from '../../game/fight/attack/plan'
import { fightStateOf, type FightContext } from '../../game/fight/state/fight-state'
import { DUEL_ATTACK, stageDuel } from '../../game/fight/turns/duel'
import { diceAfterHit, dieOf, rollDiceWith, rolledBy, type TypedFaces } from '../../game/table/dice'
import type { Die } from '../../game/table/schema'
import { requireCharacter, thrownAgain, type CommandContext, type CommandResult } from './context'

export interface BlowCommand {
  kind: 'blow'
  /** With the log's entry of a blow, this rolls that one's damage. */
  hitId?: string
  typed?: TypedFaces
}

/** Against the attacker's unhurt double, who has nothing that would change a blow. */
export function planLoneBlow(context: CommandContext, attacker: Character): AttackPlan {
  const wounds = { ep: 0, fp: 0, veLoss: 0 }
  const double = { ...attacker, id: context.newId(), fortelyok: [], effects: [], armour: undefined, wounds }
  const fightContext: FightContext = {
    rules: context.rules,
    sheetOf: (id) => context.sheetOf(id === attacker.id ? attacker : double),
  }
  return planAttack(fightStateOf(fightContext, stageDuel(fightContext, context.newId(), attacker, double)), DUEL_ATTACK)
}

/** None where the rules forbid the blow. */
export const diceOfBlow = ({ ban, faces, te }: AttackPlan): Die[] =>
  ban || faces === 0 ? [] : [dieOf('roll', faces, te.terms)]

/** None for a weapon that rolls no SP. */
export function diceOfBlowDamage({ rules }: CommandContext, { damage }: AttackPlan, face: number): Die[] {
  const { fights } = rules.edition
  if (!damage.sp || damage.faces === 0) return []
  const [advantage, open] = [damageAdvantage(fights, damage, face), openDamageAdvantage(fights, damage, face)]
  const die = dieOf('damage', damage.faces, damage.sp.terms)
  return [{ ...die, advantage: advantage || undefined, openAdvantage: open === advantage ? undefined : open }]
}

export function strikeAlone(context: CommandContext, attackerId: string, { hitId, typed }: BlowCommand): CommandResult {
  const second = thrownAgain(context, typed)
  if (second) return { record: second, dice: context.again?.dice }
  const attacker = requireCharacter(context, attackerId)
  const plan = planLoneBlow(context, attacker)
  const hit = hitId ? context.document('roll', hitId)?.dice[0] : undefined
  const dice = hit ? diceAfterHit(hit, (face = 0) => diceOfBlowDamage(context, plan, face)) : diceOfBlow(plan)
  if (dice.length === 0) throw new Refusal('not-possible-now')
  const about = { kind: hit ? 'damage' : 'blow', weapon: plan.damage.weapon } as const
  return {
    dice,
    record: { ...rolledBy([attacker]), about, ...rollDiceWith(context.roll, dice, typed), targetShown: true },
  }
}
