// 063: each full Sebesség in the Harckeret is one more attack.
import { addUp, addUpAtLeast, type Breakdown, type Terms } from '../terms'
import { constant } from './base-values'
import { attributeTerm, skillTerm, type CharacterContext } from './knowledge'
import type { Build } from './schema'

export const harckeretOf = (context: CharacterContext<Build>, harcmodor: string, bonuses: Terms = []): Breakdown =>
  addUpAtLeast(0, [
    skillTerm(context, harcmodor),
    attributeTerm(context.character, 'gyorsasag'),
    constant(context.rules.edition.tables.constants.harckeret),
    ...bonuses,
  ])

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
