// What a mage's written spell does to its targets.
import { z } from 'zod'
import { intInScale, objectWithExtras } from '../../core/fields'
import { SCALES } from '../scales'

/** k20's 076: the forms that are aimed. */
export const AIMED_FORMS = ['nyil', 'csova', 'gomb', 'zapor', 'kitores'] as const
export type AimedForm = (typeof AIMED_FORMS)[number]

const boxes = intInScale(SCALES.wounds).default(0)

export const spellWorkShape = {
  /** Without a form it takes no shot. */
  aimed: z.enum(AIMED_FORMS).optional(),
  /** As Őselem idézése, at the Erősség of the first formula, and `sp` more. */
  damage: objectWithExtras({ sp: intInScale(SCALES.weaponValue).default(0), fire: z.boolean().optional() }).optional(),
  healing: objectWithExtras({ ep: boxes, fp: boxes }).optional(),
}
