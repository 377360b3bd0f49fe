// The files that are being imported stay in the main process. The window is shown a preview, and sends decisions.
import { z } from 'zod'
import { line, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import type { Character } from '../game/character/schema'
import type { DiaryEntry } from '../game/evening/diary'
import type { StoredEncounter } from '../game/fight/schema'
import type { CampaignState } from '../game/file/campaign-update'
import { TAKEN, type MergeLine, type MergeChoice } from '../game/file/merge-lines'
import type { ImportNote } from '../game/file/notes'
import type { Absence } from '../game/file/one-fight-each'
import type { HouseRules } from '../game/house-rules'
import type { Scene } from '../game/scenes/schema'
import type { ActionResult } from './actions'

const picks = z.record(z.string(), z.enum(TAKEN)).optional()

/** Whatever is left out is as the app suggests. */
const decisions = z.object({
  /** The open campaign. */
  campaignId: uuid.optional(),
  batches: z.record(
    z.string(),
    z.object({
      /** Of loose characters; null for a new campaign. */
      destination: uuid.nullable().optional(),
      newName: line.optional(),
      adoptRules: z.boolean().optional(),
      picks,
      /** How many pages of its characters, and of its campaign's lines, the preview holds. */
      characterPages: z.int().min(1).optional(),
      linePages: z.int().min(1).optional(),
    }),
  ),
  characters: z.record(
    z.string(),
    z.object({ fate: z.enum(['add', 'update', 'skip']).optional(), targetId: uuid.optional(), picks }),
  ),
})

export const importRequests = {
  'import.preview': decisions,
  'import.confirm': decisions.extend({ name: line, newName: line }),
  /** Takes a batch's characters out of the import, to be converted. */
  'import.withdraw': decisions.extend({ batch: z.string() }),
  'import.clear': z.undefined(),
}

export type ImportDecisions = z.infer<typeof decisions>
export type ImportChoice = NonNullable<ImportDecisions['characters'][string]['fate']>

/** The values are of the top-level field that the line is in, as it would be with this line alone taken. */
export interface ShownLine extends MergeLine {
  taken: MergeChoice
  theirs: unknown
  /** Only while both are taken. */
  both?: unknown
}

/** Its story stays behind. */
export type ShownEncounter = StoredEncounter & { storyLength: number }

/** With the names of its characters and encounters in place of their ids. */
export type ShownScene = Scene

/** The record as it is here, with the line alone taken, and with both sides of it taken. */
interface Sides<State> {
  ours?: State
  theirs?: State
  both?: State
}

export type CampaignLine =
  | (ShownLine & { kind: 'campaign' })
  | (MergeLine & { taken: MergeChoice; kind: 'encounter' } & Sides<ShownEncounter>)
  | (MergeLine & { taken: MergeChoice; kind: 'diaryEntry' } & Sides<DiaryEntry>)
  | (MergeLine & { taken: MergeChoice; kind: 'scene' } & Sides<ShownScene>)
  /** One who was deleted there; `left` is the state in which it left, if it has changed here since. */
  | (MergeLine & { taken: MergeChoice; kind: 'member'; ours?: Character; left?: Character })

export interface ShownCampaign {
  name: string
  holds: { characters: number; scenes: number; encounters: number; diaryEntries: number; newRolls: number }
  isOlder: boolean
  /** Those who would be in two running fights. */
  absences: Absence[]
  /** The incoming fights that have the name of one that is running here. */
  renamed: { from: string; to: string }[]
  /** None for a campaign that is not here. The lines that need a decision come first, and then the removals. */
  merge?: { ours: CampaignState; lines: CampaignLine[]; moreLines: number }
}

export interface ImportCandidate {
  key: string
  character: Character
  notes: ImportNote[]
  fate: ImportChoice
  /** Why it is no update unless the KM says otherwise. */
  doubt?: 'older' | 'twice' | 'deleted' | 'namesake'
  /** The one here that it is an update of. Portraits are cut down to what tells them apart. */
  match?: { by: 'id' | 'name' | 'choice'; ours: Character; lines: ShownLine[]; result: Character }
}

/** The characters that go to one campaign: a campaign file's own, or else the loose ones of an edition. */
export interface ImportBatch {
  key: string
  edition: string
  /** None when it is yet to be made. */
  campaignId?: string
  /** Those who could be the one updated. */
  members: { id: string; name: string }[]
  campaign?: ShownCampaign
  /** Loose files' house rules, laid over the campaign's. */
  offeredRules?: { current: HouseRules; merged: HouseRules; isAdopted: boolean }
  /** Those that the characters will be under. */
  rules: HouseRules
  /** The first pages of them; of a campaign that is here, only those with something to decide. */
  characters: ImportCandidate[]
  moreCharacters: number
  unchanged: number
  /** How many are not left out, how many of those are new or would change, and the names of the first. */
  taken: { count: number; changing: number; names: string[] }
}

export interface ImportPreview {
  refused: Failure[]
  batches: ImportBatch[]
}

export interface ImportReplies {
  'import.preview': ImportPreview
  'import.confirm': ActionResult & { campaignId: string; characterIds: string[] }
  'import.withdraw': { characters: Character[]; houseRules: HouseRules }
  'import.clear': undefined
}
