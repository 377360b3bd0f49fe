// An attribute check is attribute + k6 against the target.
import type { TermOrNone } from '../../core/breakdown'
import type { AttributeId } from '../attributes'
import { amountAt } from '../catalog/catalog'
import { fokOf, plainBonuses, type CatalogChoice, type CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { effectTermsOnCheck, type CheckTraits } from '../effects/on-checks'
import { incapacityOf } from '../health/life'
import type { Rulebook } from '../rulebook'
import { addUp, givenTerms, suppressIf, type Term } from '../terms'
import type { CheckTask } from './check-rules'
import { circumstanceTerms, targetTerms, type Circumstance } from './circumstances'
import { ATTRIBUTE_DIE, rollsOf, type RollAgainst, type CheckRolls } from './rolls'
import { attributeMean, type SkillCheck } from './skill-check'

export type AttributeCheck = Omit<SkillCheck, 'skill' | 'vallalas' | 'substitute'>

/** The fortélyok that add to a check of these attributes, where the KM finds that they fit. */
export const attributeBonuses = (rules: Rulebook, attributes: AttributeId[]): ReturnType<typeof plainBonuses> =>
  plainBonuses(rules).filter(({ to }) => attributes.some((id) => id === to))

const MOVING: AttributeId[] = ['ero', 'ugyesseg', 'gyorsasag']
const isPhysicalAttributeCheck = (check: AttributeCheck): boolean =>
  check.physical ?? check.attributes.some((id) => MOVING.includes(id))

export function traitsOfAttributeCheck(check: AttributeCheck): CheckTraits {
  const { attributes, social = false, mental = false, casting = false, vital, ticked } = check
  return { attributes, physical: isPhysicalAttributeCheck(check), social, mental, casting, vital, ticked }
}

function calledTerm(
  { rules, character }: CharacterContext,
  attributes: AttributeId[],
  { id, name }: CatalogChoice,
): TermOrNone<Term> {
  const bonus = attributeBonuses(rules, attributes).find(({ fortely }) => fortely.id === id)
  if (!bonus) return undefined
  const fok = fokOf(character, id)
  const amount = amountAt(bonus.amounts, Math.max(1, fok))
  return suppressIf({ source: 'bonus', id, name, value: fok, amount }, fok === 0 && 'not-owned')
}

export function evaluateAttributeCheck(rules: Rulebook, check: AttributeCheck, character: Character): CheckRolls {
  const { then = [], circumstances = [], secondAttribute, vital } = check
  const holder = { rules, character }
  const task: CheckTask = { kind: 'attribute', physical: isPhysicalAttributeCheck(check), vital }
  const { terms: hindrances, obstacle } = rules.edition.checks.hindrances(holder, task)
  const arisesWith = (attributes: AttributeId[], circumstance: Circumstance): boolean =>
    attributes.some((id) => rules.edition.checks.circumstances[circumstance]?.on.includes(id))
  const rollAgainst = (attributes: AttributeId[], target: number): RollAgainst => ({
    base: addUp([
      attributeMean(character, attributes),
      ...check.called.map((choice) => calledTerm(holder, attributes, choice)),
      ...circumstanceTerms(
        holder,
        circumstances.filter((id) => arisesWith(attributes, id)),
      ),
      ...hindrances,
      ...effectTermsOnCheck(holder, { ...traitsOfAttributeCheck(check), attributes }),
      ...givenTerms(check),
    ]),
    target: addUp(targetTerms(rules, target, circumstances)),
  })
  const further = then.map((target) => rollAgainst(secondAttribute ? [secondAttribute] : check.attributes, target))
  return rollsOf(ATTRIBUTE_DIE, [rollAgainst(check.attributes, check.target), ...further], {
    obstacle: incapacityOf(holder, vital) ?? obstacle,
  })
}
