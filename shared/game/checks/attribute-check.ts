// 014_02
import { shieldHindrance } from '../../k100/checks/hindrances'
import type { AttributeId } from '../attributes'
import { fokOf } from '../character/knowledge'
import type { Character } from '../character/schema'
import { addUp, suppressIf, type Term } from '../terms'
import { circumstanceTerms } from './circumstances'
import { ATTRIBUTE_DIE, rollsOf, type Rolls, type Setting } from './rolls'
import { attributeMean, type SkillCheck } from './skill-check'

export type AttributeCheck = Omit<SkillCheck, 'skill' | 'vallalas' | 'substitute'>

/** The fortélyok that add to a check of these attributes, where the KM finds that they fit. */
export const ATTRIBUTE_BONUSES: { id: string; attributes: AttributeId[]; perFok: number }[] = [
  { id: 'futas', attributes: ['edzettseg', 'gyorsasag'], perFok: 1 },
  { id: 'sprint', attributes: ['gyorsasag'], perFok: 2 },
  { id: 'kiteres-loves-elol', attributes: ['gyorsasag'], perFok: 2 },
  { id: 'kitartas', attributes: ['edzettseg'], perFok: 1 },
  { id: 'uszas', attributes: ['edzettseg'], perFok: 2 },
  { id: 'csomozas', attributes: ['ugyesseg'], perFok: 2 },
  { id: 'kotelekbol-szabadulas', attributes: ['ugyesseg'], perFok: 2 },
  { id: 'hidegver', attributes: ['onuralom'], perFok: 1 },
]

const MOVING: AttributeId[] = ['ero', 'ugyesseg', 'gyorsasag']
export const isPhysicalAttributeCheck = (check: AttributeCheck): boolean =>
  check.physical ?? check.attributes.some((id) => MOVING.includes(id))

/** Wounds and MGT leave an attribute check alone (036, 069_03); a shield does not. */
export function evaluateAttributeCheck(check: AttributeCheck, character: Character): Rolls {
  const { then = [], modifier = 0, secondAttribute } = check
  const setting = (attributes: AttributeId[], target: number): Setting => {
    const bonuses = check.called.flatMap(({ id, name }): Term[] => {
      const bonus = ATTRIBUTE_BONUSES.find(
        (known) => known.id === id && known.attributes.some((attribute) => attributes.includes(attribute)),
      )
      const fok = fokOf(character, id)
      return bonus
        ? [
            suppressIf(
              { source: 'bonus', id, name, value: fok, amount: bonus.perFok * Math.max(1, fok) },
              fok === 0 && 'not-owned',
            ),
          ]
        : []
    })
    return {
      base: addUp([
        attributeMean(character, attributes),
        ...bonuses,
        ...(attributes.includes('gyorsasag') ? circumstanceTerms(character, check.circumstances ?? []) : []),
        isPhysicalAttributeCheck(check) && shieldHindrance(character, 'attribute'),
        modifier !== 0 && { source: 'modifier', amount: modifier },
      ]),
      target: addUp([{ source: 'difficulty', amount: target }]),
    }
  }
  const further = then.map((target) => setting(secondAttribute ? [secondAttribute] : check.attributes, target))
  return rollsOf(ATTRIBUTE_DIE, [setting(check.attributes, check.target), ...further])
}
