// The campaign file; docs/formats.md describes it.
import { z } from 'zod'
import { objectWithExtras, line, uuid } from '../../core/fields'
import { memoize } from '../../core/memoize'
import { Refusal } from '../../core/refusal'
import { progressCounter, type ReportProgress } from '../../core/report-progress'
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { diaryEntrySchema } from '../evening/diary'
import { encounterSchema, type StoredEncounter } from '../fight/schema'
import { moveStatuses } from '../fight/state/released-statuses'
import { withWounds } from '../fight/state/stored'
import { houseRulesSchema, type HouseRules } from '../house-rules'
import { campaignForPlayers, type Audience } from '../players-view'
import { createRulebook } from '../rulebook'
import { sceneNamer } from '../scenes/cast'
import { inOrder } from '../scenes/order'
import { sceneSchema, type Scene } from '../scenes/schema'
import { logEntrySchema, tableStateSchema, type LogEntry, type CampaignTable } from '../table/schema'
import { characterJson, readCharacter, typedCharacterSchema, typedId, type ReadCharacter } from './character-file'
import { CAMPAIGN_FORMAT, FORMAT_VERSION, checkVersion } from './envelope'
import { withoutExchangeKeys, type ExchangeKeys } from './exchange'
import { listText, objectText, readEntries } from './long-lists'
import { parseAsTyped } from './parse'
import { checkedPicturesOf, picturesOf, type FilePicture } from './scene-pictures'

const filePictureSchema = z.object({ hash: line.min(1), data: z.string() })

export interface CampaignRecord {
  id: string
  name: string
  table: CampaignTable
  /** Oldest first. */
  log: LogEntry[]
  /** None in a file of an earlier release, which says nothing of them. */
  scenes?: Scene[]
  pictures?: FilePicture[]
}

export interface WholeCampaign {
  edition: Edition
  campaign: CampaignRecord
  houseRules: HouseRules
  characters: Character[]
}

interface ReadCampaign {
  campaign: CampaignRecord
  houseRules: HouseRules
  characters: ReadCharacter[]
  exchange?: ExchangeKeys
}

/** Its entries are checked one by one. */
const longList = z.array(z.unknown())
const lengthOf = (...lists: (unknown[] | undefined)[]): number => lists.reduce((sum, list = []) => sum + list.length, 0)

const fileSchema = memoize((edition: Edition) =>
  objectWithExtras({
    format: z.string(),
    version: z.int().min(1),
    edition: z.literal(edition.id).optional(),
    id: typedId,
    name: line,
    houseRules: houseRulesSchema(edition).prefault({}),
    table: tableStateSchema.extend({ journal: longList.default([]), encounters: longList.optional() }).prefault({}),
    log: longList.default([]),
    characters: longList.default([]),
    scenes: longList.optional(),
    pictures: longList.default([]),
  }),
)

/** A campaign has no record of its own for a file's unknown keys, so its table keeps them under this one. */
const OF_THE_CAMPAIGN = '$campaign'

function refuseRepeatedIds(records: { id: string; name: string }[]): void {
  const names = new Map<string, string>()
  for (const { id, name } of records) {
    const first = names.get(id)
    if (first !== undefined) throw new Refusal('duplicate-id', { id, first, second: name })
    names.set(id, name)
  }
}

export const refuseSharedIds = (characters: ReadCharacter[]): void =>
  refuseRepeatedIds(characters.map(({ character }) => character))

function readScenes(file: { scenes?: unknown[]; pictures: unknown[] }, step: () => void): Partial<CampaignRecord> {
  if (!file.scenes) return {}
  const scenes = readEntries(sceneSchema, file.scenes, 'scenes', step)
  refuseRepeatedIds(scenes)
  const pictures = readEntries(filePictureSchema, file.pictures, 'pictures', step)
  return { scenes, pictures: checkedPicturesOf(scenes, pictures) }
}

