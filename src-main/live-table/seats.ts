// The tokens, in a file of their own: no backup, export or log has them, and no restore brings one back.
import { randomBytes, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { writeWhole } from '../files/write'

const seat = z.object({
  id: z.string(),
  token: z.string(),
  campaignId: z.string(),
  characterId: z.string(),
  /** Its character is archived until the KM accepts it. */
  isNew: z.boolean(),
})
const fileSchema = z.object({
  /** Where it last listened. */
  place: z.object({ address: z.string(), port: z.int() }).optional(),
  /** Until the KM closes the table; a quit or a crash leaves it here. */
  table: z.object({ campaignId: z.string(), joinToken: z.string(), screenToken: z.string() }).optional(),
  /** The players' screen was open beside that table. */
  hadScreen: z.boolean().optional(),
  seats: z.array(seat),
})

export type Seat = z.infer<typeof seat>
type Stored = z.infer<typeof fileSchema>

const OWNER_ONLY = 0o600

export const newToken = (): string => randomBytes(16).toString('base64url')

export class SeatFile {
  private readonly path: string
  stored: Stored = { seats: [] }

  constructor(dataDir: string) {
    this.path = join(dataDir, 'seats.json')
    try {
      this.stored = fileSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      // No table was ever opened, or the file is damaged: either way the players scan the code.
    }
  }

  update(changes: Partial<Stored>): void {
    // First, so that a seat is taken back for this run even if the disk is full.
    this.stored = { ...this.stored, ...changes }
    writeWhole(this.path, JSON.stringify(this.stored), OWNER_ONLY)
  }

  add(campaignId: string, characterId: string, isNew = false): Seat {
    const added = { id: randomUUID(), token: newToken(), campaignId, characterId, isNew }
    this.update({ seats: [...this.stored.seats, added] })
    return added
  }

  of(campaignId: string): Seat[] {
    return this.stored.seats.filter((each) => each.campaignId === campaignId)
  }
}
