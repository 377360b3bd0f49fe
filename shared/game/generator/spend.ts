// Spends what one level has to spend. It only ever adds to the character, which it changes in place.
import { cmBudget, hmBudget } from '../character/budgets'
import { TRADITION, type Holder } from '../character/knowledge'
import type { Archetype } from './archetype'
import { ceilingsOf } from './ceilings'
import { learnLanguages, takeFreePicks } from './free-picks'
import { armsOf } from './gear'
import type { Luck } from './luck'
import { buyerFor, type Buyer } from './purchases'
import { OPENING_LEVEL, type ShoppingList, type Step } from './shopping-list'

/** So much may stay in the purse, rather than go on something that nobody wanted. */
export const SMALL_CHANGE = 10

function takeSense(holder: Holder, buyer: Buyer): void {
  const { rules, character } = holder
  if (!rules.edition.findings(holder).some((finding) => finding && finding.code === 'sense-required')) return
  for (const id of Object.keys(rules.races.get(character.race)?.senses ?? {})) {
    const fortely = rules.fortelyok.get(id)
    if (fortely && buyer.buy({ kind: 'fortely', choice: { id, name: fortely.name }, fortely }, 1)) return
  }
}

function buyModifiers(holder: Holder, archetype: Archetype, buyer: Buyer): void {
  const { rules, character } = holder
  const { kpPerModifierPoint: price, hm: limits } = rules.edition.tables
  const { hm } = character
  const buyHm = (): void => {
    const wanted = Math.floor(archetype.hm * hmBudget(holder).total.total)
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
    const shoots = armsOf(character).some(({ kind }) => kind === 'ranged')
    const wanted = shoots ? Math.floor(archetype.cm * cmBudget(holder).total.total) : 0
    while (character.cm < wanted && buyer.pay(price, true)) character.cm += 1
  }
  for (const buy of archetype.cm > archetype.hm ? [buyCm, buyHm] : [buyHm, buyCm]) buy()
}

export function spendLevel(holder: Holder, archetype: Archetype, list: ShoppingList, luck: Luck): void {
  const { level } = holder.character
  const ceilings = ceilingsOf(holder)
  takeFreePicks(holder, list, ceilings, luck)
  const buyer = buyerFor(holder, ceilings)

  /** What raises the HM limit is followed by the HM, before anything else takes the KP. */
  function buyWithHm({ goal, value }: Step): boolean {
    if (!buyer.buy(goal, value)) return false
    const group = goal.kind === 'mastery' ? 'harci' : goal.kind === 'skill' ? goal.skill.group : goal.fortely.group
    if (group === 'harci') buyModifiers(holder, archetype, buyer)
    return true
  }

  /** Again and again, as a later step may be what an earlier one needed. */
  function buyAll(steps: Step[], take = ({ goal, value }: Step) => buyer.buy(goal, value)): void {
    while (steps.filter(take).length > 0);
  }
  const isOpening = ({ goal, value }: Step): boolean => goal.kind === 'skill' && value > 1 && value <= OPENING_LEVEL

  // A tradition may be what obliges a race to take its sense.
  buyAll(list.steps.filter(({ goal, value }) => value === 1 && goal.kind === 'skill' && goal.choice.id === TRADITION))
  takeSense(holder, buyer)
  buyAll(list.steps.filter(({ isCore, due }) => isCore && due <= level + 0.5))
  buyModifiers(holder, archetype, buyer)
  buyAll(list.steps, (step) => (buyer.left() > SMALL_CHANGE || isOpening(step)) && buyWithHm(step))
  buyModifiers(holder, archetype, buyer)
  takeFreePicks(holder, list, ceilings, luck)
  learnLanguages(holder, ceilings, luck)
}
