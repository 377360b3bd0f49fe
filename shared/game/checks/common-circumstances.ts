// The modifier tables on which the books agree.
import type { CheckRules } from './check-rules'
import { STEPS, scale, type TableId } from './circumstance-tables'
import type { CircumstanceRule } from './circumstances'

/** Writes the rows of one table by their amounts. */
export const circumstanceRowsOf =
  (table: TableId, on: string[], to?: CircumstanceRule['to']) =>
  (amount: number): CircumstanceRule => ({ table, on, to, amount })

const sneak = (table: TableId, amount: number): CircumstanceRule =>
  circumstanceRowsOf(table, ['lopakodas-rejtozes'])(amount)
export const TUMBLING = ['akrobatika']
const jump = (table: TableId) => (_: number, index: number) =>
  circumstanceRowsOf(table, TUMBLING, 'difficulty')(6 + 3 * index)

export const COMMON_CIRCUMSTANCES: CheckRules['circumstances'] = {
  // The page of Lopakodás/rejtőzés. Gear and the noise of the place add up, even where one list holds both.
  'sharp-outline': sneak('light', -6),
  'contrasting-clothes': sneak('light', -3),
  'half-light': sneak('light', 3),
  'pitch-dark': sneak('light', 6),
  'in-view': sneak('view', -6),
  'out-of-view': sneak('view', 6),
  'fast-sneak': { ...sneak('pace', -6), remover: 'suhano-arnyek' },
  'rattling-gear': sneak('gear', -6),
  'creaking-gear': sneak('gear', -3),
  'dead-silence': sneak('noise', -3),
  'noisy-place': sneak('noise', 3),
  din: sneak('noise', 3),
  'no-cover': sneak('cover', -6),
  'much-cover': sneak('cover', 6),
  'within-reach': sneak('distance', -9),
  'sneak-close': sneak('distance', -6),
  'sneak-near': sneak('distance', -3),
  'sneak-far': sneak('distance', 3),
  'sneak-distant': sneak('distance', 6),

  // befolyasolas_modszerei, eses_magasbol and ugras_magasba_tavolba. Each step of a range is a row.
  ...scale('looks', STEPS.opinion, circumstanceRowsOf('looks', ['befolyasolas'])),
  ...scale('ground', STEPS.ground, circumstanceRowsOf('ground', TUMBLING, 'target')),
  ...scale('high-jump', STEPS.highJump, jump('high-jump')),
  ...scale('long-jump', STEPS.longJump, jump('long-jump')),
  'up-a-wall': circumstanceRowsOf('run-up', TUMBLING, 'target')(-3),
  ...scale('run-up', STEPS.runUp, circumstanceRowsOf('run-up', TUMBLING, 'target')),
  ...scale('load', STEPS.six, circumstanceRowsOf('load', TUMBLING, 'target')),
  ...scale('jump-armour', STEPS.nine, circumstanceRowsOf('jump-armour', TUMBLING, 'target')),
}
