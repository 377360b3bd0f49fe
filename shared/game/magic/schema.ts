// What a mage's written spell does, and what a cast has done, as they are stored.
import { z } from 'zod'
import { intInScale, line, objectWithExtras, uuid } from '../../core/fields'
import { effectSchema } from '../effects/schema'
import { SCALES } from '../scales'

/** k20's 076: the forms that are aimed. */
const AIMED_FORMS = ['nyil', 'csova', 'gomb', 'zapor', 'kitores'] as const
export type AimedForm = (typeof AIMED_FORMS)[number]

const boxes = intInScale(SCALES.wounds).default(0)

export const spellWorkShape = {
  /** Without a form it takes no shot. */
  aimed: z.enum(AIMED_FORMS).optional(),
  /** As Őselem idézése, at the Erősség of the first formula, and `sp` more. */
  damage: objectWithExtras({ sp: intInScale(SCALES.weaponValue).default(0), fire: z.boolean().optional() }).optional(),
  healing: objectWithExtras({ ep: boxes, fp: boxes }).optional(),
  /** The id of a `status`, or without one an effect that bears the spell's name. */
  effect: effectSchema
    .pick({ grade: true, subject: true, changes: true, rounds: true, minutes: true, endsWithFight: true, extra: true })
    .extend({ status: line.optional() })
    .optional(),
}

/** What a cast did to one target, as the log and a fight's story keep it. */
export const spellResultSchema = z.object({
  name: line,
  /** In a fight, the fighter. */
  whom: z.int().min(1).optional(),
  /** Outside one, the character. */
  character: uuid.optional(),
  /** Why it did nothing. */
  spared: z.enum(['missed', 'resisted', 'unchanged']).optional(),
  /** After armour. */
  sp: z.number().optional(),
  harm: z.object({ ep: z.int(), fp: z.int(), veLoss: z.int() }).optional(),
  /** The boxes cleared; the FP are negative where wounds have turned into them. */
  healed: z.object({ ep: z.int(), fp: z.int() }).optional(),
  /** What came of the S4 check outside a fight, if the harm called for one. */
  faints: z.boolean().optional(),
  revived: z.boolean().optional(),
  /** The names of the effects that it left. */
  gained: z.array(line).optional(),
  /** The harm comes so many rounds later. */
  inRounds: z.int().optional(),
})
export type SpellResult = z.infer<typeof spellResultSchema>
