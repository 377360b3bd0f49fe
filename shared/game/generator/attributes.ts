import { ATTRIBUTES, type AttributeId } from '../attributes'
import { attributeCost, attributeLimits, attributePoints } from '../character/budgets'
import type { CharacterContext } from '../character/knowledge'
import type { Archetype } from './archetype'
import type { SeededRandom } from './seeded-random'

/** How far an attribute stays behind the one before it in the archetype's order, and how much the seed adds. */
const LAG = 0.4
const SCATTER = 0.7
/** So many are gifted in the archetype's first attribute, which then runs this far ahead. */
const GIFT = { share: 0.35, lead: 1.3 }
/** So many have a weakness, and so many a grave one, as real players' characters do. */
const WEAKNESS = { share: 0.65, grave: 0.2 }
/** Below 0 in these one can learn no harcmodor in k100, and carry next to nothing. */
const NEVER_WEAK: AttributeId[] = ['ugyesseg', 'ero']
const MINOR_ATTRIBUTES = 2

/** For a blank sheet: the archetype's minimums, and the weaknesses that pay for them or that the seed gives. */
export function setBirthAttributes(context: CharacterContext, archetype: Archetype, random: SeededRandom): void {
  const { attributes } = context.character
  const set = (id: AttributeId, value: number): void => {
    const [least, most] = attributeLimits(context, id)
    attributes[id] = Math.max(least, Math.min(most, value))
  }
  const minimums = archetype.attributeMinimums ?? {}
  for (const id of ATTRIBUTES) set(id, minimums[id] ?? 0)
  const unlisted = ATTRIBUTES.filter((id) => !archetype.attributes.includes(id))
  const minor = [...archetype.attributes, ...unlisted]
    .slice(-Math.max(MINOR_ATTRIBUTES, unlisted.length))
    .filter((id) => !NEVER_WEAK.includes(id) && minimums[id] === undefined && attributeLimits(context, id)[0] < 0)
    .sort((first, second) => random(`weak/${first}`) - random(`weak/${second}`))
  const luck = random(`weakness/${archetype.id}`)
  if (minor[0] && luck < WEAKNESS.share) set(minor[0], luck < WEAKNESS.grave ? -2 : -1)
  // Where the weaknesses are not enough, the minimums give way.
  const lowered = [...minor, ...minor].map((id) => ({ id, least: -2 }))
  const givenUp = [4, 3, 2, 1, 0].flatMap((least) => ATTRIBUTES.map((id) => ({ id, least })))
  for (const { id, least } of [...lowered, ...givenUp])
    if (attributePoints(context).left < 0 && attributes[id] > least) set(id, attributes[id] - 1)
}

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
    const lead = rank === 0 && random(`gift/${archetype.id}`) < GIFT.share ? GIFT.lead : 0
    return LAG * (rank < 0 ? ATTRIBUTES.length - 1 : rank) + SCATTER * random(`attribute/${id}`) - lead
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
