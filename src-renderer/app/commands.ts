// What the menus, the shortcuts and the palette can ask for.
import { Check, Info } from '@lucide/vue'
import { LANGUAGES } from '@shared/core/text'
import { LANGUAGE_NAMES, language, t } from '../locales'
import type { MenuItem } from '../ui/menu'
import { showDialog } from './dialogs'
import { useSession } from './session'
import { stepHistory } from './undo'

const THEMES = ['system', 'light', 'dark'] as const

export const openPalette = (): Promise<void> => showDialog(import('./CommandPalette.vue'), {})
const showAbout = (): Promise<void> => showDialog(import('./AboutDialog.vue'), {})

export function settingsMenu(): MenuItem[][] {
  const { preferences, prefer } = useSession()
  const choice = (label: string, isChosen: boolean, run: () => unknown): MenuItem => ({
    label,
    icon: isChosen ? Check : undefined,
    run,
  })
  return [
    LANGUAGES.map((id) => choice(LANGUAGE_NAMES[id], language.value === id, () => prefer({ language: id }))),
    THEMES.map((id) =>
      choice(t(`app.${id}Theme`), (preferences.theme ?? 'system') === id, () => prefer({ theme: id })),
    ),
    [{ label: t('app.about'), icon: Info, run: showAbout }],
  ]
}

function shortcutOf({ key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const shortcuts: Record<string, (() => unknown) | undefined> = {
    k: openPalette,
    z: () => stepHistory(shiftKey ? 'redo' : 'undo'),
    y: () => stepHistory('redo'),
  }
  return shortcuts[key.toLowerCase()]
}

export function listenForCommands(): void {
  window.addEventListener('keydown', (event) => {
    // AltGr, which Hungarian keyboards need for many signs, reports itself as Ctrl+Alt.
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey ? shortcutOf(event) : undefined
    if (!shortcut) return
    event.preventDefault()
    shortcut()
  })
}
