import { app } from 'electron'
import type { Listing, Replies } from '@shared/api'
import { failureOf } from '@shared/refusal'
import { systemLanguage } from '../settings'
import { explained } from '../storage/errors'
import { listingOf } from '../storage/listing'
import type { Context } from './context'

/** A roster that cannot be read leads to the backups, never to an empty list. */
function firstListing({ settings, store }: Context): Listing | undefined {
  try {
    return listingOf(store.db, settings.values.campaignId)
  } catch (error) {
    store.abandon(failureOf(explained(error)))
    return undefined
  }
}

export function firstScreen(context: Context): Replies['app.start'] {
  const { settings, store, dataDir } = context
  const listing = firstListing(context)
  return {
    preferences: settings.values,
    systemLanguage: systemLanguage(),
    version: app.getVersion(),
    dataDir,
    listing,
    failure: store.failure,
  }
}
