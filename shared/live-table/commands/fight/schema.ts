// What a seat may send in a fight. Fighters are named by the ids of the players' view.
import { z } from 'zod'
import { line } from '../../../core/fields'
import { MOST_IN_A_LIST, seatCastSchema, seatShotSchema, typedFaces as typed } from '../fields'

/** From the seat's view: the turn that the command was made for. */
const turn = line

const order = seatCastSchema
  .omit({ stranger: true })
  .extend({ targets: z.array(line).max(MOST_IN_A_LIST), receiver: line.optional() })

export const SEAT_FIGHT_COMMANDS = [
  z.strictObject({ kind: z.literal('initiative'), turn, typed }),
  z.strictObject({ kind: z.literal('weapon'), turn, weapon: line }),
  z.strictObject({
    kind: z.literal('tactic'),
    turn,
    tactic: line,
    grade: z.int().optional(),
    isDropped: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('strike'), turn, target: line, shot: seatShotSchema.optional(), typed }),
  /** The next die of a blow that has been begun, after so many. */
  z.strictObject({ kind: z.literal('throw'), turn, after: z.int(), typed }),
  z.strictObject({ kind: z.literal('spell'), turn, order, typed }),
  z.strictObject({ kind: z.literal('dying'), turn, typed }),
  z.strictObject({ kind: z.literal('pass'), turn, all: z.boolean().optional() }),
] as const

export type SeatFightCommand = z.infer<(typeof SEAT_FIGHT_COMMANDS)[number]>

export const isSeatFightCommand = (command: { kind: string }): command is SeatFightCommand =>
  SEAT_FIGHT_COMMANDS.some(({ shape }) => shape.kind.value === command.kind)
