import { tableOf } from '@shared/core/keys'
import { COINS } from '@shared/game/catalog/vocabulary'
import type { Character } from '@shared/game/character/schema'
import type { Purse } from '@shared/game/evening/awards'
import type { Item } from '@shared/game/evening/items'
import { t } from '../locales/index'
import { joined } from '../sheet/labels'

export const itemLabel = ({ name, count }: Item): string =>
  `${count === 1 ? '' : `${count} × `}${name.trim() || t('sheet.item')}`

export const moneyLabel = (money: Purse): string =>
  joined(COINS.map((coin) => money[coin] > 0 && `${money[coin]} ${t(`game.${coin}`).toLowerCase()}`))

/** What really changes, which at the top of a scale is less than what was given. */
export function gainsLabel(before: Character, after: Character, items: Item[]): string {
  const healed = (['ep', 'fp'] as const).map((kind) => {
    const amount = before.wounds[kind] - after.wounds[kind]
    return amount > 0 && t('evening.healed', { amount, kind: kind === 'ep' ? 'ÉP' : 'FP' })
  })
  const hasRecovered = after.wounds.veLoss < before.wounds.veLoss || after.wounds.state !== before.wounds.state
  return joined([
    after.level > before.level && t('game.levelN', { level: after.level }),
    after.szilank > before.szilank && `+${after.szilank - before.szilank} Szilánk`,
    moneyLabel(tableOf(COINS, (coin) => after.money[coin] - before.money[coin])),
    ...items.map(itemLabel),
    joined(healed) || (hasRecovered && t('evening.recovers')),
  ])
}
