// Finds every breakdown in whatever the rules return, so that a new one is tested without being listed.
import fc from 'fast-check'
import { evaluateAttributeCheck } from '../checks/attribute-check'
import { contestOf } from '../checks/opposed'
import { evaluateGroupCheck, evaluateSkillCheck } from '../checks/skill-check'
import type { Edition } from '../edition'
import { protectionOf } from '../health/damage'
import { damageTypeOf, hitOf } from '../ranged/shot-damage'
import { evaluateShot } from '../ranged/shot'
import { createRulebook } from '../rulebook'
import { deriveSheet, rangedWeapons } from '../sheet'
import { remainingEp } from '../health/boxes'
import { combatValuesOf } from '../table/combat-values'
import type { Breakdown } from '../terms'
import { arbitrariesOf, between } from './arbitraries'

const INPUTS = ['rules', 'character', 'roller', 'counted', 'weapon', 'entry']

export function* valuesIn(value: unknown): Generator<unknown> {
  yield value
  if (typeof value !== 'object' || value === null) return
  for (const [key, child] of Object.entries(value)) if (!INPUTS.includes(key)) yield* valuesIn(child)
}

export const breakdownsIn = (value: unknown) =>
  [...valuesIn(value)].filter((item): item is Breakdown => item instanceof Object && 'terms' in item)

/** A sheet, and one of everything that is worked out at the table. */
export function anyResultsOf(edition: Edition) {
  const RULES = createRulebook(edition)
  const { anyCharacter, anyShot, anyCheckAndParty } = arbitrariesOf(edition)
  return fc
    .tuple(anyCharacter, anyShot, anyCheckAndParty(3), between(1, 20), between(1, 10))
    .map(([character, shot, { check, party }, damageFace, armourFace]) => {
      const sheet = deriveSheet(RULES, character)
      const values = rangedWeapons(sheet.weapons)[0]!
      const helped = evaluateSkillCheck(RULES, check, party[0], party.slice(1))
      return {
        sheet,
        combatValues: combatValuesOf(sheet),
        remainingEp: remainingEp(sheet),
        shot: evaluateShot(sheet, values, shot),
        dodge: edition.shots.dodge.check(sheet, values.weapon, shot.distance),
        hit: hitOf({ ...sheet, values }, protectionOf(sheet, damageTypeOf(values)), damageFace, armourFace, character),
        helped,
        contest: contestOf(helped, evaluateSkillCheck(RULES, check, character)),
        attribute: evaluateAttributeCheck(RULES, check, character),
        physical: evaluateGroupCheck(RULES, check, 'physical', party),
        mental: evaluateGroupCheck(RULES, check, 'mental', party),
      }
    })
}
