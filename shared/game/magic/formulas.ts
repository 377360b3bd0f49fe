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
  type CharacterContext,
} from '../character/knowledge'
import type { Character, OwnSpell } from '../character/schema'
import { SKILL_DIE, rollsOf, type CheckRoll } from '../checks/rolls'
import { effectTermsOnCheck } from '../effects/on-checks'
import { skillOf } from '../rulebook'
import { addUp, type Term, type Terms } from '../terms'
import type { CasterContext } from './casting-rules'

const CASTING_CHECK = { physical: false, social: false, mental: true, casting: true }

export const isMage = (context: CharacterContext): boolean =>
  traditionLevel(context, isMagic) >= CASTING_LEVEL ||
  grantedSkills(context).some(({ level }) => level >= CASTING_LEVEL)

export const castingAttributeOf = ({ caster }: Character): AttributeId => caster?.castingAttribute ?? 'intelligencia'

/** The names of the Arkánumok that the character has, bought or granted. */
export function arkanumokOf(context: CharacterContext): string[] {
  const skills = [...context.character.skills, ...grantedSkills(context)].map((entry) => skillOf(context.rules, entry))
  return [...new Set(skills.filter(({ group }) => group === 'arkanum').map(({ name }) => name))]
}

/** The Metódus fortélyok that a spell may be cast with. */
export const methodsOf = ({ rules, character }: CharacterContext): Character['fortelyok'] =>
  character.fortelyok.filter(({ id, fok }) => fok > 0 && rules.fortelyok.get(id)?.group === 'metodus')

export function arkanumTerm(context: CharacterContext, name: string): Term {
  const skill = context.rules.skills.find(name) ?? context.character.skills.find((own) => sameName(own.name, name))
  const level = skill ? skillLevel(context, skill.id) : 0
  return { source: 'skill', id: skill?.id, name: skill?.name ?? name, value: level, amount: level }
}

export interface FormulaCheck extends CheckRoll {
  role: 'strength' | 'complexity'
  arkanum: string
}

export function checksOf(
  context: CharacterContext,
  spell: OwnSpell,
  circumstances: Terms,
  targets: number,
): FormulaCheck[] {
  const { casting, checks } = context.rules.edition
  const attribute = castingAttributeOf(context.character)
  const common = [
    attributeTerm(context.character, attribute),
    ...checks.hindrances(context, { kind: 'skill', physical: false }).terms,
    ...casting.spellTerms(context, spell).checks,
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
      const arkanum = arkanumTerm(context, formula.arkanum)
      // E2
      const traits = { skill: { id: arkanum.id ?? '', group: 'arkanum' }, attributes: [attribute], ...CASTING_CHECK }
      const base = addUp([arkanum, ...common, ...effectTermsOnCheck(context, traits)])
      const target = addUp([{ source: 'difficulty', amount: formula[role] }, further.amount > 0 && further])
      return { ...rollsOf(SKILL_DIE, [{ base, target }]).rolls[0], role, arkanum: formula.arkanum }
    }),
  )
}

export const highest = ({ formulas }: OwnSpell, value: FormulaCheck['role']): number =>
  Math.max(...formulas.map((formula) => formula[value]))

/** 063_07: a spell takes its highest Erősség and Komplexitás from the Varázskeret, and runs on into further rounds. */
export function keretUse(
  { magic }: CasterContext,
  spell: OwnSpell,
): { used: number; keret: number; rounds: number } | undefined {
  const keret = magic.casting?.keret?.total
  const used = highest(spell, 'strength') + highest(spell, 'complexity')
  return keret ? { used, keret, rounds: Math.ceil(used / keret) } : undefined
}
