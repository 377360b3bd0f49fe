import type { Edit } from '@shared/api/actions'
import { CLOCK_START } from '@shared/game/time/clock'
import { describeClock, describeSpan } from '@shared/wording/time'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { language } from '../locales/index'

export const clockNow = (): number => useDocuments().held.table.get(useSession().campaignId)?.clock ?? CLOCK_START
export const clockEdit = (clock: number): Edit => ({ kind: 'table', id: useSession().campaignId, set: { clock } })

export const clockLabel = (clock: number): string => describeClock(clock, language.value)
export const spanLabel = (minutes: number): string => describeSpan(minutes, language.value)
