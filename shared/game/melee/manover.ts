// 066_01, 066_02, R20
import { MELEE_HARCMODOROK } from '../catalog/vocabulary'
import { skillTerm } from '../character/knowledge'
import type { Character } from '../character/schema'
import { addUp, addUpAtMost, type Breakdown } from '../terms'

export interface Manover {
  base: Breakdown
  points: Breakdown
}

export function manoverOf(character: Character): Manover {
  const hm = character.hm.te + character.hm.ve
  const levels = addUp(MELEE_HARCMODOROK.map((id) => skillTerm(character, id))).total
  const { level } = character
  return {
    base: addUp([{ source: 'hm-tenth', value: hm, amount: Math.ceil(hm / 10) }]),
    points: addUpAtMost(4, [
      { source: 'harcmodor-per-level', name: `${levels} / ${level}`, amount: Math.ceil(levels / level) },
    ]),
  }
}
