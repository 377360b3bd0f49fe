import { groupedBy } from '@shared/core/keys'
import { total } from '@shared/core/breakdown'
import { addMoney, noMoney } from '@shared/game/money/coins'
import type { Treasure } from '@shared/game/money/schema'
import { gearIn } from '@shared/game/money/treasure'
import { useRules } from '../app/rules'
import { joined } from '../ui/joined'
import { gearCount, gearName, itemLabel, moneyLabel } from './labels'

/** In one line, with like things counted together. */
export function treasureLabel(...treasures: Treasure[]): string {
  const piles = groupedBy(treasures.flatMap(gearIn), (gear) => gearName(useRules().edition, gear))
  return joined(
    [
      moneyLabel(addMoney(noMoney(), ...treasures.map(({ money }) => money))),
      ...[...piles].map(([name, pile]) => itemLabel({ name, count: total(pile.map(gearCount)) })),
    ],
    ' · ',
  )
}
