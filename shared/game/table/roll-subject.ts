// What a logged roll was for, as names and numbers. `wording/log.ts` puts it into words when it is shown.
import { z } from 'zod'
import { line, list } from '../../core/fields'
import { ATTRIBUTES } from '../attributes'
import { GROUP_KINDS } from '../checks/check-rules'
import { fightEventSchema } from '../fight/schema'
import { spellResultSchema } from '../magic/schema'
import { HARM_CAUSES } from '../health/hazard-rules'

const named = z.object({ name: line, subject: line.optional() })
const side = z.object({ skill: named.optional(), attributes: z.array(z.enum(ATTRIBUTES)), called: list(named) })
const fighter = z.object({
  id: z.int(),
  name: line,
  number: z.int().optional(),
  side: z.int().optional(),
  /** It was hidden from the players then. */
  hidden: z.boolean().optional(),
})
const harm = z.object({ ep: z.int(), fp: z.int(), veLoss: z.int() })
/** What came of the S4 check, if the harm called for one. */
const faints = z.boolean().optional()

export const rollSubjectSchema = z.discriminatedUnion('kind', [
  side.extend({
    kind: z.literal('check'),
    group: z.enum(GROUP_KINDS).optional(),
    /** Without a name, the opponent was only a number. */
    opposing: side.extend({ name: line.optional() }).optional(),
  }),
  z.object({ kind: z.literal('shot'), weapon: line, distance: z.number(), target: line.optional() }),
  /** Outside a fight, at nobody whom the app knows. */
  z.object({ kind: z.literal('blow'), weapon: line }),
  z.object({ kind: z.literal('damage'), weapon: line, target: line.optional() }),
  z.object({
    kind: z.literal('cast'),
    spell: line,
    kisszfera: z.number().optional(),
    target: line.optional(),
    /** The two totals, where no die shows them. */
    duel: z.object({ will: z.number(), resistance: z.number() }).optional(),
    kegy: z.boolean().optional(),
    results: z.array(spellResultSchema).optional(),
  }),
  z.object({
    kind: z.literal('szilank'),
    use: z.enum(['story', 'major', 'reroll', 'heal']),
    fromPool: z.boolean().optional(),
    ep: z.int().optional(),
    note: line.optional(),
  }),
  z.object({ kind: z.literal('adventure') }),
  z.object({ kind: z.literal('dose'), poison: line, strength: z.int() }),
  z.object({ kind: z.literal('resistance'), poison: line.optional(), strength: z.int(), faints }),
  z.object({
    kind: z.literal('harm'),
    cause: z.enum(HARM_CAUSES),
    harm,
    thrownOff: z.boolean().optional(),
    faints,
  }),
  z.object({
    kind: z.literal('volley'),
    archers: z.int(),
    distance: z.number(),
    hits: z.int(),
    harm,
    faints,
  }),
  /** The checks of one who was dying while so many minutes passed. */
  z.object({ kind: z.literal('dying'), minutes: z.int() }),
  z.object({
    kind: z.literal('fight'),
    /** Those whom the events name. */
    fighters: z.array(fighter),
    events: z.array(fightEventSchema),
  }),
])

export type RollSubject = z.infer<typeof rollSubjectSchema>
