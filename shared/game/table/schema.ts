// What a campaign keeps of the KM's table: pins, saved checks, encounters, the diary and the roll log.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, uid, uuid, intInScale } from '../../core/fields'
import { keysOf } from '../../core/keys'
import { ATTRIBUTES } from '../attributes'
import { LINK_KINDS } from '../catalog/vocabulary'
import { moneySchema } from '../character/schema'
import { GROUP_KINDS } from '../checks/check-rules'
import { CIRCUMSTANCE_TABLES } from '../checks/circumstance-tables'
import { diaryEntrySchema } from '../evening/diary'
import { encounterSchema } from '../fight/schema'
import { coinRatesSchema } from '../money/schema'
import { SCALES } from '../scales'
import { TABLE_ROWS } from '../table-rows'
import { rolledSchema, storedTerm } from './die'
import { repeatSchema } from './repeat'
import { rollSubjectSchema } from './roll-subject'

const choice = { id: line, name: line, subject: line.optional() }

/** One side of a check. Without a skill it is an attribute check. */
const side = z.object({
  skill: z.object(choice).optional(),
  attributes: z.array(z.enum(ATTRIBUTES)).min(1),
  called: list(z.object({ ...choice, kind: z.enum(LINK_KINDS).optional(), or: line.optional() })),
  circumstances: z.array(z.enum(keysOf(TABLE_ROWS.circumstance))).optional(),
  /** The modifier tables that its szituáció offers. */
  tables: z.array(z.enum(keysOf(CIRCUMSTANCE_TABLES))).optional(),
  modifier: intInScale(SCALES.modifier).optional(),
  advantage: intInScale(SCALES.advantage).optional(),
  substitute: z.object(choice).optional(),
  physical: z.boolean().optional(),
  social: z.boolean().optional(),
  mental: z.boolean().optional(),
  /** E8: the keys of the effects' ticks that the KM has set. */
  ticked: z.array(prose).optional(),
})

export const checkSetupSchema = side.extend({
  target: intInScale(SCALES.target),
  then: z.array(intInScale(SCALES.target)).optional(),
  secondAttribute: z.enum(ATTRIBUTES).optional(),
  vallalas: intInScale(SCALES.vallalas).optional(),
  group: z.enum(GROUP_KINDS).optional(),
  withoutLeader: z.boolean().optional(),
  vital: z.boolean().optional(),
  opposing: side.optional(),
  /** How many times an opposed check is rolled. */
  series: intInScale(SCALES.series).optional(),
  /** A poison resistance, whose target is the Erősség. The poison need not be named. */
  poison: z.object({ id: line.optional(), name: line.optional() }).optional(),
})

const thrown = z.object({
  dice: list(rolledSchema),
  outcome: z.enum(['success', 'failure', 'disaster', 'tie', 'dodged']).optional(),
})

/** The check that several characters have been called to roll. */
const openRoll = z.object({
  /** Its rolls are one entry of the log by this. */
  uid: uuid,
  /** When it was called. */
  at: z.iso.datetime().optional(),
  /** Of the saved check that is rolled. It is for the KM alone. */
  name: line.optional(),
  setup: checkSetupSchema,
  opponentId: uuid.optional(),
  opponentBase: intInScale(SCALES.modifier).optional(),
  secret: z.boolean().optional(),
  targetShown: z.boolean().optional(),
  /** Whose rows were left for their players, as they are when the roll is called again. */
  asked: z.array(uuid).optional(),
  rows: list(
    z.object({
      /** The character's. */
      id: uuid,
      /** None while the row waits for its die. */
      result: thrown.optional(),
      rollId: uuid.optional(),
      /** The poison has acted on this resistance. */
      poisoned: z.boolean().optional(),
    }),
  ),
})

export const tableStateSchema = objectWithExtras({
  pinned: list(z.object(choice)),
  situations: list(z.object({ name: line.min(1), setup: checkSetupSchema })),
  /** The party's own Szilánk, once it has been changed. */
  szilank: intInScale(SCALES.szilank).optional(),
  /** The minutes since the campaign's first day began. */
  clock: z.int().min(0).optional(),
  /** The id of the present scene, which may since have been deleted. */
  scene: uuid.optional(),
  /** It travels in no file; its rolls are in the log. */
  openRoll: openRoll.optional(),
  /** The party's own money. */
  purse: moneySchema.optional(),
  /** Once the KM has set them. */
  coinRates: coinRatesSchema.optional(),
  /** Of earlier releases; kept, and no longer shown. */
  initiative: z.array(z.object({ id: uuid, ke: z.int(), roll: z.int() })).default(() => []),
})

/** A campaign file's `table`, which also lists the diary's entries and the encounters. */
export const campaignTableSchema = tableStateSchema.extend({
  journal: z.array(diaryEntrySchema).default(() => []),
  encounters: z.array(encounterSchema).optional(),
})

export const rollRecordSchema = z.object({
  who: z.array(line),
  /** Their characters' ids. Names can be shared or changed, so players see no roll that lacks this. */
  by: z.array(uuid).optional(),
  about: rollSubjectSchema.optional(),
  /** The sentence that an earlier release stored in place of `about`. A file has it for every roll. */
  what: prose.optional(),
  ...thrown.shape,
  /** Only the KM sees it. */
  secret: z.boolean().optional(),
  /** The players see what it had to reach. */
  targetShown: z.boolean().optional(),
  /** The encounter, or the check that everybody rolled. The log shows its rolls as one entry. */
  partOf: z.object({ id: uuid, name: line.optional() }).optional(),
  /** Of a damage roll: the SP that got through, and what they do. */
  hit: z
    .object({
      net: z.object({ total: z.number(), terms: list(storedTerm) }),
      harm: z.object({ ep: z.int(), fp: z.int(), veLoss: z.int() }),
      isMarked: z.boolean().optional(),
    })
    .optional(),
})
export const logEntrySchema = rollRecordSchema.extend({
  /** In a file: the id of the roll's document. */
  uid,
  at: z.iso.datetime(),
  /** The KM has marked it as a mistake. */
  struck: z.boolean().optional(),
})

/** As the database keeps it. */
export const storedRollSchema = logEntrySchema.extend({ repeat: repeatSchema.optional() })

export type Side = z.infer<typeof side>
export type CheckSetup = z.infer<typeof checkSetupSchema>
export type OpenRoll = z.infer<typeof openRoll>
export type OpenRollRow = OpenRoll['rows'][number]
export type TableState = z.infer<typeof tableStateSchema>
export type CampaignTable = z.infer<typeof campaignTableSchema>
export type { Die, Rolled } from './die'
export type RollRecord = z.infer<typeof rollRecordSchema>
export type StoredRoll = z.infer<typeof storedRollSchema>
export type LogEntry = z.infer<typeof logEntrySchema>
