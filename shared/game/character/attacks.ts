// 063_06, 074
import { addUp, addUpAtLeast, type Breakdown, type Terms } from '../terms'
import { constant } from './base-values'
import { attributeTerm, skillTerm } from './knowledge'
import type { Build } from './schema'

export const harckeretOf = (build: Build, harcmodor: string, bonuses: Terms = []): Breakdown =>
  addUpAtLeast(0, [skillTerm(build, harcmodor), attributeTerm(build, 'gyorsasag'), constant(-3), ...bonuses])

/** A weapon without Sebesség attacks once. */
export function attacksOf(harckeret: Breakdown, speed: number | null): Breakdown {
  return addUp([
    { source: 'first-attack', amount: 1 },
    speed !== null && {
      source: 'harckeret',
      name: `${harckeret.total} / ${speed}`,
      amount: Math.floor(harckeret.total / speed),
    },
  ])
}
