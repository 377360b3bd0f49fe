import { nativeTheme } from 'electron'
import { installMenu } from '../menu'
import type { HandlersOf } from './context'
import { firstScreen } from './first-screen'

export const appHandlers: HandlersOf<'app'> = {
  'app.start': firstScreen,
  'app.savePreferences'(context, preferences) {
    const { settings } = context
    const { language } = settings
    nativeTheme.themeSource = preferences.theme ?? 'system'
    settings.update(preferences)
    if (settings.language !== language) installMenu(context)
  },
}
