// Finds every breakdown in whatever the rules return, so that a new one is tested without being listed.
import fc from 'fast-check'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import { contestOf } from '../../game/checks/opposed'
import { evaluateSkillCheck } from '../../game/checks/skill-check'
import { dodgeOf, hitOf, protectionOf } from '../../game/ranged/aftermath'
import { evaluateShot } from '../../game/ranged/shot'
import { deriveSheet, rangedWeapons } from '../../game/sheet'
import { stanceOf } from '../../game/table/stance'
import type { Breakdown } from '../../game/terms'
import { evaluateGroupCheck } from '../checks/group'
import { anyCharacter, anyCheckAndParty, anyShot, between } from './arbitraries'
import { RULES } from './characters'

const INPUTS = ['rules', 'character', 'roller', 'counted', 'weapon', 'entry']

export function* valuesIn(value: unknown): Generator<unknown> {
  yield value
  if (typeof value !== 'object' || value === null) return
  for (const [key, child] of Object.entries(value)) if (!INPUTS.includes(key)) yield* valuesIn(child)
}

export const breakdownsIn = (value: unknown) =>
  [...valuesIn(value)].filter((item): item is Breakdown => item instanceof Object && 'terms' in item)

/** A sheet, and one of everything that is worked out at the table. */
export const anyResults = fc
  .tuple(anyCharacter, anyShot, anyCheckAndParty(3), between(1, 20), between(1, 10))
  .map(([character, shot, { check, party }, damageFace, armourFace]) => {
    const sheet = deriveSheet(RULES, character)
    const values = rangedWeapons(sheet.weapons)[0]!
    const helped = evaluateSkillCheck(RULES, check, party[0], party.slice(1))
    return {
      sheet,
      stance: stanceOf(sheet),
      shot: evaluateShot(sheet, values, shot),
      dodge: dodgeOf(character, values.weapon, shot.distance),
      hit: hitOf(values, protectionOf(character, values.weapon), damageFace, armourFace, character),
      helped,
      contest: contestOf(helped, evaluateSkillCheck(RULES, check, character)),
      attribute: evaluateAttributeCheck(check, character),
      physical: evaluateGroupCheck(RULES, check, 'physical', party),
      mental: evaluateGroupCheck(RULES, check, 'mental', party),
    }
  })
