// What the menus and the shortcuts can ask for.
import { BookOpen, Check, DatabaseBackup, Info } from '@lucide/vue'
import type { MenuCommand } from '@shared/api'
import { LANGUAGES } from '@shared/core/text'
import { THEMES } from '@shared/themes'
import { showBackups } from '../backups/restoring'
import { newCreatures } from '../creatures/actions'
import { afterTheEvening } from '../evening/actions'
import { LANGUAGE_NAMES, language, t } from '../locales/index'
import { showPrintDialog } from '../print/actions'
import { exportCampaign, newCampaign } from '../roster/campaign-actions'
import { exportCharacter, showNewCharacter } from '../roster/character-actions'
import { importFiles, pasteLink } from '../roster/import/actions'
import { useRoster } from '../roster/roster'
import { switchMode } from '../sheet/mode'
import type { MenuItem } from '../ui/menu'
import { onSignal } from './bridge'
import { dialog, showDialog } from './dialogs'
import { notify } from './notices'
import { openCharacterId, router } from './router'
import { useSession } from './session'
import { stepByShortcut } from './undo'

export const openPalette = (): Promise<void> => showDialog(import('./CommandPalette.vue'), {})
const showHelp = (): Promise<void> => showDialog(import('../help/HelpDialog.vue'), {})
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
    [
      { label: t('backups.title'), icon: DatabaseBackup, run: showBackups },
      { label: t('lookup.help'), icon: BookOpen, run: showHelp },
      { label: t('app.about'), icon: Info, run: showAbout },
    ],
  ]
}

const inCampaign = (run: () => unknown) => (): unknown =>
  useSession().campaign ? run() : notify({ text: t('app.campaignFirst') })

/** The open character; at the table those who take part; elsewhere everybody. */
async function printWhatIsShown(): Promise<void> {
  const id = openCharacterId()
  const isAtTable = router.currentRoute.value.path.startsWith('/table')
  const party = isAtTable ? (await import('../table/party')).useParty().available : useRoster().active
  await showPrintDialog(id ? [id] : party.map((member) => member.id))
}

async function exportOpenCharacter(): Promise<void> {
  const { useCharacters } = await import('../roster/characters')
  const character = useCharacters().loaded.get(openCharacterId() ?? '')
  return character ? exportCharacter(character) : notify({ text: t('app.openFirst') })
}

const COMMANDS: Record<MenuCommand, () => unknown> = {
  newCharacter: showNewCharacter,
  newCampaign,
  newCreatures: inCampaign(newCreatures),
  scenes: inCampaign(() => router.push('/scenes')),
  afterEvening: inCampaign(afterTheEvening),
  journal: inCampaign(() => router.push('/journal')),
  import: importFiles,
  pasteLink,
  exportCharacter: exportOpenCharacter,
  exportForMe: inCampaign(() => exportCampaign('km')),
  exportForPlayers: inCampaign(() => exportCampaign('players')),
  print: printWhatIsShown,
  backups: showBackups,
  undo: () => stepByShortcut('undo'),
  redo: () => stepByShortcut('redo'),
  find: openPalette,
  switchMode,
  table: inCampaign(() => router.push('/table')),
  rules: inCampaign(() => router.push('/rules')),
  help: showHelp,
  about: showAbout,
}

function run(command: MenuCommand): void {
  const isEditing = command === 'undo' || command === 'redo'
  const needsNoData = command === 'about' || command === 'help'
  // A dialog holds choices that another one in its place would throw away.
  if (isEditing || (!dialog.value && (needsNoData || !useSession().failure))) COMMANDS[command]()
}

export function listenForCommands(): void {
  onSignal('command', ({ command }) => run(command))
  // A text field would take these keys before the menu saw them.
  window.addEventListener('keydown', (event) => {
    const shortcuts: Record<string, MenuCommand | undefined> = {
      b: 'switchMode',
      k: 'find',
      y: 'redo',
      z: event.shiftKey ? 'redo' : 'undo',
    }
    // AltGr, which Hungarian keyboards need for many signs, reports itself as Ctrl+Alt.
    const command = (event.ctrlKey || event.metaKey) && !event.altKey ? shortcuts[event.key.toLowerCase()] : undefined
    if (!command) return
    event.preventDefault()
    run(command)
  })
}
