// What a character's state costs on a check: 036, 069_03, pajzshasznalat, R22.
import type { Skill } from '../../game/catalog/schema'
import type { Character } from '../../game/character/schema'
import { lifeOf } from '../../game/health/life'
import type { Term, Terms } from '../../game/terms'
import { SHIELDS } from '../catalog/armour'
import { burdenOf } from '../melee/armour'

export const involvesMovement = (skill: Skill): boolean =>
  skill.group === 'fizikai' || skill.id === 'lopakodas-rejtozes' || skill.id === 'lopas'

export function shieldHindrance({ shield }: Character, check: 'skill' | 'attribute'): Term | undefined {
  if (!shield) return undefined
  const { name, [check]: penalties } = SHIELDS[shield.size]
  const amount = penalties[shield.place]
  return amount < 0 ? { source: 'shield-carried', id: shield.size, name, amount } : undefined
}

export function skillHindrances(character: Character, physical: boolean): Terms {
  const { penalty } = lifeOf(character)
  if (!physical) return [penalty.other]
  const mgt = burdenOf(character).movementMgt.total
  return [
    penalty.physical,
    mgt >= 5 && { source: 'mgt', value: mgt, amount: -Math.floor(mgt / 5) },
    shieldHindrance(character, 'skill'),
  ]
}
