// Whether time has passed in both copies of a campaign since they parted.
import { CLOCK_START } from '@shared/game/time/clock'
import type { Exchanges, StoredExchange } from '../storage/exchanges'
import type { ExchangedCampaign } from './campaign-states'

/** Of one of the exchanges that a character may have started from, or of none that is known. */
export type HaveBothClocksMoved = (base?: StoredExchange) => boolean

export function compareClocks(
  exchanges: Exchanges,
  campaignId: string,
  ours = CLOCK_START,
  theirs = CLOCK_START,
): HaveBothClocksMoved {
  const all = exchanges.of(campaignId)
  const clocks = new Map<number, number>()
  return (base) => {
    const stateId = base && all.findLast(({ id }) => id <= base.id)?.stateId
    if (!stateId) return ours !== CLOCK_START && theirs !== CLOCK_START && ours !== theirs
    const then = clocks.get(stateId) ?? (exchanges.state(stateId) as ExchangedCampaign).table.clock ?? CLOCK_START
    clocks.set(stateId, then)
    return ours !== then && theirs !== then
  }
}
