// What a campaign keeps of the KM's table: pins, saved checks, the initiative order and the roll log.
import { z } from 'zod'
import { keeping, line, list, prose, uuid, whole } from '../../core/fields'
import { keysOf } from '../../core/keys'
import { GROUP_KINDS } from '../../k100/checks/group'
import { ATTRIBUTES } from '../attributes'
import { LINK_KINDS } from '../catalog/vocabulary'
import { CIRCUMSTANCES } from '../checks/circumstances'
import { SCALES } from '../scales'
import { SUPPRESSION_REASONS, TERM_SOURCES } from '../terms'

const choice = { id: line, name: line, subject: line.optional() }

/** One side of a check. Without a skill it is an attribute check. */
const side = z.object({
  skill: z.object(choice).optional(),
  attributes: z.array(z.enum(ATTRIBUTES)).min(1),
  called: list(z.object({ ...choice, kind: z.enum(LINK_KINDS).optional(), or: line.optional() })),
  circumstances: z.array(z.enum(keysOf(CIRCUMSTANCES))).optional(),
  modifier: whole(SCALES.modifier).optional(),
  substitute: z.object(choice).optional(),
  physical: z.boolean().optional(),
})

const setup = side.extend({
  target: whole(SCALES.target),
  then: z.array(whole(SCALES.target)).optional(),
  secondAttribute: z.enum(ATTRIBUTES).optional(),
  vallalas: whole(SCALES.vallalas).optional(),
  group: z.enum(GROUP_KINDS).optional(),
  opposing: side.optional(),
})

export const tableStateSchema = keeping({
  pinned: list(z.object(choice)),
  situations: list(z.object({ name: line.min(1), setup })),
  initiative: z.array(z.object({ id: uuid, ke: z.int(), roll: z.int() })).default(() => []),
})

const term = z.object({
  source: z.enum(TERM_SOURCES),
  amount: z.number(),
  id: line.optional(),
  name: prose.optional(),
  value: z.number().optional(),
  suppressed: z.object({ reason: z.enum(SUPPRESSION_REASONS), amount: z.number() }).optional(),
})

const die = z.object({
  role: z.enum(['roll', 'vallalas', 'luck', 'opponent', 'dodge', 'damage', 'armour', 'initiative']),
  faces: z.int(),
  /** What is added to the die. */
  terms: list(term),
  target: z.number().optional(),
  /** The lowest face that succeeds; null when none does. */
  needs: z.int().nullable().optional(),
})
const rolled = die.extend({ face: z.int(), typed: z.boolean() })

export const rollRecordSchema = z.object({
  who: z.array(line),
  what: prose,
  dice: list(rolled),
  outcome: z.enum(['success', 'failure', 'disaster', 'tie', 'dodged']).optional(),
})
export const logEntrySchema = rollRecordSchema.extend({ at: z.iso.datetime() })

export type Side = z.infer<typeof side>
export type CheckSetup = z.infer<typeof setup>
export type TableState = z.infer<typeof tableStateSchema>
export type Die = z.infer<typeof die>
export type Rolled = z.infer<typeof rolled>
export type RollRecord = z.infer<typeof rollRecordSchema>
export type LogEntry = z.infer<typeof logEntrySchema>
