// What the KM has set up at the table. It is kept for the next start, but it is no step to undo and travels in no file.
import { z } from 'zod'
import { line, prose, uuid, intInScale } from '../../core/fields'
import { keysOf } from '../../core/keys'
import { halfThrownSchema, turnDraftSchema } from '../fight/attack/draft'
import { PLAIN_CONDITIONS } from '../ranged/target'
import { SCALES } from '../scales'
import { timeRemainderSchema } from '../time/remainder'
import { TABLE_ROWS } from '../table-rows'
import { CAMPS } from './camps'
import { checkSetupSchema, type CheckSetup } from './schema'

export const BLANK_CHECK: CheckSetup = { attributes: ['intelligencia'], called: [], target: 12 }
export const BLANK_RESISTANCE: CheckSetup = { attributes: ['edzettseg'], called: [], target: 5, poison: {} }

export const CHECK_KINDS = ['skill', 'attribute', 'poison'] as const

/** In metres. */
export const USUAL_DISTANCE = 15

const ids = z.array(uuid).default(() => [])
const flag = z.boolean().optional()
const count = z.int().optional()

const seating = z.object({
  /** The party or the tag that sits at the table, as a `RosterFilter`. Anything else seats the JKs. */
  shelf: prose.default('all'),
  /** Whom the KM has seated besides them and the present scene's cast. */
  added: ids,
  absent: ids,
  /** The present scene's cast sits unticked, except for these. */
  tickedCast: z.array(uuid).optional(),
  /** Where the KM has overruled that a JK is a friend and an NJK a foe. */
  camps: z.record(uuid, z.enum(CAMPS)).optional(),
  sortedBy: prose.default('name'),
  isReversed: z.boolean().default(false),
})

const check = z.object({
  setup: checkSetupSchema.prefault(BLANK_CHECK),
  kind: z.enum(CHECK_KINDS).default('skill'),
  /** Of the saved check or the szituáció that it was started from. */
  name: line.optional(),
  hint: prose.default(''),
  rollerId: uuid.optional(),
  helperIds: ids,
  /** None for an opponent who is only a number. */
  opponentId: uuid.optional(),
  opponentBase: intInScale(SCALES.modifier).optional(),
  /** An attribute check whose attribute is yet to be chosen. */
  awaitsAttribute: flag,
  isSecret: flag,
  /** The table's open roll is shown in place of a single roller. */
  showsOpenRoll: flag,
})

export const conditionsSchema = z.object({
  motion: z.enum(keysOf(TABLE_ROWS['target-motion'])),
  shooterMotion: z.enum(keysOf(TABLE_ROWS['shooter-motion'])),
  size: z.enum(keysOf(TABLE_ROWS['target-size'])),
  visibility: z.enum(keysOf(TABLE_ROWS.visibility)),
  wind: z.enum(keysOf(TABLE_ROWS.wind)),
  dusk: z.boolean(),
})

export const handlingSchema = z.object({
  aimRounds: count,
  practice: count,
  zeroing: count,
  modifier: count,
  advantage: count,
  snap: flag,
  unfamiliar: flag,
  pairedThrow: flag,
  ricochet: flag,
  unsuited: flag,
  raging: flag,
  gait: z.enum(keysOf(TABLE_ROWS.riding)).optional(),
})

const shot = z.object({
  shooterId: uuid.optional(),
  /** From `referenceTo`. */
  weapon: line.optional(),
  /** Its place on the sheet, as releases stored it. */
  weaponIndex: count,
  distance: intInScale(SCALES.metres).default(USUAL_DISTANCE),
  /** What a fighter with no distance of its own was started at. */
  startingDistance: intInScale(SCALES.metres).optional(),
  /** Where the other shooters were left standing, by `aimedBy` or else by character. */
  distances: z.record(prose, intInScale(SCALES.metres)).optional(),
  /** In a fight, who shoots and at whom: copies of one character are each their own. */
  aimedBy: prose.optional(),
  aimedAt: prose.optional(),
  /** The size or cover that the KM gave the fight's other targets. */
  sizes: z.record(prose, z.enum(keysOf(TABLE_ROWS['target-size']))).optional(),
  /** The motion that they were left with, by `aimedAt`. */
  motions: z.record(prose, z.enum(keysOf(TABLE_ROWS['target-motion']))).optional(),
  conditions: conditionsSchema.prefault(PLAIN_CONDITIONS),
  /** A finished Szorzó, in place of the conditions. */
  szorzo: count,
  handling: handlingSchema.prefault({}),
  /** In a fight, how many shots the shooter had fired when its aim was set. */
  shotsFired: count,
  targetId: uuid.optional(),
  dodges: z.boolean().default(false),
  isSecret: flag,
  /** Of a target that is not a character. */
  protection: z.object({ sfe: z.int(), cover: z.int(), structure: line.optional() }).prefault({ sfe: 0, cover: 100 }),
  /** The log's entries of the last shot, with what they were rolled for. */
  rolled: z.object({ of: prose, hitId: uuid.optional(), damageId: uuid.optional() }).optional(),
})

const fight = z.object({
  encounterId: uuid.optional(),
  /** The table throws a blow's lesser dice too. */
  everyDie: flag,
  draft: turnDraftSchema.optional(),
  thrown: halfThrownSchema.optional(),
})

export const tableSetupSchema = z.object({
  seating: seating.prefault({}),
  check: check.prefault({}),
  shot: shot.prefault({}),
  fight: fight.prefault({}),
  time: z.object({ remainder: timeRemainderSchema.optional() }).prefault({}),
})

export type TableSetup = z.infer<typeof tableSetupSchema>
