// 066_01, 066_02: Manőver Alap comes from HM, and Manőver Pont from the melee harcmodorok.
import { total } from '../../core/breakdown'
import { skillLevel, type CharacterContext } from '../character/knowledge'
import { addUp, addUpAtMost, type Breakdown } from '../terms'

export interface ManoverValues {
  base: Breakdown
  points: Breakdown
}

export function manoverValuesOf(context: CharacterContext): ManoverValues {
  const { rules, character } = context
  const { factor, most } = rules.edition.tables.manoverPoints
  const hm = character.hm.te + character.hm.ve
  const levels = total(rules.harcmodorok.melee.map((id) => skillLevel(context, id)))
  const name = `${factor > 1 ? `${factor} × ` : ''}${levels} / ${character.level}`
  return {
    base: addUp([{ source: 'hm-tenth', value: hm, amount: Math.ceil(hm / 10) }]),
    points: addUpAtMost(most, [
      { source: 'harcmodor-per-level', name, amount: Math.ceil((factor * levels) / character.level) },
    ]),
  }
}
