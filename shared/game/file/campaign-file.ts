// The campaign file; docs/formats.md describes it.
import { z } from 'zod'
import { keeping, line, uuid } from '../../core/fields'
import { onceFor } from '../../core/once'
import { Refusal } from '../../core/refusal'
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { houseRulesSchema, type HouseRules } from '../house-rules'
import { createRulebook } from '../rulebook'
import { logEntrySchema, campaignTableSchema, type LogEntry, type CampaignTable } from '../table/schema'
import {
  characterJson,
  fileText,
  readCharacter,
  typedCharacterSchema,
  typedId,
  type ReadCharacter,
} from './character-file'
import { CAMPAIGN_FORMAT, FORMAT_VERSION, checkVersion } from './envelope'
import { parseAsTyped } from './parse'

export interface CampaignRecord {
  id: string
  name: string
  table: CampaignTable
  /** Oldest first. */
  log: LogEntry[]
}

export interface ReadCampaign {
  campaign: CampaignRecord
  houseRules: HouseRules
  characters: ReadCharacter[]
}

const fileSchema = onceFor((edition: Edition) =>
  keeping({
    format: z.string(),
    version: z.int().min(1),
    edition: z.literal(edition.id).optional(),
    id: typedId,
    name: line,
    houseRules: houseRulesSchema(edition).prefault({}),
    table: campaignTableSchema.prefault({}),
    log: z.array(logEntrySchema).default(() => []),
    characters: z.array(typedCharacterSchema(edition)).default(() => []),
  }),
)

/** A campaign has no record of its own for a file's unknown keys, so its table keeps them under this one. */
const OF_THE_CAMPAIGN = '$campaign'

export function refuseSharedIds(characters: ReadCharacter[]): void {
  const names = new Map<string, string>()
  for (const { character } of characters) {
    const first = names.get(character.id)
    if (first !== undefined) throw new Refusal('duplicate-id', { id: character.id, first, second: character.name })
    names.set(character.id, character.name)
  }
}

export function readCampaignFile(edition: Edition, json: Record<string, unknown>, newId: () => string): ReadCampaign {
  checkVersion(json)
  const { id, name, houseRules, table, log, characters: typed, extra } = parseAsTyped(fileSchema(edition), json)
  const rules = createRulebook(edition, houseRules)
  const characters = typed.map((character, index) => readCharacter(rules, character, newId, `characters[${index}].`))
  refuseSharedIds(characters)
  const kept = extra ? { ...table, extra: { ...table.extra, [OF_THE_CAMPAIGN]: extra } } : table
  return { campaign: { id: id?.toLowerCase() || newId(), name, table: kept, log }, houseRules, characters }
}

export function writeCampaignFile(
  edition: Edition,
  campaign: CampaignRecord,
  houseRules: HouseRules,
  characters: Character[],
  withKmNotes: boolean,
): string {
  const rules = createRulebook(edition, houseRules)
  const table = campaignTableSchema.parse(campaign.table)
  const { [OF_THE_CAMPAIGN]: extra, ...ofTheTable } = table.extra ?? {}
  return fileText({
    format: CAMPAIGN_FORMAT,
    version: FORMAT_VERSION,
    edition: edition.id,
    id: uuid.parse(campaign.id).toLowerCase(),
    name: line.parse(campaign.name),
    houseRules: houseRulesSchema(edition).parse(houseRules),
    characters: characters.map((character) => characterJson(rules, character, withKmNotes)),
    // An encounter gives away what the KM has in store.
    table: { ...table, encounters: withKmNotes ? table.encounters : undefined, extra: ofTheTable },
    log: campaign.log.map((entry) => logEntrySchema.parse(entry)),
    extra,
  })
}
