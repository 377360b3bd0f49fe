// The one contract between the main process and the renderer. Main parses every request with its schema.
import { z } from 'zod'
import { line, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import { LANGUAGES, type Language } from '../core/text'
import type { Link } from '../game/catalog/schema'
import type { Character } from '../game/character/schema'
import type { Encounter } from '../game/fight/schema'
import type { HouseRules } from '../game/house-rules'
import { AUDIENCES } from '../game/players-view'
import type { LogPage } from '../game/table/log-entries'
import { preferencesSchema, type Preferences } from '../preferences'
import { DOCUMENTS, PAPERS } from '../print-job'
import type { Progress } from '../progress'
import { actionRequests, type ActionReplies, type DocumentRevision } from './actions'
import { backupRequests, type BackupReplies } from './backups'
import { characterInRequest } from './character'
import { importRequests, type ImportReplies } from './importing'
import { liveTableRequests, type LiveStatus, type LiveTableReplies } from './live-table'
import { sceneRequests, type SceneReplies } from './scenes'
import { shareRequests, type ShareReplies } from './share'

const nothing = z.undefined()
const ofCampaign = z.object({ campaignId: uuid })
const intoCampaign = ofCampaign.partial()
const pageOfCampaign = ofCampaign.extend({ limit: z.int().min(1) })
const ofCharacter = z.object({ id: uuid })

/** Their schema is an edition's, so the handler parses them. */
const houseRules = z.custom<HouseRules>()

const printRequest = intoCampaign.extend({
  ids: z.array(uuid),
  /** What the window shows and could not write. */
  unsaved: z.object({ characters: z.array(characterInRequest), houseRules: houseRules.optional() }),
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
  /** After a restore, by a client that has edits which belong on the restored data. */
  'app.reconnect': nothing,
  'app.savePreferences': preferencesSchema,
  /** Something was typed, so the window must be asked before it closes. */
  'app.guardClosing': nothing,
  /** The answer to `closing`, with the typed texts that closing would lose. */
  'app.close': z.object({ isSaved: z.boolean(), unfinished: z.array(z.string()) }),
  /** Opens an article's page in the user's browser. */
  'book.open': z.object({ kind: line, id: line }),

  'campaigns.open': intoCampaign,
  'campaigns.bookLinks': ofCampaign,
  'characters.repair': ofCharacter,
  'characters.portrait': ofCharacter,
  'characters.listed': ofCampaign.extend({ ids: z.array(uuid) }),
  'characters.withEffects': ofCampaign,
  'characters.withDoses': ofCampaign,

  'table.log': pageOfCampaign,
  'table.searchLog': ofCampaign.extend({ query: line, language: z.enum(LANGUAGES), before: uuid.optional() }),
  'table.encounters': pageOfCampaign,
  'table.diary': pageOfCampaign.partial({ limit: true }),
  ...sceneRequests,
  ...actionRequests,

  'files.choose': nothing,
  'files.dropped': z.object({ files: z.array(z.object({ name: line, bytes: z.instanceof(Uint8Array) })) }),
  /** Those named on the command line, or by the desktop. */
  'files.waiting': nothing,
  ...importRequests,
  /** Takes the character as the window has it, so that an edit which could not be written can still be rescued. */
  'files.exportCharacter': z.object({
    character: characterInRequest,
    houseRules,
    withKmNotes: z.boolean(),
  }),
  'files.exportCampaign': ofCampaign.extend({ audience: z.enum(AUDIENCES) }),
  'files.exportRaw': ofCharacter,
  'files.choosePortrait': nothing,

  'files.exportCsv': z.object({ name: line, rows: z.array(z.array(z.union([z.string(), z.number()]))) }),

  ...backupRequests,
  ...shareRequests,
  ...liveTableRequests,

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

export type RosterEntry = Pick<
  Character,
  'id' | 'name' | 'player' | 'kind' | 'level' | 'party' | 'tags' | 'archived'
> & {
  /** Empty for a creature. */
  raceName: string
  isCreature: boolean
  deleted: boolean
}

/** The campaigns, and who is in the open one. Its id is empty when there is none. */
export interface Listing {
  campaigns: Campaign[]
  campaignId: string
  roster: RosterEntry[]
}

export type ListedEncounter = Pick<Encounter, 'id' | 'name' | 'phase' | 'round'>

/** The path written, or null when the user cancelled. */
type Saved = string | null

export interface Replies
  extends ActionReplies, BackupReplies, ImportReplies, LiveTableReplies, SceneReplies, ShareReplies {
  'app.start': {
    preferences: Preferences
    systemLanguage: Language
    version: string
    dataDir: string
    /** One of the two. */
    listing?: Listing
    failure?: Failure
  }
  'app.reconnect': undefined
  'app.savePreferences': undefined
  'app.guardClosing': undefined
  'app.close': undefined
  'book.open': undefined
  'campaigns.open': Listing
  'campaigns.bookLinks': Link[]
  'characters.repair': undefined
  'characters.portrait': string | undefined
  /** Of those who are in that campaign. */
  'characters.listed': RosterEntry[]
  /** The ids of those who have any. */
  'characters.withEffects': string[]
  /** The ids of those in whom a poison is yet to act. */
  'characters.withDoses': string[]
  'table.log': LogPage
  /** What one step of the search found, the newest first. `next` is the `before` of the following step. */
  'table.searchLog': { ids: string[]; next?: string }
  /** The oldest first: all that are not over, and the latest of those that are. */
  'table.encounters': { listed: ListedEncounter[]; total: number }
  /** The document ids of the entries with the latest dates, the newest first. */
  'table.diary': string[]
  /** Whether anything is waiting to be imported. */
  'files.choose': boolean
  'files.dropped': boolean
  'files.waiting': boolean
  'files.exportCampaign': Saved
  'files.exportRaw': Saved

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
export type Reply<Value> = { value: Value } | { failure: Failure }

/** What the main process tells the window unasked. */
export type Signal =
  | { type: 'command'; command: MenuCommand }
  | { type: 'files-waiting' }
  | { type: 'live-status'; status: LiveStatus }
  | { type: 'closing' }
  | { type: 'committed'; written: DocumentRevision[] }
  /** The KM has set up a blow or a shot, which a player's own follows. */
  | { type: 'attack-set-up' }
  /** Another database has taken the place of the one that the client knows. */
  | { type: 'restored' }
  | { type: 'backup-failed'; failure: Failure }
  | { type: 'database-lost'; failure: Failure }
  | ({ type: 'progress' } & Progress)

export type MenuCommand =
  | 'newCharacter'
  | 'newCampaign'
  | 'newCreatures'
  | 'scenes'
  | 'afterEvening'
  | 'journal'
  | 'import'
  | 'pasteLink'
  | 'exportCharacter'
  | 'exportForMe'
  | 'exportForPlayers'
  | 'print'
  | 'backups'
  | 'undo'
  | 'redo'
  | 'find'
  | 'switchMode'
  | 'table'
  | 'rules'
  | 'help'
  | 'about'

/** What the preload script gives the page. */
export interface Bridge {
  /** On a player's device, where the page is served by the KM's app. */
  isSeat?: true
  /** The request and the reply's value are packed. */
  invoke(channel: Channel, request: unknown): Promise<Reply<unknown>>
  listen(listener: (signal: Signal) => void): void
}
