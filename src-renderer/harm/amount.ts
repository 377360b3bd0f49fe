import type { Harm } from '@shared/game/health/damage'
import { joined } from '../ui/joined'

/** SP is a blow, of which the armour takes its part. */
export type AmountUnit = 'ep' | 'fp' | 'sp'

export const amountLabel = ({ ep, fp }: Partial<Harm>): string => joined([!!ep && `${ep} ÉP`, !!fp && `${fp} FP`])
