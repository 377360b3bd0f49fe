import { nativeTheme } from 'electron'
import { failureOf } from '@shared/core/refusal'
import { finishClosing } from '../closing'
import { installMenu } from '../menu'
import { explained } from '../storage/errors'
import { listingOf } from '../storage/listing'
import type { HandlersOf } from './context'
import { firstScreen } from './first-screen'

export const appHandlers: HandlersOf<'app'> = {
  'app.start'(context) {
    const { store, settings } = context
    try {
      return firstScreen(context, { listing: listingOf(store.db, settings.values.campaignId) })
    } catch (error) {
      // A roster that cannot be read leads to the backups, never to an empty list.
      store.abandon(failureOf(explained(error)))
      return firstScreen(context, { failure: store.failure })
    }
  },
  'app.close': (context, { isSaved }) => finishClosing(context, isSaved),
  'app.savePreferences'(context, preferences) {
    const { settings } = context
    const { language } = settings
    nativeTheme.themeSource = preferences.theme ?? 'system'
    settings.update(preferences)
    if (settings.language !== language) installMenu(context)
  },
}
