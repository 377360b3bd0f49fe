// Spends what one level has to spend. It only ever adds to the character, which it changes in place.
import { cmBudget, hmBudget } from '../character/budgets'
import { TRADITION, type CharacterContext } from '../character/knowledge'
import type { Archetype } from './archetype'
import { buildLimitsOf } from './build-limits'
import { learnLanguages, takeFreePicks } from './free-picks'
import { SMALL_CHANGE, realWeaponsOf } from './unspent'
import { aimsSpells } from './gear-needs'
import type { SeededRandom } from './seeded-random'
import { buyerFor, type Buyer } from './purchases'
import { OPENING_LEVEL, type ShoppingList, type PurchaseStep } from './shopping-list'

function takeSense(context: CharacterContext, buyer: Buyer): void {
  const { rules, character } = context
  if (!rules.edition.findings(context).some((finding) => finding && finding.code === 'sense-required')) return
  for (const id of Object.keys(rules.races.get(character.race)?.senses ?? {})) {
    const fortely = rules.fortelyok.get(id)
    if (fortely && buyer.buy({ kind: 'fortely', choice: { id, name: fortely.name }, fortely }, 1)) return
  }
}

function buyModifiers(context: CharacterContext, archetype: Archetype, buyer: Buyer): void {
  const { rules, character } = context
  const { kpPerModifierPoint: price, hm: limits } = rules.edition.tables
  const { hm } = character
  const buyHm = (): void => {
    const wanted = Math.floor(archetype.hm * hmBudget(context).total.total)
    for (;;) {
      // Where TÉ and VÉ may not be apart at all, they are bought in pairs.
      const isPair = hm.te === hm.ve && limits.gap(character.level) === 0
      const points = isPair ? 2 : 1
      if (hm.te + hm.ve + points > wanted || !buyer.pay(points * price, true)) return
      if (isPair) hm.te += 1
      hm[hm.te < hm.ve ? 'te' : 've'] += 1
    }
  }
  const buyCm = (): void => {
    const shoots = realWeaponsOf(character).some(({ kind }) => kind === 'ranged') || aimsSpells(context)
    const wanted = shoots ? Math.floor(archetype.cm * cmBudget(context).total.total) : 0
    while (character.cm < wanted && buyer.pay(price, true)) character.cm += 1
  }
  for (const buy of archetype.cm > archetype.hm ? [buyCm, buyHm] : [buyHm, buyCm]) buy()
}

export function spendLevel(
  context: CharacterContext,
  archetype: Archetype,
  list: ShoppingList,
  random: SeededRandom,
): void {
  const { level } = context.character
  const ceilings = buildLimitsOf(context)
  takeFreePicks(context, list, ceilings, random)
  const buyer = buyerFor(context, ceilings)

  /** What raises the HM limit is followed by the HM, before anything else takes the KP. */
  function buyWithHm({ goal, value }: PurchaseStep): boolean {
    if (!buyer.buy(goal, value)) return false
    const group = goal.kind === 'mastery' ? 'harci' : goal.kind === 'skill' ? goal.skill.group : goal.fortely.group
    if (group === 'harci') buyModifiers(context, archetype, buyer)
    return true
  }

  /** Again and again, as a later step may be what an earlier one needed. */
  function buyAll(steps: PurchaseStep[], take = ({ goal, value }: PurchaseStep) => buyer.buy(goal, value)): void {
    while (steps.filter(take).length > 0);
  }
  const isOpening = ({ goal, value }: PurchaseStep): boolean =>
    goal.kind === 'skill' && value > 1 && value <= OPENING_LEVEL

  // A tradition may be what obliges a race to take its sense.
  buyAll(list.steps.filter(({ goal, value }) => value === 1 && goal.kind === 'skill' && goal.choice.id === TRADITION))
  takeSense(context, buyer)
  buyAll(list.steps.filter(({ isCore, due }) => isCore && due <= level + 0.5))
  buyModifiers(context, archetype, buyer)
  buyAll(list.steps, (step) => (buyer.left() > SMALL_CHANGE || isOpening(step)) && buyWithHm(step))
  buyModifiers(context, archetype, buyer)
  takeFreePicks(context, list, ceilings, random)
  learnLanguages(context, ceilings, random)
}
