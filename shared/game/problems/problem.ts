import type { Params } from '../../core/text'
import type { Requirement } from '../catalog/schema'
import type { Character } from '../character/schema'

export type ProblemCode =
  | 'kp-overspent'
  | 'primer-kp-overspent'
  | 'attribute-points-overspent'
  | 'attribute-outside-race-limit'
  | 'hm-over-limit'
  | 'hm-imbalance'
  | 'cm-over-limit'
  | 'free-picks-exceeded'
  | 'language-points-overspent'
  | 'skill-over-cap'
  | 'fok-over-cap'
  | 'prerequisite-unmet'
  | 'duplicate-entry'
  | 'subject-missing'
  | 'sense-required'
  | 'closed-to-race'
  | 'several-traditions'
  | 'quality-out-of-range'
  | 'blades-too-long'
  | 'needs-both-hands'
  | 'no-second-weapon'
  | 'raised-too-fast'
  | 'attribute-fixed'
  | 'creation-only'

/** Where on the sheet a problem is mended: a field's name, or a list with a position. */
export type SheetField = string
export const sheetFieldOf = (
  list: 'attributes' | 'skills' | 'fortelyok' | 'weapons',
  at: string | number,
): SheetField => `${list}.${at}`

export interface Finding {
  code: ProblemCode
  field: SheetField
  /** `name` tells two findings of one code apart. */
  params: Params
  /** How far the rule is overstepped. */
  excess?: number
  unmet?: Requirement[]
}

export type Waiver = Character['waivers'][number]

export interface Problem extends Finding {
  /** Stays the same while the sheet around it changes; a waiver refers to it. */
  key: string
  waiver?: Waiver
}

export type Findings = (Finding | false | undefined)[]

export function overLimitFinding(
  code: ProblemCode,
  field: SheetField,
  value: number,
  limit: number,
  name = '',
): Finding | false {
  const excess = value - limit
  return excess > 0 && { code, field, excess, params: { name, value, limit, excess } }
}

/** `value` is the level or fok that asks for them. */
export const unmetFinding = (field: SheetField, name: string, unmet: Requirement[], value = 0): Finding | false =>
  unmet.length > 0 && { code: 'prerequisite-unmet', field, params: { name, value }, unmet, excess: unmet.length }
