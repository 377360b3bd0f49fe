// From the files read and the KM's decisions to what an import would write.
import type { Decisions, ImportBatch } from '@shared/api/importing'
import { byName } from '@shared/core/names'
import { isAlike } from '@shared/core/patches'
import type { Edition } from '@shared/game/edition'
import type { CampaignRecord } from '@shared/game/file/campaign-file'
import type { CampaignState } from '@shared/game/file/campaign-update'
import { updated, type Picks } from '@shared/game/file/merge-lines'
import { mergedHouseRules } from '@shared/game/file/merging'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import type { LogEntry } from '@shared/game/table/schema'
import type { Contents } from '../files/read'
import type { Database } from '../storage/database'
import { existing } from '../storage/documents'
import { idsArrivedAs } from '../storage/exchanges'
import { listCampaigns, listRoster } from '../storage/listing'
import { rollIds } from '../storage/rolls'
import { planCharacters, type Incoming, type PlannedCharacter } from './candidates'
import { prepareCampaign, type Prepared } from './updates'

export interface PlannedBatch extends Pick<ImportBatch, 'key' | 'campaignId' | 'members' | 'offeredRules' | 'rules'> {
  edition: Edition
  files: Contents[]
  characters: PlannedCharacter[]
  campaign?: {
    record: CampaignRecord
    theirs: CampaignState
    result: CampaignState
    merge?: Prepared<CampaignState> & { picks: Picks }
    /** Each with the id of the entry here that it replaces. */
    rolls: { id?: string; entry: LogEntry }[]
  }
}

/** Those that the log here lacks, or has but not yet struck out. */
function rollsToTake(
  db: Database,
  campaignId: string | undefined,
  log: LogEntry[],
): NonNullable<PlannedBatch['campaign']>['rolls'] {
  const keyOf = ({ at, who, what, dice }: LogEntry): string =>
    JSON.stringify([at, who, what, dice.map(({ face }) => face)])
  const here = new Map(
    (campaignId ? rollIds(db, campaignId) : []).map((id) => {
      const roll = existing(db, 'roll', id)
      return [keyOf(roll), { id, isStruck: roll.struck }]
    }),
  )
  return log.flatMap((entry) => {
    const known = here.get(keyOf(entry))
    return !known || (entry.struck && !known.isStruck) ? [{ id: known?.id, entry }] : []
  })
}

function planCampaign(
  db: Database,
  campaignId: string | undefined,
  file: Contents,
  picks: Picks,
): PlannedBatch['campaign'] {
  const { campaign: record, houseRules = noHouseRules(file.edition), characters } = file
  if (!record) return undefined
  const here = new Set(campaignId ? listRoster(db, campaignId).map(({ id }) => id) : [])
  const idHere = (id: string): string => [id, ...idsArrivedAs(db, id)].find((each) => here.has(each)) ?? id
  const members = characters.map(({ character }) => idHere(character.id))
  const theirs = { name: record.name, rules: houseRules, table: record.table, members }
  const prepared = campaignId ? prepareCampaign(db, campaignId, theirs) : undefined
  const unticked: Picks = Object.fromEntries(prepared?.isOutdated ? prepared.lines.map(({ key }) => [key, 'ours']) : [])
  const merge = prepared && { ...prepared, picks: { ...unticked, ...picks } }
  const result = merge ? updated(merge.update, merge.lines, merge.picks) : theirs
  return { record, theirs, result, merge, rolls: rollsToTake(db, campaignId, record.log) }
}

/** A campaign file goes to its own campaign; loose characters to the open one, or the latest made of their edition. */
function destinationOf(
  db: Database,
  key: string,
  [{ edition, campaign }]: [Contents, ...Contents[]],
  decisions: Decisions,
): string | undefined {
  const fitting = listCampaigns(db).filter((each) => each.edition === edition.id)
  if (campaign) return fitting.find(({ id }) => id === campaign.id)?.id
  const living = fitting.filter(({ deleted }) => !deleted).map(({ id }) => id)
  const { destination = decisions.campaignId } = decisions.batches[key] ?? {}
  return destination === null ? undefined : (living.find((id) => id === destination) ?? living.at(-1))
}

async function planBatch(
  db: Database,
  key: string,
  files: [Contents, ...Contents[]],
  all: Contents[],
  decisions: Decisions,
): Promise<PlannedBatch> {
  const [{ edition }] = files
  const campaignId = destinationOf(db, key, files, decisions)
  const { picks = {}, adoptRules = campaignId === undefined } = decisions.batches[key] ?? {}
  const campaign = planCampaign(db, campaignId, files[0], picks)
  const current = campaignId ? existing(db, 'rules', campaignId) : noHouseRules(edition)
  const overlaid = files.flatMap(({ houseRules }) => houseRules ?? []).reduce(mergedHouseRules, current)
  const offeredRules =
    campaign || isAlike(current, overlaid) ? undefined : { current, merged: overlaid, isAdopted: adoptRules }
  const rules = campaign?.result.rules ?? (offeredRules?.isAdopted ? overlaid : current)
  const roster = campaignId ? listRoster(db, campaignId) : []
  const incoming = files.flatMap((contents) => {
    const [file, source] = [all.indexOf(contents), contents.source ?? 'own']
    return contents.characters.map((read, index): Incoming => ({ ...read, key: `${file}/${index}`, source, file }))
  })
  const destination = { db, rules: createRulebook(edition, rules), roster, isCampaignFile: campaign !== undefined }
  const characters = await planCharacters(destination, incoming, decisions.characters)
  const members = roster
    .filter(({ deleted }) => !deleted)
    .map(({ id, name }) => ({ id, name }))
    .sort(byName)
  return { key, edition, files, campaignId, campaign, offeredRules, rules, members, characters }
}

/** A batch for each campaign, of which the last file counts, and one for the loose characters of each edition. */
export function planImport(db: Database, all: Contents[], decisions: Decisions): Promise<PlannedBatch[]> {
  const batches = new Map<string, [Contents, ...Contents[]]>()
  for (const file of all.toSorted((first, other) => Number(!first.campaign) - Number(!other.campaign))) {
    const key = file.campaign?.id ?? file.edition.id
    const known = !file.campaign && batches.get(key)
    batches.set(key, known ? [...known, file] : [file])
  }
  return Promise.all([...batches].map(([key, files]) => planBatch(db, key, files, all, decisions)))
}
