import { CLOCK_START } from '@shared/game/time/clock'
import type { PlayersView, SeenFight, SeenName } from '@shared/live-table/view-types'
import { describeSeenName } from '@shared/wording/seen-names'
import { describeClock } from '@shared/wording/time'
import { language, t } from '../locales/index'

export const nameLabel = (name: SeenName): string => describeSeenName(name, language.value)
export const dayLabel = ({ table }: Pick<PlayersView, 'table'>): string =>
  describeClock(table.clock ?? CLOCK_START, language.value)
export const roundLabel = ({ round }: SeenFight): string => t('fight.roundN', { round })
