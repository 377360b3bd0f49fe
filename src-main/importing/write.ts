// A planned import as one action.
import { randomUUID } from 'node:crypto'
import { takenCampaignNames } from '@shared/api/campaign-names'
import type { Replies, Request } from '@shared/api/index'
import { freeName } from '@shared/core/numbering'
import type { ReportProgress } from '@shared/core/report-progress'
import { withoutScene } from '@shared/game/scenes/cast'
import { putNewCampaign } from '../storage/campaigns'
import { perform } from '../storage/actions'
import { leaveScene } from '../storage/scene-cast'
import { placementOf } from '../storage/character-rows'
import { putCharacter, putHouseRules } from '../storage/characters'
import type { Database } from '../storage/database'
import { readDocument } from '../storage/documents'
import { listCampaigns, listRoster } from '../storage/listing'
import type { Write } from '../storage/write'
import { noteArrivals } from './arrivals'
import { changesAnything, type PlannedCharacter } from './candidates'
import type { PlannedBatch } from './plan'
import { writeCampaign } from './write-campaign'

const hasWork = ({ campaign, campaignId, offeredRules, characters }: PlannedBatch): boolean =>
  campaign !== undefined ||
  (campaignId !== undefined && offeredRules?.isAdopted) ||
  characters.some(({ fate }) => fate !== 'skip')

/** Returns the id that it has here. */
function writeCharacter(write: Write, campaignId: string, planned: PlannedCharacter): string {
  const { fate, match } = planned
  const character = planned.isCastByScenes ? withoutScene(planned.character) : planned.character
  if (fate === 'update' && match) {
    const { result, merge } = match
    const isMoved = result.scene !== merge.ours.scene
    if (isMoved) leaveScene(write, campaignId, result.id, merge.ours.scene)
    // One who was deleted may still have the name in place of a place in the cast.
    if (changesAnything(planned))
      putCharacter(write, campaignId, isMoved || match.isDeleted ? result : withoutScene(result))
    return result.id
  }
  const id = placementOf(write.db, character.id) ? randomUUID() : character.id
  // A copy is told from the one that it could have updated.
  const others = match ? listRoster(write.db, campaignId).filter(({ deleted }) => !deleted) : []
  const name = freeName(
    character.name,
    others.map((other) => other.name),
  )
  putCharacter(write, campaignId, { ...character, id, name })
  return id
}

/** Returns the id here of each character that was taken. */
function writeBatch(write: Write, id: string, batch: PlannedBatch, newName: string): Map<PlannedCharacter, string> {
  const { campaign, edition, characters } = batch
  const name = freeName(campaign?.result.name ?? newName, takenCampaignNames(listCampaigns(write.db), edition.id, id))
  if (campaign || !batch.campaignId) putNewCampaign(write, edition, name, id)
  const taken = characters.filter(({ fate }) => fate !== 'skip')
  const ids = new Map(taken.map((each) => [each, writeCharacter(write, id, each)]))
  // A copy that was asked for does not take the place of its original in the fights.
  const moved = [...ids].flatMap(([{ character, match }, here]) => (match ? [] : [[character.id, here] as const]))
  if (campaign) writeCampaign(write, id, campaign, new Map(moved))
  // After the characters, whose copies of the house entries follow the rules.
  putHouseRules(write, id, batch.rules)
  return ids
}

/** About how many documents it writes, a roll being a small one. */
function sizeOf({ campaign, characters }: PlannedBatch): number {
  const { encounters = [], journal = [] } = campaign?.compared ? {} : (campaign?.theirs.record.table ?? {})
  const changed = characters.filter(({ match }) => match?.merge.lines.length !== 0).length
  return changed + encounters.length + journal.length + (campaign?.rolls.length ?? 0) * ROLL_SIZE
}

const ROLL_SIZE = 0.05
/** The share of the time that goes on the documents; the rest is the log of actions and the exchange. */
const WRITTEN = 0.6

export function writeImport(
  db: Database,
  planned: PlannedBatch[],
  request: Request<'import.confirm'>,
  author?: string,
  report: ReportProgress = () => undefined,
): Replies['import.confirm'] {
  const batches = planned.filter(hasWork).map((batch) => {
    // A file's id may be taken by a campaign of another edition.
    const wanted = batch.campaign?.theirs.record.id
    const id = batch.campaignId ?? (wanted && !readDocument(db, 'campaign', wanted) ? wanted : randomUUID())
    return { batch, id, characterIds: new Map<PlannedCharacter, string>() }
  })
  const campaignId = batches[0]?.id ?? ''
  // A campaign opens on its table, where the way back should be.
  const screen = batches[0]?.batch.campaign && 'table'
  const size = batches.reduce((sum, { batch }) => sum + sizeOf(batch), 1)
  let written = 0
  function reporting(write: Write): Write {
    const counted: (...args: Parameters<Write>) => void = (kind, ...rest) => {
      write(kind, ...rest)
      written += kind === 'roll' ? ROLL_SIZE : 1
      report(WRITTEN * Math.min(1, written / size))
    }
    return Object.assign(counted, { db, changesOf: write.changesOf })
  }
  const transaction = db.transaction(() => {
    const done = perform(db, { campaignId, name: request.name, screen, author }, (write) => {
      for (const each of batches) {
        const newName = request.batches[each.batch.key]?.newName || request.newName
        each.characterIds = writeBatch(reporting(write), each.id, each.batch, newName)
      }
    })
    report((1 + WRITTEN) / 2)
    for (const { batch, id, characterIds } of batches) noteArrivals(db, id, batch, characterIds, done.actionId)
    return { ...done, campaignId, characterIds: batches.flatMap(({ characterIds }) => [...characterIds.values()]) }
  })
  return transaction()
}
