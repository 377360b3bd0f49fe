import { randomUUID } from 'node:crypto'
import type { ImportCandidate, Request } from '@shared/api'
import { foldName } from '@shared/core/names'
import type { ReadCharacter } from '@shared/k100/file/character-file'
import { listCampaigns, writeHouseRules } from './campaigns'
import { findCampaignOf, listRoster, readCharacter } from './character-rows'
import { addCharacter, saveCharacter, setCharacterDeleted } from './characters'
import type { Database } from './database'

/** Finds each character that is already there: by its id anywhere or, if the file had none, by its name in this campaign. */
export function withExisting(
  db: Database,
  campaignId: string | undefined,
  characters: ReadCharacter[],
): ImportCandidate[] {
  const campaigns = listCampaigns(db)
  const roster = campaignId ? listRoster(db, campaignId).filter(({ deleted }) => !deleted) : []
  const idsByName = new Map(roster.map(({ id, name }) => [foldName(name), id]))
  return characters.map((read) => {
    const id = read.hadId ? read.character.id : idsByName.get(foldName(read.character.name))
    const home = id && findCampaignOf(db, id)
    if (!id || !home) return read
    const campaignName = campaigns.find((campaign) => campaign.id === home)?.name ?? ''
    return { ...read, existing: { character: readCharacter(db, id), by: read.hadId ? 'id' : 'name', campaignName } }
  })
}

/** All or nothing. A character that is not an update gets a new id if its own is taken. */
export function importCharacters(
  db: Database,
  { campaignId, characters, houseRules }: Request<'files.import'>,
): string[] {
  return db.transaction(() => {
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
  })()
}
