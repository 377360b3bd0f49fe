// 092 (k20: 102_06): the checks of a mage's own spell.
import { sameName } from '../../core/names'
import type { AttributeId } from '../attributes'
import {
  CASTING_LEVEL,
  attributeTerm,
  grantedSkills,
  isMagic,
  skillLevel,
  traditionLevel,
  type Holder,
} from '../character/knowledge'
import type { Character, OwnSpell } from '../character/schema'
import { SKILL_DIE, rollsOf, type Roll } from '../checks/rolls'
import { skillOf } from '../rulebook'
import { addUp, type Term, type Terms } from '../terms'
import type { Magician } from './casting-rules'

export const isMage = (holder: Holder): boolean =>
  traditionLevel(holder, isMagic) >= CASTING_LEVEL || grantedSkills(holder).some(({ level }) => level >= CASTING_LEVEL)

export const castingAttributeOf = ({ caster }: Character): AttributeId => caster?.castingAttribute ?? 'intelligencia'

/** The names of the Arkánumok that the character has, bought or granted. */
export function arkanumokOf(holder: Holder): string[] {
  const skills = [...holder.character.skills, ...grantedSkills(holder)].map((entry) => skillOf(holder.rules, entry))
  return [...new Set(skills.filter(({ group }) => group === 'arkanum').map(({ name }) => name))]
}

/** The Metódus fortélyok that a spell may be cast with. */
export const methodsOf = ({ rules, character }: Holder): Character['fortelyok'] =>
  character.fortelyok.filter(({ id, fok }) => fok > 0 && rules.fortelyok.get(id)?.group === 'metodus')

export function arkanumTerm(holder: Holder, name: string): Term {
  const skill = holder.rules.skills.find(name) ?? holder.character.skills.find((own) => sameName(own.name, name))
  const level = skill ? skillLevel(holder, skill.id) : 0
  return { source: 'skill', id: skill?.id, name: skill?.name ?? name, value: level, amount: level }
}

export interface FormulaCheck extends Roll {
  role: 'strength' | 'complexity'
  arkanum: string
}

export function checksOf(holder: Holder, spell: OwnSpell, circumstances: Terms, targets: number): FormulaCheck[] {
  const { casting, checks } = holder.rules.edition
  const common = [
    attributeTerm(holder.character, castingAttributeOf(holder.character)),
    ...checks.hindrances(holder, { kind: 'skill', physical: false }).terms,
    ...casting.spellTerms(holder, spell).checks,
    ...circumstances,
  ]
  const further: Term = {
    source: 'further-target',
    value: targets - 1,
    amount: (targets - 1) * (casting.furtherTarget ?? 0),
  }
  const roles: FormulaCheck['role'][] = casting.rollsStrength ? ['strength', 'complexity'] : ['complexity']
  return spell.formulas.flatMap((formula) =>
    roles.map((role) => {
      const base = addUp([arkanumTerm(holder, formula.arkanum), ...common])
      const target = addUp([{ source: 'difficulty', amount: formula[role] }, further.amount > 0 && further])
      return { ...rollsOf(SKILL_DIE, [{ base, target }]).rolls[0], role, arkanum: formula.arkanum }
    }),
  )
}

export const highest = ({ formulas }: OwnSpell, value: FormulaCheck['role']): number =>
  Math.max(...formulas.map((formula) => formula[value]))

/** 063_07: a spell takes its highest Erősség and Komplexitás from the Varázskeret, and runs on into further rounds. */
export function keretUse(
  { magic }: Magician,
  spell: OwnSpell,
): { used: number; keret: number; rounds: number } | undefined {
  const keret = magic.casting?.keret?.total
  const used = highest(spell, 'strength') + highest(spell, 'complexity')
  return keret ? { used, keret, rounds: Math.ceil(used / keret) } : undefined
}
