import { randomUUID } from 'node:crypto'
import type { Done } from '@shared/api/actions'
import type { ImportBatch, ImportCandidate, Request } from '@shared/api'
import { foldName } from '@shared/core/names'
import { EDITIONS, editionNamed } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import type { JournalEntry } from '@shared/game/evening/journal'
import type { ReadCharacter } from '@shared/game/file/character-file'
import { mergedHouseRules } from '@shared/game/file/merging'
import { noHouseRules } from '@shared/game/rulebook'
import type { Contents } from '../files/read'
import { perform, type Write } from './actions'
import { createCampaign, readHouseRules } from './campaigns'
import { findCampaignOf } from './character-rows'
import { putCharacter, putHouseRules } from './characters'
import type { Database } from './database'
import { existing, readDocument, readForWindow } from './documents'
import { listCampaigns, listRoster } from './listing'
import { readLog } from './table'

/** Finds each character that is already there: by its id anywhere or, if the file had none, by its name in this campaign. */
function withExisting(db: Database, campaignId: string | undefined, characters: ReadCharacter[]): ImportCandidate[] {
  const campaigns = listCampaigns(db)
  const roster = campaignId ? listRoster(db, campaignId).filter(({ deleted }) => !deleted) : []
  const idsByName = new Map(roster.map(({ id, name }) => [foldName(name), id]))
  return characters.map((read) => {
    const id = read.hadId ? read.character.id : idsByName.get(foldName(read.character.name))
    const homeId = id && findCampaignOf(db, id)
    const home = campaigns.find((campaign) => campaign.id === homeId)
    const stored = id && home && (readForWindow(db, { kind: 'character', id }).value as Character | undefined)
    if (!stored || home.edition !== read.character.edition) return read
    const by = read.hadId ? 'id' : 'name'
    return {
      ...read,
      existing: { character: stored, by, campaignName: home.name, isElsewhere: home.id !== campaignId },
    }
  })
}

function batchOf(db: Database, edition: Edition, wantedId: string | undefined, files: Contents[]): ImportBatch {
  const stored = listCampaigns(db).find(({ id }) => id === wantedId)
  const campaignId = stored?.edition === edition.id ? stored.id : undefined
  const currentRules = campaignId ? readHouseRules(db, campaignId) : undefined
  const fileRules = files.flatMap(({ houseRules }) => houseRules ?? [])
  const campaign = files[0]?.campaign
  return {
    edition: edition.id,
    campaignId,
    // Its id may be taken by a campaign of another edition.
    campaign: campaign && stored && !campaignId ? { ...campaign, id: randomUUID() } : campaign,
    currentRules,
    mergedRules: fileRules.reduce(mergedHouseRules, currentRules ?? noHouseRules(edition)),
    characters: withExisting(
      db,
      campaignId,
      files.flatMap(({ characters }) => characters),
    ),
  }
}

/** By edition, the campaign that loose characters go to; without one they get a new campaign. */
export type Destinations = Partial<Record<string, string>>

/** The open campaign for its own edition, and for another the latest made of that one. */
export function usualDestinations(db: Database, openCampaignId: string | undefined): Destinations {
  const living = listCampaigns(db).filter(({ deleted }) => !deleted)
  const open = living.filter(({ id }) => id === openCampaignId)
  return Object.fromEntries([...living, ...open].map(({ edition, id }) => [edition, id]))
}

/** A batch for each campaign file, and one for the loose characters of each edition. */
export function planImport(db: Database, destinations: Destinations, files: Contents[]): ImportBatch[] {
  return [
    ...files.flatMap((file) => (file.campaign ? [batchOf(db, file.edition, file.campaign.id, [file])] : [])),
    ...EDITIONS.flatMap((edition) => {
      const loose = files.filter((file) => !file.campaign && file.edition === edition)
      return loose.length > 0 ? [batchOf(db, edition, destinations[edition.id], loose)] : []
    }),
  ]
}

type Batch = Request<'files.import'>['batches'][number]

function receiveJournal(write: Write, id: string, incoming: JournalEntry[] = []): void {
  const table = existing(write.db, 'table', id)
  const { journal = [] } = table
  const lacking = incoming.filter((entry) => !journal.some((own) => own.id === entry.id))
  if (lacking.length > 0) write('table', id, { ...table, journal: [...journal, ...lacking] })
}

/** A campaign that is already here keeps its table, and gains only the rolls and journal entries that it lacks. */
function receiveCampaign(
  write: Write,
  edition: Edition,
  { id, name, table, log }: NonNullable<Batch['campaign']>,
): void {
  const stored = readDocument(write.db, 'campaign', id)
  createCampaign(write, edition, stored?.name ?? name, id)
  if (stored) receiveJournal(write, id, table.journal)
  else write('table', id, table)
  const known = new Set(readLog(write.db, id).map((entry) => JSON.stringify(entry)))
  for (const entry of log)
    if (!known.has(JSON.stringify(entry))) write('roll', randomUUID(), { ...entry, campaignId: id, deleted: false })
}

function importBatch(write: Write, { edition, campaignId, campaign, characters, houseRules }: Batch): void {
  if (campaign) receiveCampaign(write, editionNamed(edition), campaign)
  if (houseRules) putHouseRules(write, campaignId, houseRules)
  for (const { character, update } of characters) {
    const home = findCampaignOf(write.db, character.id)
    if (update) putCharacter(write, home ?? campaignId, character)
    else putCharacter(write, campaignId, home ? { ...character, id: randomUUID() } : character)
  }
}

/** A character that is not an update gets a new id if its own is taken. */
export const importBatches = (db: Database, { name, batches }: Request<'files.import'>): Done =>
  perform(db, { name, campaignId: batches[0]?.campaignId ?? '' }, (write) =>
    batches.forEach((batch) => importBatch(write, batch)),
  )
