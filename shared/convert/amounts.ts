// The numbers of a spell or a poison that the two editions count on different scales.
import type { Change, Target } from '../game/effects/vocabulary'
import type { Poison, PoisonOutcome } from '../game/poison/schema'
import { SCALES } from '../game/scales'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { nearestThird } from './arms'
import { conversionChange, type ConversionChange } from './changes'

type Unit = 'KÉ' | 'TÉ' | 'VÉ' | 'CÉ' | 'ÉP' | 'FP'

const UNITS: Partial<Record<Target, Unit>> = {
  ke: 'KÉ',
  te: 'TÉ',
  ve: 'VÉ',
  ce: 'CÉ',
  veRegeneration: 'VÉ',
  healing: 'ÉP',
  epRegeneration: 'ÉP',
  lifeDrain: 'ÉP',
  extraEp: 'ÉP',
  maxEp: 'ÉP',
}

/** The same share of an untrained human's ÉP. */
export const rescaledEp = (ep: number): number => Math.round((ep * K20.creatures.blank.ep) / K100.creatures.blank.ep)

function convertAmount(name: string, unit: Unit, from: number, changes: ConversionChange[]): number {
  const { max } = SCALES.wounds
  const to = unit === 'ÉP' || unit === 'FP' ? Math.max(-max, Math.min(max, rescaledEp(from))) : nearestThird(from)
  if (to !== from) changes.push(conversionChange('amount-rescaled', { name, unit, from, to }))
  return to
}

/** `name` is the spell's or the poison's. */
export const convertEffectChanges = (name: string, list: Change[], changes: ConversionChange[]): Change[] =>
  list.map((change) => {
    const unit = UNITS[change.target]
    return unit && change.amount ? { ...change, amount: convertAmount(name, unit, change.amount, changes) } : change
  })

export const convertBoxes = <Boxes extends { ep: number; fp: number }>(
  name: string,
  boxes: Boxes,
  changes: ConversionChange[],
): Boxes => ({
  ...boxes,
  ep: convertAmount(name, 'ÉP', boxes.ep, changes),
  fp: convertAmount(name, 'FP', boxes.fp, changes),
})

export function convertPoison(poison: Poison, changes: ConversionChange[]): Poison {
  const convert = (outcome: PoisonOutcome): PoisonOutcome => ({
    ...convertBoxes(poison.name, outcome, changes),
    changes: convertEffectChanges(poison.name, outcome.changes, changes),
  })
  return { ...poison, failed: convert(poison.failed), passed: convert(poison.passed) }
}
