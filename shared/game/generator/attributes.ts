import { ATTRIBUTES, type AttributeId } from '../attributes'
import { attributeCost, attributeLimits, attributePoints } from '../character/budgets'
import type { Holder } from '../character/knowledge'
import type { Archetype } from './archetype'
import type { Luck } from './luck'

/** How far an attribute stays behind the one before it in the archetype's order, and how much the seed adds. */
const LAG = 0.36
const SCATTER = 0.7

/**
 * Only ever raises, and leaves a weakness below 0 as it was chosen.
 * With `savesUp` the points wait for the most wanted step; without it they buy the best that they can.
 */
export function raiseAttributes(
  holder: Holder,
  archetype: Archetype,
  luck: Luck,
  { savesUp, isFixed }: { savesUp: boolean; isFixed: (id: AttributeId) => boolean },
): void {
  const { attributes } = holder.character
  const open = ATTRIBUTES.filter((id) => !isFixed(id))
  for (const id of open) attributes[id] = Math.max(attributes[id], attributeLimits(holder, id)[0])
  const lagOf = (id: AttributeId): number => {
    const rank = archetype.attributes.indexOf(id)
    return LAG * (rank < 0 ? ATTRIBUTES.length - 1 : rank) + SCATTER * luck(`attribute/${id}`)
  }
  const priceOf = (id: AttributeId): number => attributeCost(attributes[id] + 1) - attributeCost(attributes[id])
  let { left } = attributePoints(holder)
  for (;;) {
    const [next] = open
      .filter((id) => attributes[id] >= 0 && attributes[id] < attributeLimits(holder, id)[1])
      .filter((id) => savesUp || priceOf(id) <= left)
      .sort((first, second) => attributes[first] + lagOf(first) - attributes[second] - lagOf(second))
    if (!next || priceOf(next) > left) return
    left -= priceOf(next)
    attributes[next] += 1
  }
}
