import { ATTRIBUTES, type AttributeId } from '../attributes'
import { attributeCost, attributeLimits, attributePoints } from '../character/budgets'
import type { CharacterContext } from '../character/knowledge'
import type { Archetype } from './archetype'
import type { SeededRandom } from './seeded-random'

/** How far an attribute stays behind the one before it in the archetype's order, and how much the seed adds. */
const LAG = 0.36
const SCATTER = 0.7

/**
 * Only ever raises, and leaves a weakness below 0 as it was chosen.
 * With `savesUp` the points wait for the most wanted step; without it they buy the best that they can.
 */
export function raiseAttributes(
  context: CharacterContext,
  archetype: Archetype,
  random: SeededRandom,
  { savesUp, isFixed }: { savesUp: boolean; isFixed: (id: AttributeId) => boolean },
): void {
  const { attributes } = context.character
  const open = ATTRIBUTES.filter((id) => !isFixed(id))
  for (const id of open) attributes[id] = Math.max(attributes[id], attributeLimits(context, id)[0])
  const lagOf = (id: AttributeId): number => {
    const rank = archetype.attributes.indexOf(id)
    return LAG * (rank < 0 ? ATTRIBUTES.length - 1 : rank) + SCATTER * random(`attribute/${id}`)
  }
  const priceOf = (id: AttributeId): number => attributeCost(attributes[id] + 1) - attributeCost(attributes[id])
  let { left } = attributePoints(context)
  for (;;) {
    const [next] = open
      .filter((id) => attributes[id] >= 0 && attributes[id] < attributeLimits(context, id)[1])
      .filter((id) => savesUp || priceOf(id) <= left)
      .sort((first, second) => attributes[first] + lagOf(first) - attributes[second] - lagOf(second))
    if (!next || priceOf(next) > left) return
    left -= priceOf(next)
    attributes[next] += 1
  }
}
