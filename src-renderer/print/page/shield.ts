import { entriesOf } from '@shared/core/keys'
import { SHIELDS } from '@shared/game/catalog/armoury'
import type { Sheet } from '@shared/game/sheet'
import { signed, t } from '../../locales/index'
import { joined } from '../../ui/joined'

/** The shield, where it is carried, and what it does there. */
export function shieldLabel(sheet: Sheet): string | undefined {
  const { shield } = sheet.character
  if (!shield) return undefined
  const { ve, te } = sheet.rules.edition.arms.shield(sheet)
  return joined([
    `${SHIELDS[shield.size].name} (${t(`combat.${shield.place}`).toLowerCase()})`,
    ...entriesOf({ ve, te }).map(([value, { total }]) => total !== 0 && `${t(`game.${value}`)} ${signed(total)}`),
  ])
}
