import { app, nativeTheme } from 'electron'
import { systemLanguage } from '../settings'
import type { HandlersOf } from './context'

export const appHandlers: HandlersOf<'app'> = {
  'app.start': ({ settings }) => ({
    preferences: settings.values,
    systemLanguage: systemLanguage(),
    version: app.getVersion(),
  }),
  'app.savePreferences'({ settings }, preferences) {
    nativeTheme.themeSource = preferences.theme ?? 'system'
    settings.update(preferences)
  },
}
