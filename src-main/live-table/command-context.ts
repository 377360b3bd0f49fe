// What the host works a seat's command out on.
import { randomInt, randomUUID } from 'node:crypto'
import type { Language } from '@shared/core/text'
import { distinctNames } from '@shared/game/character/namesakes'
import { deriveSheet } from '@shared/game/sheet'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import type { CommandContext, CommandState } from '@shared/live-table/commands/context'
import { stateForSeats } from '@shared/live-table/commands/for-seat'
import type { StoredCampaignData } from './stored-campaign-data'

export const commandState = (data: StoredCampaignData, running = data.running): CommandState => ({
  campaignId: data.campaign.id,
  running,
  rolls: () => data.rolls,
  document: (kind, id) => data.document(kind, id),
})

export const hostCommandContext = (data: StoredCampaignData, rollId: string, language: Language): CommandContext => ({
  ...stateForSeats(commandState(data)),
  rules: data.rules,
  language,
  now: new Date().toISOString(),
  eveningBegan: new Date(Date.now() - LONGEST_EVENING_MS).toISOString(),
  roll: (faces) => 1 + randomInt(faces),
  newId: randomUUID,
  rollId,
  names: distinctNames(data.party),
  sheetOf: (character) =>
    (character === data.characterOf(character.id) && data.sheetOf(character.id)) || deriveSheet(data.rules, character),
})
