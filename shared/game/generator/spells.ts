// The books give a mage no ready spells, so a generated one gets a plain formula in each of the best Arkánumok.
import type { CharacterContext } from '../character/knowledge'
import { arkanumTerm, arkanumokOf, castingAttributeOf, isMage } from '../magic/formulas'

const SPELLS = 3
/** Difficulties go by threes. */
const STEP = 3
/** The die need show no more than this. */
const EASY_ROLL = 4

export function writeSpells(context: CharacterContext): void {
  const { rules, character } = context
  if (!isMage(context)) return
  const spells = arkanumokOf(context)
    .map((arkanum) => ({ arkanum, level: arkanumTerm(context, arkanum).amount }))
    .sort((first, second) => second.level - first.level)
    .slice(0, SPELLS)
    .map(({ arkanum, level }) => {
      const reach = level + character.attributes[castingAttributeOf(character)] + EASY_ROLL
      const complexity = Math.max(STEP, reach - (reach % STEP))
      const strength = rules.edition.casting.rollsStrength ? complexity : Math.max(1, Math.floor(level / 2))
      return { name: arkanum, formulas: [{ arkanum, strength, complexity }] }
    })
  if (spells.length > 0) character.caster = { ...character.caster, spells }
}
