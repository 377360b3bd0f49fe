// A shot outside a fight, and its damage.
import { Refusal } from '../../core/refusal'
import { weaponAt } from '../../game/character/weapon-reference'
import { protectionOf, type Protection } from '../../game/health/damage'
import { evaluateShot, type Shooter, type Shot } from '../../game/ranged/shot'
import { damageDice, damageTypeOf, hitOf, withShotDamage } from '../../game/ranged/shot-damage'
import { rangedWeapons, type Sheet } from '../../game/sheet'
import { diceAfterHit, diceOfShot, rollDiceWith, rolledBy, type TypedFaces } from '../../game/table/dice'
import { characterIn, requireCharacter, thrownAgain, type CommandContext, type CommandResult } from './context'

interface Shooting {
  /** From `referenceTo`. */
  weapon: string
  shot: Shot
  typed?: TypedFaces
  targetShown?: boolean
  targetId?: string
  secret?: boolean
}

export interface ShotCommand extends Shooting {
  kind: 'shot'
  dodges?: boolean
}

export interface DamageCommand extends Shooting {
  kind: 'damage'
  /** The log's entry of the shot that hit. */
  hitId?: string
  /** Of a target that is not a character. */
  protection?: Protection
}

const UNPROTECTED: Protection = { sfe: 0, cover: 100 }

function partiesTo(
  context: CommandContext,
  shooterId: string,
  { weapon, targetId }: Shooting,
): { shooter: Sheet & Shooter; target?: Sheet } {
  const sheet = context.sheetOf(requireCharacter(context, shooterId))
  const values = weaponAt(rangedWeapons(sheet.weapons), weapon)
  if (!values) throw new Refusal('not-found')
  const target = characterIn(context, targetId)
  return { shooter: { ...sheet, values }, target: target && context.sheetOf(target) }
}

export function shoot(context: CommandContext, shooterId: string, command: ShotCommand): CommandResult {
  const { shot, typed, dodges, secret, targetShown } = command
  const second = thrownAgain(context, typed)
  if (second) return { record: second, dice: context.again?.dice }
  const { edition } = context.rules
  const { shooter, target } = partiesTo(context, shooterId, command)
  const { weapon } = shooter.values
  const result = evaluateShot(shooter, shooter.values, shot)
  if (result.obstacle) throw new Refusal('not-possible-now')
  const dodge = target && dodges ? edition.shots.dodge.check(target, weapon, shot.distance) : undefined
  const dice = diceOfShot(edition, result, dodge)
  return {
    dice,
    record: {
      ...rolledBy([shooter.character]),
      about: { kind: 'shot', weapon: weapon.name, distance: shot.distance, target: target?.character.name },
      ...rollDiceWith(context.roll, dice, typed),
      secret: secret || undefined,
      targetShown,
    },
  }
}

export function rollDamage(context: CommandContext, shooterId: string, command: DamageCommand): CommandResult {
  const { shot, typed, hitId = '', secret, targetShown } = command
  const { shooter, target } = partiesTo(context, shooterId, command)
  if (!shooter.values.sp) throw new Refusal('not-possible-now')
  const hit = context.document('roll', hitId)?.dice.find(({ role }) => role === 'roll')
  const protection = target ? protectionOf(target, damageTypeOf(shooter.values)) : (command.protection ?? UNPROTECTED)
  const dice = diceAfterHit(hit ?? {}, (face) => damageDice(shooter, shot, protection, face))
  const thrown = rollDiceWith(context.roll, dice, typed)
  const [damageDie, armourDie] = thrown.dice
  const striker = withShotDamage(shooter, shot, hit?.face)
  return {
    dice,
    record: {
      ...rolledBy([shooter.character]),
      about: { kind: 'damage', weapon: shooter.values.weapon.name, target: target?.character.name },
      ...thrown,
      hit: hitOf(striker, protection, damageDie?.face ?? 1, armourDie?.face ?? 1, target?.character),
      secret: secret || undefined,
      targetShown,
    },
  }
}
