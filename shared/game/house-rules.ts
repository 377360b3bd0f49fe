import { z } from 'zod'
import { keeping, line, list, whole } from '../core/fields'
import { BOOK_OPTIONS, BOW_HOLD_OPTIONS, SKILL_COST_OPTIONS } from '../k100/options'
import { LINK_KINDS, WEAPON_KINDS } from './catalog/vocabulary'
import { customWeapon } from './character/schema'
import { SCALES } from './scales'

const entry = { id: line.min(1), name: line.min(1), description: line.optional() }
const priced = { ...entry, category: line, repeatable: z.boolean().optional() }

export const houseRulesSchema = keeping({
  options: keeping({
    skillCosts: z.enum(SKILL_COST_OPTIONS).default(BOOK_OPTIONS.skillCosts),
    untrainedShot: z.boolean().default(BOOK_OPTIONS.untrainedShot),
    bowHold: z.enum(BOW_HOLD_OPTIONS).default(BOOK_OPTIONS.bowHold),
    woundsAffectCe: z.boolean().default(BOOK_OPTIONS.woundsAffectCe),
  }).prefault({}),
  skills: list(keeping({ ...priced, physical: z.boolean().optional() })),
  fortelyok: list(keeping({ ...priced, maxFok: whole({ min: 1, max: SCALES.fok.max }).default(1) })),
  weapons: list(keeping({ ...entry, kind: z.enum(WEAPON_KINDS), ...customWeapon })),
  /** Each replaces the book's link of the same pair; "none" removes it. */
  links: list(
    keeping({
      skill: line,
      fortely: line,
      kind: z.enum([...LINK_KINDS, 'none']),
      bonusPerFok: whole(SCALES.linkBonus).optional(),
    }),
  ),
})

export type HouseRules = z.infer<typeof houseRulesSchema>
export type HouseLink = HouseRules['links'][number]
