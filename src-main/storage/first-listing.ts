import type { Listing } from '@shared/api'
import { databaseFile } from './backups'
import { withReadOnlyDatabase, versionOf } from './inspect'
import { listingOf } from './listing'
import { MIGRATIONS } from './migrations'

/** The roster, without opening the store. Nothing if there is anything to migrate, create or report: the store does that. */
export function peekAtListing(dataDir: string, campaignId: string | undefined): Listing | undefined {
  const latest = MIGRATIONS.length
  try {
    return withReadOnlyDatabase(databaseFile(dataDir), (db) =>
      versionOf(db, latest) === latest ? listingOf(db, campaignId) : undefined,
    )
  } catch {
    return undefined
  }
}
