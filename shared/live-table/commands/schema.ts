// The commands that a seat may send. They are the KM's, without what is his to say: who rolls, against whom, with
// what modifier, and whether in secret.
import { z } from 'zod'
import { line, uuid } from '../../core/fields'
import { moneySchema } from '../../game/character/schema'
import { PURSE } from '../../game/money/treasure'
import { SZILANK_USES } from '../../game/szilank/szilank'
import { checkSetupSchema } from '../../game/table/schema'
import { seatCastSchema, seatShotSchema, typedFaces as typed } from './fields'
import { SEAT_FIGHT_COMMANDS } from './fight/schema'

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
  ...SEAT_FIGHT_COMMANDS,
])

export type SeatCommand = z.infer<typeof seatCommandSchema>
