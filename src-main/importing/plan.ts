// From the files read and the KM's decisions to what an import would write.
import type { ImportDecisions, ImportBatch } from '@shared/api/importing'
import { byName } from '@shared/core/names'
import { isDeepEqual } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import type { CampaignRecord } from '@shared/game/file/campaign-file'
import type { CampaignState } from '@shared/game/file/campaign-update'
import { mergeResultOf, type Picks } from '@shared/game/file/merge-lines'
import { mergedHouseRules } from '@shared/game/file/merge-house-rules'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import { sceneHolding } from '@shared/game/scenes/cast'
import type { Contents } from '../files/read'
import type { Database } from '../storage/database'
import { requireDocument } from '../storage/documents'
import { cameByUndoneImport, idsArrivedAs } from '../storage/exchanges'
import { listCampaigns, listRoster } from '../storage/listing'
import { listScenes } from '../storage/scenes'
import { campaignStateIn, withCharacterIds } from './campaign-states'
import { planCharacters, type Incoming, type PlannedCharacter } from './candidates'
import { CampaignComparison, type ComparedCampaign, type IncomingCampaign } from './compare-campaign'
import { compareClocks } from './compare-clocks'
import { rollsToTake, type RollToTake } from './compare-rolls'
import type { ImportContext } from './comparisons'
import { planMergedFights, planNewFights, type PlannedFights } from './running-fights'

interface Compared {
  theirs: IncomingCampaign
  /** None if the campaign is not here. */
  compared?: ComparedCampaign
  rolls: RollToTake[]
}

export interface PlannedBatch extends Pick<ImportBatch, 'key' | 'campaignId' | 'members' | 'offeredRules' | 'rules'> {
  edition: Edition
  files: Contents[]
  characters: PlannedCharacter[]
  campaign?: Compared & { result: CampaignState; picks: Picks; fights: PlannedFights }
}

function compareCampaign(
  comparing: ImportContext,
  id: string | undefined,
  file: Contents,
  read: CampaignRecord,
): Compared {
  const { db, exchanges, report } = comparing
  const { houseRules: rules = noHouseRules(file.edition), source = 'own', exchange } = file
  const here = new Set(id ? listRoster(db, id).map((entry) => entry.id) : [])
  const idHere = (theirs: string): string =>
    here.has(theirs) ? theirs : (idsArrivedAs(db, theirs).find((each) => here.has(each)) ?? theirs)
  const ids = new Map(file.characters.map(({ character }) => [character.id, idHere(character.id)]))
  const theirs = { record: withCharacterIds(read, ids), rules, members: [...ids.values()], source, exchange }
  if (!id) return { theirs, rolls: read.log.map((entry) => ({ entry })) }
  const isNew =
    requireDocument(db, 'campaign', id).deleted && exchanges.of(id).length === 0 && cameByUndoneImport(db, id)
  const compared = isNew ? undefined : new CampaignComparison(db, exchanges, id, theirs).compare(report)
  return { theirs, compared, rolls: rollsToTake(db, id, read.log, compared?.struck ?? new Set()) }
}

function planCampaign(
  comparing: ImportContext,
  id: string | undefined,
  file: Contents,
  picks: Picks,
): PlannedBatch['campaign'] {
  const { campaign: record } = file
  if (!record) return undefined
  const found = comparing.once(record, id ?? '', () => compareCampaign(comparing, id, file, record))
  const own = found.compared?.parts.find((part) => part.kind === 'campaign')
  const result = own ? mergeResultOf(own.merge, picks) : campaignStateIn(record, found.theirs.rules)
  const fights =
    id && found.compared
      ? planMergedFights(comparing.db, id, found.compared, picks)
      : planNewFights(found.theirs.record.table.encounters ?? [])
  return { ...found, result, picks, fights }
}

