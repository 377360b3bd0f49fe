// What the host works a seat's command out on.
import { randomInt, randomUUID } from 'node:crypto'
import type { Language } from '@shared/core/text'
import { deriveSheet } from '@shared/game/sheet'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import type { CommandContext, CommandState } from '@shared/live-table/commands/context'
import { stateForSeats } from '@shared/live-table/commands/for-seat'
import type { StoredFacts } from './facts'

export const commandState = (facts: StoredFacts, running = facts.running): CommandState => ({
  campaignId: facts.campaign.id,
  running,
  rolls: () => facts.rolls,
  document: (kind, id) => facts.document(kind, id),
})

export const commandContext = (facts: StoredFacts, rollId: string, language: Language): CommandContext => ({
  ...stateForSeats(commandState(facts)),
  rules: facts.rules,
  language,
  now: new Date().toISOString(),
  eveningBegan: new Date(Date.now() - LONGEST_EVENING_MS).toISOString(),
  roll: (faces) => 1 + randomInt(faces),
  newId: randomUUID,
  rollId,
  sheetOf: (character) =>
    (character === facts.characterOf(character.id) && facts.sheetOf(character.id)) ||
    deriveSheet(facts.rules, character),
})
