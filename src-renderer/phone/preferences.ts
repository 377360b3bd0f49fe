// What a player has chosen on this device. Unset, the phone's own language and theme are used.
import { LANGUAGES } from '@shared/core/text'
import type { Preferences } from '@shared/preferences'
import { THEMES } from '@shared/themes'

function applyTheme({ theme = 'system' }: Preferences): void {
  document.documentElement.dataset.theme = theme
}

export function loadPreferences(): Preferences {
  const stored = JSON.parse(localStorage.getItem('preferences') ?? '{}') as Preferences | null
  const preferences = {
    language: LANGUAGES.find((known) => known === stored?.language),
    theme: THEMES.find((known) => known === stored?.theme),
  }
  applyTheme(preferences)
  return preferences
}

export function savePreferences({ language, theme }: Preferences): undefined {
  applyTheme({ theme })
  if (language ?? theme) localStorage.setItem('preferences', JSON.stringify({ language, theme }))
}
