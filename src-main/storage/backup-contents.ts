// Looks inside a backup, and sets it beside today's data. Neither is written to.
import { copyFileSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Campaign } from '@shared/api'
import type { BackedUpCampaign, BackupComparison, StatusSinceBackup } from '@shared/api/backups'
import { Refusal, failureOf } from '@shared/core/refusal'
import type { Character } from '@shared/game/character/schema'
import { discard } from '../files/moving'
import { listedBackup } from './backups'
import { findCampaignOf, readStoredCharacter } from './character-rows'
import { asStorageRefusal } from './errors'
import type { Database } from './database'
import { withReadOnlyDatabase, versionOf } from './inspect'
import { listCampaigns, listRoster } from './listing'
import { MIGRATIONS } from './migrations'
import { openDatabase } from './opening'
import type { Store } from './store'

function readingUpgraded<Value>(file: string, read: (db: Database) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), 'szilank-backup-'))
  let db: Database | undefined
  try {
    const copy = join(folder, 'copy.db')
    copyFileSync(file, copy)
    db = openDatabase(copy)
    return read(db)
  } finally {
    db?.close()
    discard(folder)
  }
}

/** `read` sees today's schema. It must leave the live database alone, since any damage is put down to the backup. */
export function readingBackup<Value>(dataDir: string, name: string, read: (db: Database) => Value): Value {
  const file = listedBackup(dataDir, name)
  try {
    const version = withReadOnlyDatabase(file, (db) => versionOf(db, MIGRATIONS.length))
    if (version === 0) throw new Refusal('damaged-backup')
    return (version < MIGRATIONS.length ? readingUpgraded : withReadOnlyDatabase)(file, read)
  } catch (error) {
    const { code, params } = failureOf(asStorageRefusal(error))
    const isDamage = ['damaged-database', 'foreign-database', 'migration-failed', 'unexpected'].includes(code)
    throw isDamage ? new Refusal('damaged-backup', params) : error
  }
}

export function campaignHolding(db: Database, characterId: string): Campaign {
  const campaignId = findCampaignOf(db, characterId)
  const campaign = listCampaigns(db).find(({ id }) => id === campaignId)
  if (!campaign) throw new Refusal('not-found')
  return campaign
}

/** Nothing for one that is missing or damaged. */
function soundCharacter(db: Database, id: string): Character | undefined {
  try {
    return readStoredCharacter(db, id)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

function fatesIn(db: Database): (id: string, backedUp: Character | undefined) => StatusSinceBackup {
  const isDeleted = new Map(
    listCampaigns(db).flatMap((campaign) =>
      listRoster(db, campaign.id).map(({ id, deleted }) => [id, deleted || campaign.deleted]),
    ),
  )
  return (id, backedUp) => {
    if (!isDeleted.has(id)) return 'missing'
    if (isDeleted.get(id)) return 'deleted'
    return isDeepStrictEqual(soundCharacter(db, id), backedUp) ? 'same' : 'changed'
  }
}

export function lookInside(store: Store, backup: string): BackedUpCampaign[] {
  const campaigns = readingBackup(store.dataDir, backup, (db) =>
    listCampaigns(db).map((campaign) => ({
      ...campaign,
      roster: listRoster(db, campaign.id).map((entry) => ({ ...entry, character: soundCharacter(db, entry.id) })),
    })),
  )
  const fateOf = store.failure ? undefined : fatesIn(store.db)
  return campaigns.map(({ roster, ...campaign }) => ({
    ...campaign,
    characters: roster
      .map(({ id, name, kind, level, deleted, character }) => ({
        id,
        name,
        kind,
        level,
        deleted,
        fate: fateOf?.(id, character),
      }))
      .sort((first, second) => first.name.localeCompare(second.name, 'hu')),
  }))
}

export function compareWithBackup(store: Store, backup: string, id: string): BackupComparison {
  const { backedUp, campaign } = readingBackup(store.dataDir, backup, (db) => ({
    backedUp: readStoredCharacter(db, id),
    campaign: campaignHolding(db, id),
  }))
  if (store.failure) return { backedUp, isUndeleted: false }
  const homeId = findCampaignOf(store.db, id) ?? campaign.id
  const home = listCampaigns(store.db).find((other) => other.id === homeId)
  return {
    backedUp,
    isUndeleted:
      home?.deleted === false && listRoster(store.db, homeId).some((entry) => entry.id === id && !entry.deleted),
    today: soundCharacter(store.db, id),
    home: { id: homeId, name: (home ?? campaign).name, isGone: home?.deleted ?? true },
  }
}
