// The one contract between the main process and the renderer. Main parses every request with its schema.
import { z } from 'zod'
import { line, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import { LANGUAGES, type Language } from '../core/text'
import type { Link } from '../game/catalog/schema'
import type { Character } from '../game/character/schema'
import type { CampaignRecord } from '../game/file/campaign-file'
import type { ReadCharacter } from '../game/file/character-file'
import type { HouseRules } from '../game/house-rules'
import { logEntrySchema, tableStateSchema } from '../game/table/schema'
import { preferencesSchema, type Preferences } from '../preferences'
import { DOCUMENTS, PAPERS, type PrintProgress } from '../print-job'
import { actionRequests, type ActionReplies, type Done } from './actions'
import { backupRequests, type BackupReplies } from './backups'
import { character, edition } from './character'
import { shareRequests, type ShareReplies } from './share'

const nothing = z.undefined()
const ofCampaign = z.object({ campaignId: uuid })
const intoCampaign = ofCampaign.partial()
const ofCharacter = z.object({ id: uuid })

/** Their schema is an edition's, so the handler parses them. */
const houseRules = z.custom<HouseRules>()

const printRequest = intoCampaign.extend({
  ids: z.array(uuid),
  /** What the window shows and could not write. */
  unsaved: z.object({ characters: z.array(character), houseRules: houseRules.optional() }),
  options: z.object({
    document: z.enum(DOCUMENTS),
    paper: z.enum(PAPERS),
    language: z.enum(LANGUAGES),
    ledger: z.boolean(),
    kmNotes: z.boolean(),
  }),
})

export const requests = {
  'app.start': nothing,
  'app.savePreferences': preferencesSchema,
  /** The answer to `closing`. */
  'app.close': z.object({ isSaved: z.boolean() }),

  'campaigns.open': intoCampaign,
  'campaigns.bookLinks': ofCampaign,
  'characters.repair': ofCharacter,
  'table.log': ofCampaign.extend({ limit: z.int().min(1) }),
  ...actionRequests,

  'files.choose': intoCampaign,
  'files.dropped': intoCampaign.extend({ files: z.array(z.object({ name: line, bytes: z.instanceof(Uint8Array) })) }),
  /** Those named on the command line, or by the desktop. */
  'files.waiting': intoCampaign,
  /** The files last read, with the loose characters of one edition bound for another campaign, or for a new one. */
  'files.redirect': intoCampaign.extend({ edition }),
  'files.import': z.object({
    name: line,
    batches: z.array(
      ofCampaign.extend({
        edition,
        campaign: z.object({ id: uuid, name: line, table: tableStateSchema, log: z.array(logEntrySchema) }).optional(),
        characters: z.array(z.object({ character, update: z.boolean() })),
        houseRules: houseRules.optional(),
      }),
    ),
  }),
  /** Takes the character as the window has it, so that an edit which could not be written can still be rescued. */
  'files.exportCharacter': z.object({
    character,
    houseRules,
    withKmNotes: z.boolean(),
  }),
  'files.exportCampaign': ofCampaign.extend({ withKmNotes: z.boolean() }),
  'files.exportRaw': ofCharacter,
  'files.choosePortrait': nothing,

  'files.exportCsv': z.object({ name: line, rows: z.array(z.array(z.union([z.string(), z.number()]))) }),

  ...backupRequests,
  ...shareRequests,

  'print.render': printRequest,
  'print.send': printRequest,
  /** Saves what was last rendered. */
  'print.save': nothing,
  'print.cancel': nothing,
}

export interface Campaign {
  id: string
  edition: string
  name: string
  deleted: boolean
}

export type RosterEntry = Pick<Character, 'id' | 'name' | 'player' | 'kind' | 'level' | 'party' | 'tags' | 'archived'> & {
  raceName: string
  deleted: boolean
}

/** The campaigns, and who is in the open one. Its id is empty when there is none. */
export interface Listing {
  campaigns: Campaign[]
  campaignId: string
  roster: RosterEntry[]
}

export interface ImportCandidate extends ReadCharacter {
  /** The same character by its id or, only as a suggestion, by its name. */
  existing?: { character: Character; by: 'id' | 'name'; campaignName: string; isElsewhere: boolean }
}

/** The characters that go to one campaign: a campaign file's own, or else one of their edition. */
export interface ImportBatch {
  edition: string
  /** None when it is yet to be made. */
  campaignId?: string
  campaign?: CampaignRecord
  /** None when the campaign is not here yet. */
  currentRules?: HouseRules
  /** Those, with the files' laid over them. */
  mergedRules: HouseRules
  characters: ImportCandidate[]
}

export interface ImportPreview {
  refused: Failure[]
  batches: ImportBatch[]
}

/** The path written, or null when the user cancelled. */
type Saved = string | null

export interface Replies extends ActionReplies, BackupReplies, ShareReplies {
  'app.start': {
    preferences: Preferences
    systemLanguage: Language
    version: string
    dataDir: string
    /** One of the two. */
    listing?: Listing
    failure?: Failure
  }
  'app.savePreferences': undefined
  'app.close': undefined
  'campaigns.open': Listing
  'campaigns.bookLinks': Link[]
  'characters.repair': undefined
  /** The ids of the latest rolls, the newest first. */
  'table.log': string[]
  'files.choose': ImportPreview
  'files.dropped': ImportPreview
  'files.waiting': ImportPreview
  'files.redirect': ImportPreview
  'files.exportCampaign': Saved
  'files.exportRaw': Saved
  'files.import': Done
  'files.exportCharacter': Saved
  /** The file as it is; the window decodes it. */
  'files.choosePortrait': Uint8Array<ArrayBuffer> | null
  'files.exportCsv': Saved
  /** Null when cancelled. */
  'print.render': { bytes: Uint8Array; pages: number } | null
  /** False when cancelled. */
  'print.send': boolean
  'print.save': Saved
  'print.cancel': undefined
}

export type Channel = keyof typeof requests
export type Request<Name extends Channel> = z.infer<(typeof requests)[Name]>
export type Outcome<Value> = { value: Value } | { failure: Failure }

/** What the main process tells the window unasked. */
export type Signal =
  | { type: 'command'; command: MenuCommand }
  | { type: 'files-waiting' }
  | { type: 'closing' }
  | { type: 'backup-failed'; failure: Failure }
  | { type: 'database-lost'; failure: Failure }
  | ({ type: 'print-progress' } & PrintProgress)

export type MenuCommand =
  | 'newCharacter'
  | 'newCampaign'
  | 'import'
  | 'pasteLink'
  | 'exportCharacter'
  | 'exportCampaign'
  | 'print'
  | 'backups'
  | 'undo'
  | 'redo'
  | 'find'
  | 'table'
  | 'rules'
  | 'about'

/** What the preload script gives the page. */
export interface Bridge {
  /** The request and the reply's value are packed. */
  invoke(channel: Channel, request: unknown): Promise<Outcome<unknown>>
  listen(listener: (signal: Signal) => void): void
}