export function readCampaignFile(
  edition: Edition,
  json: Record<string, unknown>,
  newId: () => string,
  report?: ReportProgress,
): ReadCampaign {
  checkVersion(json)
  const { exchange, body } = withoutExchangeKeys(json)
  const { id, name, houseRules, extra, ...file } = parseAsTyped(fileSchema(edition), body)
  const { journal, encounters, ...state } = file.table
  const step = progressCounter(
    lengthOf(file.characters, file.characters, journal, encounters, file.log, file.scenes, file.pictures),
    report,
  )
  const rules = createRulebook(edition, houseRules)
  const characters = readEntries(typedCharacterSchema(edition), file.characters, 'characters', step).map(
    (typed, index) => {
      step()
      return readCharacter(rules, typed, newId, `characters[${index}].`)
    },
  )
  refuseSharedIds(characters)
  const withStatusesMoved = (released: StoredEncounter): StoredEncounter => {
    const readOf = (id: string): ReadCharacter | undefined => characters.find(({ character }) => character.id === id)
    const moved = moveStatuses(rules, released, (id) => readOf(id)?.character)
    for (const character of moved.characters) Object.assign(readOf(character.id) ?? {}, { character })
    return moved.encounter
  }
  const table: CampaignTable = {
    ...state,
    ...(extra && { extra: { ...state.extra, [OF_THE_CAMPAIGN]: extra } }),
    journal: readEntries(diaryEntrySchema, journal, 'table.journal', step),
    encounters: encounters && readEntries(encounterSchema, encounters, 'table.encounters', step).map(withStatusesMoved),
  }
  const log = readEntries(logEntrySchema, file.log, 'log', step)
  const campaign = { id: id?.toLowerCase() || newId(), name, table, log, ...readScenes(file, step) }
  return { campaign, houseRules, characters, exchange }
}

export function writeCampaignFile(
  whole: WholeCampaign,
  audience: Audience,
  { exchange, report }: { exchange?: ExchangeKeys; report?: ReportProgress } = {},
): string {
  const { edition, campaign, houseRules, characters } = audience === 'km' ? whole : campaignForPlayers(whole)
  const { journal, encounters } = campaign.table
  const scenes = campaign.scenes && inOrder(campaign.scenes)
  const pictures = scenes && picturesOf(scenes, campaign.pictures ?? [])
  const withSceneName = sceneNamer(scenes ?? [])
  const step = progressCounter(lengthOf(characters, journal, encounters, campaign.log, scenes, pictures), report)
  const rules = createRulebook(edition, houseRules)
  const { openRoll, ...state } = tableStateSchema.parse(campaign.table)
  const { [OF_THE_CAMPAIGN]: extra, ...ofTheTable } = state.extra ?? {}
  const wounds = new Map(characters.map((character) => [character.id, character.wounds]))
  const encounterJson = (encounter: StoredEncounter): object =>
    withWounds(encounterSchema.parse(encounter), (id) => wounds.get(id))
  const head = {
    format: CAMPAIGN_FORMAT,
    version: FORMAT_VERSION,
    ...exchange,
    edition: edition.id,
    id: uuid.parse(campaign.id).toLowerCase(),
    name: line.parse(campaign.name),
    houseRules: houseRulesSchema(edition).parse(houseRules),
    extra,
  }
  const lists = {
    characters: listText(
      characters,
      (character) => characterJson(rules, withSceneName(character), audience === 'km'),
      1,
      step,
    ),
    table: objectText(
      { ...state, extra: ofTheTable },
      {
        journal: listText(journal, (entry) => diaryEntrySchema.parse(entry), 2, step),
        encounters: encounters && listText(encounters, encounterJson, 2, step),
      },
      1,
    ),
    log: listText(campaign.log, (entry) => logEntrySchema.parse(entry), 1, step),
    scenes: scenes && listText(scenes, (scene) => sceneSchema.parse(scene), 1, step),
    pictures: pictures && listText(pictures, ({ hash, data }) => ({ hash, data }), 1, step),
  }
  return `${objectText(head, lists, 0)}\n`
}
