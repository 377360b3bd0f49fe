import type { DiaryEntry, Gains } from '@shared/game/evening/diary'
import { t } from '../locales/index'
import { itemLabel, moneyLabel } from '../money/labels'
import { displayName } from '../roster/display-name'
import { joined } from '../ui/joined'

export function gainsLabel(gains: Gains): string {
  const { level, szilank, items, healedEp, healedFp, recovered } = gains
  const healed = (amount: number | undefined, kind: string): string | false =>
    !!amount && t('evening.healed', { amount, kind })
  return joined([
    !!level && t('game.levelN', { level }),
    !!szilank && `+${szilank} Szilánk`,
    moneyLabel(gains),
    ...items.map(itemLabel),
    joined([healed(healedEp, 'ÉP'), healed(healedFp, 'FP')]) || (recovered && t('evening.recovers')),
  ])
}

/** A line for the rest, and one for each who got something. */
export const handoutsLabel = ({ handouts }: Pick<DiaryEntry, 'handouts'>): string =>
  joined(
    [
      !!handouts?.restDays && t('evening.rested', { days: handouts.restDays }),
      handouts?.purse && `${t('money.purse')}: ${moneyLabel(handouts.purse)}`,
      ...(handouts?.gains ?? []).map((gains) => `${displayName(gains)}: ${gainsLabel(gains)}`),
    ],
    '\n',
  )
