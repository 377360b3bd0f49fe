// Neither book has a bestiary, so a creature is the values that the KM types in.
import { z } from 'zod'
import { objectWithExtras, line, list, uid, intInScale } from '../../core/fields'
import { DAMAGE_TYPES } from '../catalog/vocabulary'
import { SCALES, USUAL_SIZE } from '../scales'

export const creatureAttackSchema = objectWithExtras({
  uid,
  name: line.default(''),
  /** Added to the damage die. */
  sp: intInScale(SCALES.weaponValue).default(0),
  damage: z.enum(DAMAGE_TYPES).default('Z'),
  /** Its reach, in penge. */
  blade: z.number().min(SCALES.blade.min).max(SCALES.blade.max).multipleOf(0.5).default(0),
  /** How many times a round. */
  count: intInScale(SCALES.attacks).default(1),
  atutes: intInScale(SCALES.sfe).default(0),
})

export const statBlockSchema = objectWithExtras({
  ke: intInScale(SCALES.modifier).default(0),
  te: intInScale(SCALES.modifier).default(0),
  ve: intInScale(SCALES.modifier).default(0),
  ep: intInScale(SCALES.creatureEp),
  /** Against every kind of blow, on the whole body. */
  sfe: intInScale(SCALES.sfe).default(0),
  size: intInScale(SCALES.size).default(USUAL_SIZE),
  undead: z.boolean().optional(),
  attacks: list(creatureAttackSchema),
})

export type StatBlock = z.infer<typeof statBlockSchema>
export type CreatureAttack = z.infer<typeof creatureAttackSchema>
