// A stat block keeps its standing beside an untrained human, though the two editions count on different scales.
import type { StatBlock } from '../game/creatures/schema'
import { SCALES } from '../game/scales'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { rescaledEp } from './amounts'
import { SCALE } from './arms'
import { conversionChange, type ConversionChange } from './changes'

export function convertCreature(block: StatBlock, changes: ConversionChange[]): StatBlock {
  const rescaled = (value: 'ke' | 'te' | 've'): number =>
    K20.tables.constants[value] + Math.round((block[value] - K100.tables.constants[value]) / SCALE)
  changes.push(conversionChange('creature-rescaled'))
  return {
    ...block,
    ke: rescaled('ke'),
    te: rescaled('te'),
    ve: rescaled('ve'),
    ep: Math.min(SCALES.creatureEp.max, rescaledEp(block.ep)),
  }
}