/** A campaign file goes to its own campaign; loose characters to the open one, or the latest made of their edition. */
function destinationOf(
  db: Database,
  key: string,
  [{ edition, campaign }]: [Contents, ...Contents[]],
  decisions: ImportDecisions,
): string | undefined {
  const fitting = listCampaigns(db).filter((each) => each.edition === edition.id)
  if (campaign) return fitting.find(({ id }) => id === campaign.id)?.id
  const living = fitting.filter(({ deleted }) => !deleted).map(({ id }) => id)
  const { destination = decisions.campaignId } = decisions.batches[key] ?? {}
  return destination === null ? undefined : (living.find((id) => id === destination) ?? living.at(-1))
}

/** Where a file has the scenes themselves, a character's `scene` only repeats them, unless it was changed by hand. */
const isCastByScenes = ({ campaign }: Contents, { id, scene }: Character): boolean =>
  campaign?.scenes !== undefined && (!scene || sceneHolding(campaign.scenes, id, scene) !== undefined)

async function planBatch(
  comparing: ImportContext,
  key: string,
  files: [Contents, ...Contents[]],
  all: Contents[],
  decisions: ImportDecisions,
): Promise<PlannedBatch> {
  const { db } = comparing
  const half = (start: number): ImportContext => ({
    ...comparing,
    report: (done) => comparing.report(start + done / 2),
  })
  const [{ edition }] = files
  const campaignId = destinationOf(db, key, files, decisions)
  const { picks = {}, adoptRules = campaignId === undefined } = decisions.batches[key] ?? {}
  const campaign = planCampaign(half(0), campaignId, files[0], picks)
  const current = campaignId ? requireDocument(db, 'rules', campaignId) : noHouseRules(edition)
  const overlaid = files.flatMap(({ houseRules }) => houseRules ?? []).reduce(mergedHouseRules, current)
  const offeredRules =
    campaign || isDeepEqual(current, overlaid) ? undefined : { current, merged: overlaid, isAdopted: adoptRules }
  const rules = campaign?.result.rules ?? (offeredRules?.isAdopted ? overlaid : current)
  const listed = campaignId ? listRoster(db, campaignId) : []
  const incoming = files.flatMap((contents) => {
    const [file, { source = 'own', exchange }] = [all.indexOf(contents), contents]
    return contents.characters.map((read, index): Incoming => ({
      ...read,
      key: `${file}/${index}`,
      source,
      exchange,
      file,
      isCastByScenes: isCastByScenes(contents, read.character),
    }))
  })
  const roster = new Map(listed.map((entry) => [entry.id, entry]))
  const clocks =
    campaignId && campaign
      ? compareClocks(
          comparing.exchanges,
          campaignId,
          requireDocument(db, 'table', campaignId).clock,
          campaign.theirs.record.table.clock,
        )
      : undefined
  const destination = {
    ...half(0.5),
    rules: createRulebook(edition, rules),
    roster,
    scenes: campaignId ? listScenes(db, campaignId) : [],
    isCampaignFile: !!campaign,
    clocks,
  }
  const characters = await planCharacters(destination, incoming, decisions.characters)
  const members = (campaign ? [] : listed)
    .filter(({ deleted }) => !deleted)
    .map(({ id, name }) => ({ id, name }))
    .sort(byName)
  return { key, edition, files, campaignId, campaign, offeredRules, rules, members, characters }
}

/** A batch for each campaign, of which the last file counts, and one for the loose characters of each edition. */
export async function planImport(
  comparing: ImportContext,
  all: Contents[],
  decisions: ImportDecisions,
): Promise<PlannedBatch[]> {
  const batches = new Map<string, [Contents, ...Contents[]]>()
  for (const file of all.toSorted((first, other) => Number(!first.campaign) - Number(!other.campaign))) {
    const key = file.campaign?.id ?? file.edition.id
    const known = !file.campaign && batches.get(key)
    batches.set(key, known ? [...known, file] : [file])
  }
  const planned: PlannedBatch[] = []
  for (const [key, files] of batches) planned.push(await planBatch(comparing, key, files, all, decisions))
  return planned
}
