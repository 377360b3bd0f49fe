import { app, nativeTheme } from 'electron'
import { installMenu } from '../menu'
import { systemLanguage } from '../settings'
import type { HandlersOf } from './context'

export const appHandlers: HandlersOf<'app'> = {
  'app.start': ({ settings, store: { dataDir, failure } }) => ({
    preferences: settings.values,
    systemLanguage: systemLanguage(),
    version: app.getVersion(),
    dataDir,
    failure,
  }),
  'app.savePreferences'(context, preferences) {
    const { settings } = context
    const { language } = settings
    nativeTheme.themeSource = preferences.theme ?? 'system'
    settings.update(preferences)
    if (settings.language !== language) installMenu(context)
  },
}
