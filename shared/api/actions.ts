// Everything stored is a document, and every change is an action: a named set of edits, written and undone as one.
import { z } from 'zod'
import { line, prose, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import type { Character } from '../game/character/schema'
import type { DiaryEntry } from '../game/evening/diary'
import type { StoredEncounter } from '../game/fight/schema'
import type { HouseRules } from '../game/house-rules'
import type { Scene } from '../game/scenes/schema'
import type { StoredRoll, TableState } from '../game/table/schema'
import type { TableSetup } from '../game/table/setup'

/** Deleting only hides: nothing ever removes a row. */
export interface Placement {
  campaignId: string
  deleted: boolean
}

/** `rules`, `table` and `setup` have their campaign's id, and each client has a `setup` of its own. */
export interface Documents {
  campaign: { name: string; edition: string; deleted: boolean }
  rules: HouseRules
  table: TableState
  setup: TableSetup
  character: Character & Placement
  roll: StoredRoll & Placement
  encounter: StoredEncounter & Placement
  diaryEntry: DiaryEntry & Placement
  scene: Scene & Placement
}

export type DocumentKind = keyof Documents
export type PlacedCharacter = Documents['character']

const key = z.object({
  kind: z.enum(['campaign', 'rules', 'table', 'setup', 'character', 'roll', 'encounter', 'diaryEntry', 'scene']),
  /** A UUID, or for an encounter, a diary entry and a scene what `idInCampaign` gives. */
  id: z.string().regex(/^[\da-f-]{36}(\/[\da-f-]{36})?$/i),
})

const values = z.record(z.string(), z.unknown())

const edit = key.extend({
  /** The top-level keys that change, with null for one that goes. A new document gives them all. */
  set: values,
  isNew: z.boolean().optional(),
  /** The revision that the edit was made on, and what its keys held there. */
  revision: z.int().optional(),
  was: values.optional(),
})

const screen = z
  .union([
    z.enum(['table', 'rules', 'journal', 'scenes', 'campaigns']),
    z.templateLiteral([z.enum(['sheet', 'fight']), '/', uuid]),
  ])
  .optional()

const actionInfo = z.object({
  campaignId: uuid,
  name: prose,
  /** Where it was done, if that screen has an Undo of its own. */
  screen,
  /** Actions in a row with the same value here are keystrokes, and make one step. */
  typing: line.optional(),
  /** Of the message in which a player's device asked for it. */
  messageId: uuid.optional(),
})

/** The actions that one Undo control walks: those of this client that meet all that is given. */
const scope = z.object({
  campaignId: uuid.optional(),
  /** Those that changed the character and, unless a screen is given, those done on its sheet. */
  characterId: uuid.optional(),
  screen,
  /** One action, whoever did it. */
  actionId: z.int().optional(),
})

export const actionRequests = {
  'documents.read': z.object({ keys: z.array(key) }),
  'actions.perform': actionInfo.extend({ edits: z.array(edit) }),
  'actions.next': scope,
  'actions.step': z.object({ scope, direction: z.enum(['undo', 'redo']) }),
  'history.list': z.object({ id: uuid, before: z.int().optional() }),
}

export type DocumentKey = z.infer<typeof key>
export type Edit = z.infer<typeof edit>
export type ActionInfo = z.infer<typeof actionInfo>
export type UndoScreen = NonNullable<ActionInfo['screen']>
export type UndoScope = z.infer<typeof scope>
export type UndoDirection = 'undo' | 'redo'

/** A damaged record is an answer, not an error, so that it does not stop the others. */
export type DocumentRead = DocumentKey & { revision: number; value?: Documents[DocumentKind]; failure?: Failure }

/** A document that a commit has written, with its new revision. */
export type DocumentRevision = DocumentKey & { revision: number }

export interface ActionResult {
  /** None when there was nothing to do. */
  actionId?: number
  name: string
  touched: (DocumentRevision & { previousRevision: number })[]
}

/** A state that a character has been in. */
export interface HistoryEntry {
  id: number
  savedAt: string
  name: string
  author: string
  /** Set when it came of an undo or a redo of the named action. */
  step?: UndoDirection
  isCurrent: boolean
  character: Character
  /** The state before; none for the first. */
  parent?: Character
}

export interface ActionReplies {
  'documents.read': DocumentRead[]
  'actions.perform': ActionResult
  /** The names of what would be undone and redone. */
  'actions.next': Partial<Record<UndoDirection, string>>
  'actions.step': ActionResult
  'history.list': HistoryEntry[]
}
