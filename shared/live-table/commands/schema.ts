// The commands that a seat may send. They are the KM's, without what is his to say: who rolls, against whom, with
// what modifier, and whether in secret.
import { z } from 'zod'
import { intInScale, line, uuid } from '../../core/fields'
import { moneySchema } from '../../game/character/schema'
import { PURSE } from '../../game/money/treasure'
import { SCALES } from '../../game/scales'
import { SZILANK_USES } from '../../game/szilank/szilank'
import { checkSetupSchema } from '../../game/table/schema'
import { conditionsSchema, handlingSchema } from '../../game/table/setup'
import { typedFaces as typed } from './fields'

const MOST_IN_A_LIST = 20

/** Its difficulty is the one that the KM has called out, and the log shows it. */
export const seatCheckSchema = checkSetupSchema.pick({
  skill: true,
  attributes: true,
  called: true,
  circumstances: true,
  tables: true,
  substitute: true,
  physical: true,
  social: true,
  mental: true,
  ticked: true,
  target: true,
  then: true,
  secondAttribute: true,
  vallalas: true,
  vital: true,
})

export const seatShotSchema = handlingSchema
  .omit({ modifier: true, advantage: true })
  .extend({ distance: intInScale(SCALES.metres), conditions: conditionsSchema })
  .strict()

export const seatCastSchema = z.strictObject({
  spell: line,
  targets: z.array(uuid).max(MOST_IN_A_LIST),
  receiver: uuid.optional(),
  kegy: z.boolean().optional(),
  auraStep: intInScale({ min: 0, max: SCALES.target.max }).optional(),
  chosen: z.record(line, z.int().min(0)).optional(),
  /** The resistance that the KM has called out for one who is no JK. */
  stranger: intInScale(SCALES.modifier).optional(),
  strengths: z.array(intInScale(SCALES.formula)).max(MOST_IN_A_LIST).optional(),
  shot: seatShotSchema.optional(),
})

const shooting = { weapon: line, shot: seatShotSchema, typed }

export const seatCommandSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('check'), setup: seatCheckSchema.strict(), typed }),
  z.strictObject({ kind: z.literal('answer'), call: uuid, typed }),
  z.strictObject({ kind: z.literal('shot'), ...shooting }),
  z.strictObject({ kind: z.literal('damage'), ...shooting, hitId: uuid.optional() }),
  z.strictObject({ kind: z.literal('blow'), hitId: uuid.optional(), typed }),
  z.strictObject({ kind: z.literal('cast'), order: seatCastSchema, typed }),
  z.strictObject({
    kind: z.literal('szilank'),
    use: z.enum(SZILANK_USES),
    fromPool: z.boolean().optional(),
    note: line.optional(),
    of: uuid.optional(),
    typed,
  }),
  z.strictObject({ kind: z.literal('pay'), bill: moneySchema, payeeId: z.union([uuid, z.literal(PURSE)]).optional() }),
])

export type SeatCommand = z.infer<typeof seatCommandSchema>
