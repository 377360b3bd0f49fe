// What effects add to the sheet's combat values, and so to print, shots and blows.
import { recordFromKeys } from '../../core/keys'
import type { BaseValues } from '../character/base-values'
import type { CharacterContext } from '../character/knowledge'
import { addUp, type Term } from '../terms'
import { effectSources, termsOn } from './resolve'
import type { Target } from './vocabulary'

const BASE_VALUES = ['ke', 'te', 've', 'ce'] as const
export const SHEET_TARGETS: Target[] = [...BASE_VALUES, 'sp']

export const effectTerms = (context: CharacterContext, target: Target): Term[] =>
  termsOn(effectSources(context), target)

export function withEffectTerms(context: CharacterContext, base: BaseValues): BaseValues {
  const sources = effectSources(context)
  if (sources.length === 0) return base
  return recordFromKeys(BASE_VALUES, (value) => addUp([...base[value].terms, ...termsOn(sources, value)]))
}
