import type { Edit } from '@shared/api/actions'
import type { GearPlace } from '@shared/game/money/gear'
import type { Treasure } from '@shared/game/money/schema'
import { showDialog } from '../app/dialogs'
import { t } from '../locales/index'
import type { TreasureOffer } from './hand-out'

/** Without a payer, the party pays. */
export const showPay = (payerId?: string): Promise<void> => showDialog(import('./PayDialog.vue'), { payerId })
export const showPurse = (): Promise<void> => showDialog(import('./PurseDialog.vue'), {})
export const handOver = (giverId: string, place?: GearPlace): Promise<void> =>
  showDialog(import('./HandOverDialog.vue'), { giverId, place })

export const showTreasure = (offer: TreasureOffer): Promise<void> =>
  showDialog(import('./TreasureDialog.vue'), { offer })

/** One treasure, whose holder stores what is left of it in the same action. */
export async function handOutTreasure(held: {
  title: string
  treasure(): Treasure | undefined
  editsFor(left: Treasure): Edit[]
}): Promise<void> {
  const { hasTreasure, treasureLeft } = await import('@shared/game/money/treasure')
  await showTreasure({
    title: t('money.treasureOf', { name: held.title }),
    sources: () => [held.treasure()].filter(hasTreasure).map((treasure) => ({ id: 0, name: '', treasure })),
    editsFor(takings) {
      const [treasure, taking] = [held.treasure(), takings.get(0)]
      return treasure && taking ? held.editsFor(treasureLeft(treasure, taking)) : []
    },
  })
}
