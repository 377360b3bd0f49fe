// Everything stored is a document, and every change is an action: a named set of edits, written and undone as one.
import { z } from 'zod'
import { line, prose, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import type { Character } from '../game/character/schema'
import type { HouseRules } from '../game/house-rules'
import type { LogEntry, TableState } from '../game/table/schema'
import type { TableSetup } from '../game/table/setup'

/** Deleting only hides: nothing ever removes a row. */
export interface Place {
  campaignId: string
  deleted: boolean
}

/** `rules`, `table` and `setup` have their campaign's id. */
export interface Documents {
  campaign: { name: string; edition: string; deleted: boolean }
  rules: HouseRules
  table: TableState
  setup: TableSetup
  character: Character & Place
  roll: LogEntry & Place
}

export type Kind = keyof Documents
export type PlacedCharacter = Documents['character']

const key = z.object({ kind: z.enum(['campaign', 'rules', 'table', 'setup', 'character', 'roll']), id: uuid })
/** The top-level keys that change, with null for one that goes. A new document gives them all. */
const edit = key.extend({ set: z.record(z.string(), z.unknown()), isNew: z.boolean().optional() })
const screen = z.enum(['table', 'rules', 'journal', 'campaigns']).optional()

const heading = z.object({
  campaignId: uuid,
  name: prose,
  /** Where it was done, if that screen has an Undo of its own. */
  screen,
  /** Actions in a row with the same value here are keystrokes, and make one step. */
  typing: line.optional(),
})

/** The actions that one Undo control walks: those that meet all that is given. */
const scope = z.object({
  campaignId: uuid.optional(),
  characterId: uuid.optional(),
  screen,
  actionId: z.int().optional(),
})

export const actionRequests = {
  'documents.read': z.object({ keys: z.array(key) }),
  'actions.perform': heading.extend({ edits: z.array(edit) }),
  'actions.next': scope,
  'actions.step': z.object({ scope, direction: z.enum(['undo', 'redo']) }),
  'history.list': z.object({ id: uuid, before: z.int().optional() }),
}

export type Key = z.infer<typeof key>
export type Edit = z.infer<typeof edit>
export type Heading = z.infer<typeof heading>
export type Scope = z.infer<typeof scope>
export type Direction = 'undo' | 'redo'

/** A damaged record is an answer, not an error, so that it does not stop the others. */
export type Read = Key & { value?: Documents[Kind]; failure?: Failure }

export interface Done {
  /** None when there was nothing to do. */
  actionId?: number
  name: string
  touched: Key[]
}

/** A state that a character has been in. */
export interface Revision {
  id: number
  savedAt: string
  name: string
  /** Set when it came of an undo or a redo of the named action. */
  step?: Direction
  isCurrent: boolean
  character: Character
  /** The state before; none for the first. */
  parent?: Character
}

export interface ActionReplies {
  'documents.read': Read[]
  'actions.perform': Done
  /** The names of what would be undone and redone. */
  'actions.next': Partial<Record<Direction, string>>
  'actions.step': Done
  'history.list': Revision[]
}
