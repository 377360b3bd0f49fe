import type { BackupReason } from '@shared/api/backups'
import { failureOf, type Failure } from '@shared/core/refusal'
import { databaseFile, hasChangedSinceBackup, takeBackup } from './backups'
import { asStorageRefusal } from './errors'
import { withReadOnlyDatabase, verify } from './inspect'

export interface BackupJob {
  dataDir: string
  reason: BackupReason
}

/** Verifies the database and backs it up; an automatic backup only if something has changed. */
export function verifyAndBackUp({ dataDir, reason }: BackupJob): Failure | undefined {
  try {
    if (reason !== 'automatic' || hasChangedSinceBackup(dataDir)) takeBackup(dataDir, reason)
    else withReadOnlyDatabase(databaseFile(dataDir), verify)
    return undefined
  } catch (error) {
    return failureOf(asStorageRefusal(error))
  }
}
