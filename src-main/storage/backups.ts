// Each backup is a whole database file under `backups/`, named for its place in the order, its time and its reason.
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Backup, BackupReason } from '@shared/api/backups'
import { Refusal } from '@shared/core/refusal'
import { discard, moveFile, retryWhileLocked } from '../files/moving'
import type { Database } from './database'
import { withReadOnlyDatabase, verify } from './inspect'
import { backupsToDelete } from './backup-rotation'

/** The serial number gives the order, because a clock can be set back. A name without one is older than any with one. */
const NAME =
  /^szilank-(?:(\d{6,})-)?(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(automatic|manual|migration|restore|rescue)\.db$/
const UNFINISHED = '.unfinished'

export const databaseFile = (dataDir: string): string => join(dataDir, 'szilank.db')
const folderOf = (dataDir: string): string => join(dataDir, 'backups')
export const backupFile = (dataDir: string, name: string): string => join(folderOf(dataDir), name)
const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

const serialOf = (name = ''): number => Number(NAME.exec(name)?.[1] ?? 0)

/** The latest taken first. */
export function listBackups(dataDir: string): Omit<Backup, 'contents'>[] {
  return filesIn(folderOf(dataDir))
    .sort()
    .sort((first, second) => serialOf(first) - serialOf(second))
    .reverse()
    .flatMap((name) => {
      const [, , hour, minute, second, reason] = NAME.exec(name) ?? []
      return reason ? [{ name, takenAt: `${hour}:${minute}:${second}`, reason: reason as BackupReason }] : []
    })
}

/** The path for a name that came from the window. */
export function listedBackup(dataDir: string, name: string): string {
  if (!listBackups(dataDir).some((backup) => backup.name === name)) throw new Refusal('damaged-backup')
  return backupFile(dataDir, name)
}

/** A deleted campaign's characters are not counted. Nothing for a backup that cannot be read. */
export function contentsOf(dataDir: string, name: string): Backup['contents'] {
  const counts = `SELECT count(DISTINCT campaigns.id) AS campaigns, count(c.id) AS characters
    FROM campaigns LEFT JOIN characters c ON campaign_id = campaigns.id AND NOT c.deleted WHERE NOT campaigns.deleted`
  try {
    return withReadOnlyDatabase(backupFile(dataDir, name), (db) => db.prepare<[], Backup['contents']>(counts).get())
  } catch {
    return undefined
  }
}

export function syncToDisk(file: string): void {
  const descriptor = retryWhileLocked(() => openSync(file, 'r+'))
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Copies what a connection sees, and names the copy only once it is verified and synced. */
export function writeBackup(db: Database, dataDir: string, reason: BackupReason, now = new Date()): string {
  const serial = String(serialOf(listBackups(dataDir)[0]?.name) + 1).padStart(6, '0')
  const name = `szilank-${serial}-${now.toISOString().replaceAll(':', '-')}-${reason}.db`
  const unfinished = backupFile(dataDir, `${name}${UNFINISHED}`)
  mkdirSync(folderOf(dataDir), { recursive: true })
  try {
    db.prepare('VACUUM INTO ?').run(unfinished)
    withReadOnlyDatabase(unfinished, verify)
    syncToDisk(unfinished)
    moveFile(unfinished, backupFile(dataDir, name))
  } finally {
    discard(unfinished)
  }
  return name
}

/** Old backups are deleted last, so a bad one never evicts a good one. */
export function takeBackup(dataDir: string, reason: BackupReason, now = new Date()): string {
  // A run that was killed may have left one.
  for (const file of filesIn(folderOf(dataDir))) if (file.includes(UNFINISHED)) discard(backupFile(dataDir, file))
  const name = withReadOnlyDatabase(databaseFile(dataDir), (db) => {
    verify(db)
    return writeBackup(db, dataDir, reason, now)
  })
  for (const old of backupsToDelete(listBackups(dataDir))) discard(backupFile(dataDir, old.name))
  return name
}

export function hasChangedSinceBackup(dataDir: string): boolean {
  const [latest] = listBackups(dataDir)
  const changedAt = ['', '-wal'].map((suffix) => {
    const stats = statSync(databaseFile(dataDir) + suffix, { throwIfNoEntry: false })
    return stats?.size ? stats.mtimeMs : 0
  })
  // A backup from the future means that the clock was wrong, and proves nothing.
  const takenAt = latest ? Date.parse(latest.takenAt) : 0
  return takenAt > Date.now() || Math.max(...changedAt) > takenAt
}
