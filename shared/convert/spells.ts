// A mage's written spells.
import type { CharacterContext } from '../game/character/knowledge'
import type { Character, Formula, OwnSpell } from '../game/character/schema'
import { convertBoxes, convertEffectChanges } from './amounts'
import { conversionChange, type ConversionChange } from './changes'
import { OLD, counterpart } from './counterparts'

function convertSpell(spell: OwnSpell, strongest: number, changes: ConversionChange[]): OwnSpell {
  const { name, method, healing, effect } = spell
  function convertFormula(formula: Formula): Formula {
    const skill = OLD.skills.find(formula.arkanum)
    const strength = Math.min(formula.strength, strongest)
    if (strength < formula.strength)
      changes.push(conversionChange('strength-lowered', { name, from: formula.strength, to: strength }))
    return { ...formula, arkanum: (skill && counterpart('skills', skill)?.name) ?? formula.arkanum, strength }
  }
  return {
    ...spell,
    formulas: spell.formulas.map(convertFormula),
    ...(method && { method: counterpart('fortelyok', { id: method, name: method })?.id }),
    ...(healing && { healing: convertBoxes(name, healing, changes) }),
    ...(effect?.changes && { effect: { ...effect, changes: convertEffectChanges(name, effect.changes, changes) } }),
  }
}

/** `copy` is in k20 but for its spells. There the Tradíció's level is the highest Erősség that can be cast. */
export function withConvertedSpells(copy: CharacterContext, changes: ConversionChange[]): Character {
  const { rules, character } = copy
  if (!character.caster?.spells) return character
  const strongest = rules.edition.magic(copy).casting?.strength?.total ?? Infinity
  // An Arkánum that came with the race makes a mage without a Tradíció, who has no such level to lower it to.
  const spells = character.caster.spells.map((spell) => convertSpell(spell, strongest || Infinity, changes))
  return { ...character, caster: { ...character.caster, spells } }
}
