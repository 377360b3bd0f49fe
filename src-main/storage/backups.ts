// Each backup is a whole database file under `backups/`, named for when and why it was taken.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import type { Backup, BackupReason } from '@shared/api/backups'
import { reading, verify } from './inspect'
import { surplus } from './rotation'

const NAME = /^szilank-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(automatic|manual|migration|restore)\.db$/
const UNFINISHED = '.unfinished'

export const databaseFile = (dataDir: string): string => join(dataDir, 'szilank.db')
const folderOf = (dataDir: string): string => join(dataDir, 'backups')
export const backupFile = (dataDir: string, name: string): string => join(folderOf(dataDir), name)
const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

/** The newest first. */
export function listBackups(dataDir: string): Omit<Backup, 'contents'>[] {
  return filesIn(folderOf(dataDir))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, reason] = NAME.exec(name) ?? []
      return reason ? [{ name, takenAt: `${hour}:${minute}:${second}`, reason: reason as BackupReason }] : []
    })
}

/** Nothing for a backup that cannot be read. */
export function contentsOf(dataDir: string, name: string): Backup['contents'] {
  const counts =
    'SELECT (SELECT count(*) FROM campaigns WHERE NOT deleted) AS campaigns, (SELECT count(*) FROM characters WHERE NOT deleted) AS characters'
  try {
    return reading(backupFile(dataDir, name), (db) => db.prepare<[], Backup['contents']>(counts).get())
  } catch {
    return undefined
  }
}

export function syncToDisk(file: string): void {
  const descriptor = openSync(file, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Copies, verifies, syncs and names the backup, and only then deletes old ones: a bad one never evicts a good one. */
export function takeBackup(dataDir: string, reason: BackupReason, now = new Date()): string {
  const name = `szilank-${now.toISOString().replaceAll(':', '-')}-${reason}.db`
  const unfinished = backupFile(dataDir, `${name}${UNFINISHED}`)
  mkdirSync(folderOf(dataDir), { recursive: true })
  // A run that was killed may have left one.
  for (const file of filesIn(folderOf(dataDir)))
    if (file.includes(UNFINISHED)) rmSync(backupFile(dataDir, file), { force: true })
  try {
    reading(databaseFile(dataDir), (db) => {
      verify(db)
      db.prepare('VACUUM INTO ?').run(unfinished)
    })
    reading(unfinished, verify)
    syncToDisk(unfinished)
    renameSync(unfinished, backupFile(dataDir, name))
  } finally {
    rmSync(unfinished, { force: true })
  }
  for (const old of surplus(listBackups(dataDir))) if (old.name !== name) rmSync(backupFile(dataDir, old.name))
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
