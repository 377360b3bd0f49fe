// What a player has chosen on this device. Unset, the phone's own language and theme are used.
import { preferencesSchema, type Preferences } from '@shared/preferences'

function applyTheme({ theme = 'system' }: Preferences): void {
  document.documentElement.dataset.theme = theme
}

export function loadPreferences(): Preferences {
  const stored = localStorage.getItem('preferences')
  const preferences = (stored && preferencesSchema.safeParse(JSON.parse(stored)).data) || {}
  applyTheme(preferences)
  return preferences
}

export function savePreferences({ language, theme }: Preferences): undefined {
  applyTheme({ theme })
  if (language ?? theme) localStorage.setItem('preferences', JSON.stringify({ language, theme }))
}
