// What the window may ask about the backups and the database's file.
import { z } from 'zod'
import { line } from '../core/fields'

const nothing = z.undefined()

export const backupRequests = {
  'backups.list': nothing,
  'backups.take': nothing,
  'backups.restore': z.object({ name: line }),
  'backups.startAfresh': nothing,
  'backups.reopen': nothing,
  'backups.showFolder': nothing,
}

export type BackupReason = 'automatic' | 'manual' | 'migration' | 'restore'

export interface Backup {
  name: string
  takenAt: string
  reason: BackupReason
  /** None when the file cannot be read. */
  contents?: { campaigns: number; characters: number }
}

export interface BackupReplies {
  'backups.list': Backup[]
  'backups.take': undefined
  /** The backup that undoes it, if the database was sound. */
  'backups.restore': { undo?: string }
  'backups.startAfresh': undefined
  'backups.reopen': undefined
  'backups.showFolder': undefined
}
