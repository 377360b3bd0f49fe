// What a kind of character buys first, wears and carries. The app's suggestions and a campaign's own are this one type.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, intInScale } from '../../core/fields'
import { keysOf } from '../../core/keys'
import { ATTRIBUTES } from '../attributes'
import { PIECES, SHIELDS } from '../catalog/armoury'
import { ITEM_SIZES } from '../catalog/vocabulary'
import { SCALES } from '../scales'

/** "id" or "id:subject". Either part may list alternatives, "a|b": the seed picks among those that the rulebook has. */
const wish = prose
/** From 0 to 1: how closely a value follows the most that the level allows. */
const pace = z.number().min(0).max(1)

export const archetypeSchema = objectWithExtras({
  id: line.min(1),
  name: line.min(1),
  description: prose.default(''),
  /** The most important first. */
  attributes: list(z.enum(ATTRIBUTES)),
  /** What it is born with at the least, whatever that leaves for the other attributes. */
  attributeMinimums: z.partialRecord(z.enum(ATTRIBUTES), intInScale(SCALES.attribute)).optional(),
  hm: pace.default(0),
  cm: pace.default(0),
  skills: list(objectWithExtras({ wish, pace })),
  /** In the order of buying. */
  fortelyok: list(wish),
  melee: list(wish),
  ranged: list(wish),
  armour: objectWithExtras({ structure: wish, pieces: list(z.enum(keysOf(PIECES))) }).optional(),
  shield: z.enum(keysOf(SHIELDS)).optional(),
  hatterek: list(wish),
  equipment: list(objectWithExtras({ name: line, size: z.enum(ITEM_SIZES).default('small') })),
  /** For each level. */
  silver: intInScale(SCALES.count).default(0),
})

export type Archetype = z.infer<typeof archetypeSchema>

export function alternativesOf(text: string): { ids: string[]; subjects: string[] } {
  const [ids = '', ...subject] = text.split(':')
  return { ids: ids.split('|'), subjects: subject.length > 0 ? subject.join(':').split('|') : [] }
}
