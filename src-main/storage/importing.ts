import { randomUUID } from 'node:crypto'
import type { ImportBatch, ImportCandidate, Request } from '@shared/api'
import { foldName } from '@shared/core/names'
import type { ReadCharacter } from '@shared/game/file/character-file'
import { mergedHouseRules } from '@shared/game/file/merging'
import { noHouseRules } from '@shared/game/rulebook'
import type { Contents } from '../files/read'
import { createCampaign, readHouseRules, setCampaignDeleted, writeHouseRules } from './campaigns'
import { findCampaignOf } from './character-rows'
import { addCharacter, loadCharacter, saveCharacter, setCharacterDeleted } from './characters'
import type { Database } from './database'
import { listCampaigns, listRoster } from './listing'
import { appendToLog, readLog, writeTableState } from './table'

/** Finds each character that is already there: by its id anywhere or, if the file had none, by its name in this campaign. */
function withExisting(db: Database, campaignId: string | undefined, characters: ReadCharacter[]): ImportCandidate[] {
  const campaigns = listCampaigns(db)
  const roster = campaignId ? listRoster(db, campaignId).filter(({ deleted }) => !deleted) : []
  const idsByName = new Map(roster.map(({ id, name }) => [foldName(name), id]))
  return characters.map((read) => {
    const id = read.hadId ? read.character.id : idsByName.get(foldName(read.character.name))
    const homeId = id && findCampaignOf(db, id)
    const home = campaigns.find((campaign) => campaign.id === homeId)
    const stored = id && home && loadCharacter(db, id)
    if (!stored || 'failure' in stored) return read
    const by = read.hadId ? 'id' : 'name'
    return {
      ...read,
      existing: { character: stored.character, by, campaignName: home.name, isElsewhere: home.id !== campaignId },
    }
  })
}

function batchOf(db: Database, campaignId: string | undefined, files: Contents[]): ImportBatch {
  const isStored = listCampaigns(db).some(({ id }) => id === campaignId)
  const currentRules = campaignId && isStored ? readHouseRules(db, campaignId) : undefined
  const fileRules = files.flatMap(({ houseRules }) => houseRules ?? [])
  return {
    campaign: files[0]?.campaign,
    currentRules,
    mergedRules: fileRules.reduce(mergedHouseRules, currentRules ?? noHouseRules()),
    characters: withExisting(
      db,
      campaignId,
      files.flatMap(({ characters }) => characters),
    ),
  }
}

/** A batch for each campaign file, and one for all the loose characters, who go to the open campaign. */
export function planImport(db: Database, openCampaignId: string | undefined, files: Contents[]): ImportBatch[] {
  const loose = files.filter(({ campaign }) => !campaign)
  return [
    ...files.flatMap((file) => (file.campaign ? [batchOf(db, file.campaign.id, [file])] : [])),
    ...(loose.length > 0 ? [batchOf(db, openCampaignId, loose)] : []),
  ]
}

type Batch = Request<'files.import'>['batches'][number]

/** A campaign that is already here keeps its table, and gains only the rolls that it lacks. */
function receiveCampaign(db: Database, { id, name, table, log }: NonNullable<Batch['campaign']>): void {
  if (!listCampaigns(db).some((campaign) => campaign.id === id))
    writeTableState(db, createCampaign(db, name, id), table)
  setCampaignDeleted(db, id, false)
  const known = new Set(readLog(db, id).map((entry) => JSON.stringify(entry)))
  appendToLog(
    db,
    id,
    log.filter((entry) => !known.has(JSON.stringify(entry))),
  )
}

function importBatch(db: Database, { campaignId, campaign, characters, houseRules }: Batch): string[] {
  if (campaign) receiveCampaign(db, campaign)
  if (houseRules) writeHouseRules(db, campaignId, houseRules)
  return characters.map(({ character, update }) => {
    if (!update)
      return addCharacter(
        db,
        campaignId,
        findCampaignOf(db, character.id) ? { ...character, id: randomUUID() } : character,
      )
    saveCharacter(db, character)
    setCharacterDeleted(db, character.id, false)
    return character.id
  })
}

/** All or nothing. A character that is not an update gets a new id if its own is taken. */
export const importBatches = (db: Database, batches: Batch[]): string[] =>
  db.transaction(() => batches.flatMap((batch) => importBatch(db, batch)))()
