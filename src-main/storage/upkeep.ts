import type { BackupReason } from '@shared/api/backups'
import { failureOf, type Failure } from '@shared/core/refusal'
import { databaseFile, hasChangedSinceBackup, takeBackup } from './backups'
import { explained } from './errors'
import { reading, verify } from './inspect'

export interface UpkeepJob {
  dataDir: string
  reason: BackupReason
}

/** Verifies the database and backs it up; an automatic backup only if something has changed. */
export function upkeep({ dataDir, reason }: UpkeepJob): Failure | undefined {
  try {
    if (reason !== 'automatic' || hasChangedSinceBackup(dataDir)) takeBackup(dataDir, reason)
    else reading(databaseFile(dataDir), verify)
    return undefined
  } catch (error) {
    return failureOf(explained(error))
  }
}
