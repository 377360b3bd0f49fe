// The party's purse and the campaign's rates, which its table keeps.
import type { Edit } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import { DEFAULT_RATES, noMoney, type Money } from '@shared/game/money/coins'
import type { CoinRates } from '@shared/game/money/schema'
import type { TableState } from '@shared/game/table/schema'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'

const table = (): TableState | undefined => useDocuments().held.table.get(useSession().campaignId)

export const purseNow = (): Money => table()?.purse ?? noMoney()
export const ratesNow = (): CoinRates => table()?.coinRates ?? DEFAULT_RATES

/** None if nothing changes. */
export function purseEdits(purse: Money, coinRates = ratesNow()): Edit[] {
  const set = {
    ...(!isDeepEqual(purse, purseNow()) && { purse }),
    ...(!isDeepEqual(coinRates, ratesNow()) && { coinRates }),
  }
  return Object.keys(set).length > 0 ? [{ kind: 'table', id: useSession().campaignId, set }] : []
}
