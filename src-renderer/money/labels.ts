import { SHIELDS } from '@shared/game/catalog/armoury'
import type { Edition } from '@shared/game/edition'
import type { Money } from '@shared/game/money/coins'
import type { Gear, Item } from '@shared/game/money/gear'
import { describeMoney } from '@shared/wording/commands'
import { language, signed, t } from '../locales/index'

export const itemLabel = ({ name, count }: Pick<Item, 'name' | 'count'>): string =>
  `${count === 1 ? '' : `${count} × `}${name.trim() || t('sheet.item')}`

/** Empty for no money. */
export const moneyLabel = (money: Partial<Money> = {}): string => describeMoney(money, language.value)

const withQuality = (name: string, quality: number): string => (quality === 0 ? name : `${name} (${signed(quality)})`)

/** Of a pile of items, the name of one. */
export function gearName({ armoury }: Edition, { kind, entry }: Gear): string {
  switch (kind) {
    case 'item':
      return entry.name
    case 'weapon':
      return withQuality(entry.name || entry.id, entry.quality)
    case 'armour':
      return withQuality(entry.name || (armoury.structures[entry.structure]?.name ?? entry.structure), entry.quality)
    case 'shield':
      return SHIELDS[entry.size].name
  }
}

export const gearCount = (gear: Gear): number => (gear.kind === 'item' ? gear.entry.count : 1)

export const gearLabel = (edition: Edition, gear: Gear): string =>
  itemLabel({ name: gearName(edition, gear), count: gearCount(gear) })

export const gearKindLabel = (gear: Gear): string => t(`money.${gear.kind === 'weapon' ? gear.entry.kind : gear.kind}`)
