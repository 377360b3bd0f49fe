// A spell's damage, as a strike for the one harm function.
import type { Roller } from '../../core/dice'
import { ARMOUR_DIE, harmOf, missesArmour, needsArmourDie, protectionOf, type DamageResult } from '../health/damage'
import { wornSuit } from '../melee/armour'
import type { Sheet } from '../sheet'

/** A spell's damage before armour. */
export interface SpellStrike {
  sp: number
  fire?: boolean
}

/** villamcsapas */
const METAL_DRAWS_METRES = 10

/** How far from the lightning a target at the spot counts as standing. */
export function metresFromLightning({ rules, character }: Sheet, metresOff: number): number {
  const structure = rules.edition.armoury.structures[wornSuit(character)?.structure ?? '']
  return Math.max(0, metresOff - (structure && structure.stiffness !== 'soft' ? METAL_DRAWS_METRES : 0))
}

/** Nothing if no SP is left to reach the target. */
export function spellHit(victim: Sheet, { sp, fire }: SpellStrike, roll: Roller): DamageResult | undefined {
  if (sp <= 0) return undefined
  const protection = protectionOf(victim, 'energy')
  const pastArmour = needsArmourDie(protection) ? missesArmour(protection, roll(ARMOUR_DIE)) : protection.cover === 0
  return harmOf(victim.rules.edition, { sp, type: 'energy', fire, pastArmour }, protection, victim.character)
}
