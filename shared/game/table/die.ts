// A die, as the roll log and a fight's story store it.
import { z } from 'zod'
import { line, list, prose, intInScale } from '../../core/fields'
import { SCALES } from '../scales'

/** A later release may have logged a source or a reason that this one does not know; it shows as plain text. */
export const storedTerm = z.object({
  source: line,
  amount: z.number(),
  id: line.optional(),
  name: prose.optional(),
  value: z.number().optional(),
  advantage: z.int().optional(),
  fails: z.boolean().optional(),
  secret: z.boolean().optional(),
  suppressed: z.object({ reason: line, amount: z.number(), advantage: z.int().optional() }).optional(),
})

export const dieSchema = z.object({
  role: z.enum([
    'roll',
    'vallalas',
    'mishap',
    'luck',
    'opponent',
    'dodge',
    'damage',
    'armour',
    'initiative',
    'strength',
    'complexity',
    'aura',
    'resistance',
    'will',
    'scatter',
    'attack',
    'hand',
    'faint',
    'riding',
    'manover',
    'dying',
  ]),
  /** In a fight, the fighter who throws it. */
  by: z.int().min(1).optional(),
  faces: z.int(),
  /** What is added to the die. */
  terms: list(storedTerm),
  advantage: intInScale(SCALES.advantage).optional(),
  /** What the players take it to be, where a secret effect makes it another. */
  openAdvantage: intInScale(SCALES.advantage).optional(),
  target: z.number().optional(),
  /** Of a target that is more than a plain difficulty. */
  targetTerms: z.array(storedTerm).optional(),
  /** The lowest face that succeeds; null when none does. */
  needs: z.int().nullable().optional(),
})
export const rolledSchema = dieSchema.extend({
  face: z.int(),
  /** With Előny or Hátrány: every face, the kept one among them. */
  thrown: z.array(z.int()).max(3).optional(),
  typed: z.boolean(),
  /** What the typed faces come to by `openAdvantage`. The players are shown this, while `face` counts. */
  seenFace: z.int().optional(),
})

export type Die = z.infer<typeof dieSchema>
export type DieRole = Die['role']
export type Rolled = z.infer<typeof rolledSchema>
