import { BrowserWindow, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import type { MenuCommand } from '@shared/api'
import { say, type Phrase } from '@shared/core/phrase'
import type { Desktop } from './ipc/desktop'
import { logFile } from './log'
import { signal } from './window'
import { changeZoom, type Zoom } from './zoom'

type Item = MenuItemConstructorOptions

const isMac = process.platform === 'darwin'
const separator: Item = { type: 'separator' }

const EDIT_ROLES: [Item['role'], Phrase][] = [
  ['cut', ['Kivágás', 'Cut']],
  ['copy', ['Másolás', 'Copy']],
  ['paste', ['Beillesztés', 'Paste']],
  ['selectAll', ['Az összes kijelölése', 'Select All']],
]

export const editItems = ({ settings }: Desktop): Item[] =>
  EDIT_ROLES.map(([role, label]) => ({ role, label: say(label, settings.language) }))

/** Built anew whenever the language changes. */
export function installMenu(desktop: Desktop): void {
  const { window, settings, dataDir } = desktop
  const item = (label: Phrase, rest: Item): Item => ({ label: say(label, settings.language), ...rest })
  const command = (name: MenuCommand, label: Phrase, keys?: string): Item =>
    item(label, {
      id: name,
      accelerator: keys && `CmdOrCtrl+${keys}`,
      click(_item, focused) {
        // On macOS the players' screen shares the menu.
        if (focused && focused !== window) window.focus()
        signal(window, { type: 'command', command: name })
      },
    })
  const zoom = (id: Zoom, label: Phrase, keys: string): Item =>
    item(label, {
      id,
      accelerator: `CmdOrCtrl+${keys}`,
      click: () => changeZoom(window, settings, id),
    })
  const about = command('about', ['Névjegy', 'About Szilánk Karakterlap'])
  const quit = item(['Kilépés', 'Quit'], { role: 'quit', accelerator: 'CmdOrCtrl+Q' })

  const template: Item[] = [
    ...(isMac
      ? [
          {
            label: 'Szilánk',
            submenu: [about, separator, item(['Elrejtés', 'Hide'], { role: 'hide' }), separator, quit],
          },
        ]
      : []),
    item(['&Fájl', '&File'], {
      submenu: [
        command('newCharacter', ['Új karakter…', 'New Character…'], 'N'),
        command('newCreatures', ['Új lény vagy falka…', 'New Creature or Pack…']),
        command('newCampaign', ['Új kampány…', 'New Campaign…'], 'Shift+N'),
        separator,
        command('scenes', ['Jelenetek', 'Scenes']),
        command('afterEvening', ['Az este végén…', 'After the Evening…']),
        separator,
        command('import', ['Importálás…', 'Import…'], 'O'),
        command('pasteLink', ['Megosztó link beillesztése…', 'Paste a Share Link…']),
        command('exportCharacter', ['Karakter exportálása…', 'Export Character…'], 'E'),
        command('exportForMe', ['Kampány exportálása magamnak…', 'Export Campaign for Me…'], 'Shift+E'),
        command('exportForPlayers', ['Kampány exportálása a játékosoknak…', 'Export Campaign for the Players…']),
        command('print', ['Nyomtatás…', 'Print…'], 'P'),
        separator,
        command('backups', ['Biztonsági mentések…', 'Backups…']),
        separator,
        isMac ? item(['Ablak bezárása', 'Close Window'], { role: 'close' }) : quit,
      ],
    }),
    item(['S&zerkesztés', '&Edit'], {
      submenu: [
        command('undo', ['Visszavonás', 'Undo'], 'Z'),
        command('redo', ['Újra', 'Redo'], isMac ? 'Shift+Z' : 'Y'),
        separator,
        ...editItems(desktop),
        separator,
        command('find', ['Keresés bárhol…', 'Find Anything…'], 'K'),
      ],
    }),
    item(['&Nézet', '&View'], {
      submenu: [
        command('switchMode', ['Játék vagy szerkesztés', 'Play or Build'], 'B'),
        command('table', ['Asztal', 'Table'], 'T'),
        command('journal', ['Krónika', 'Journal']),
        command('rules', ['Szabályok, házirend', 'Rules and House Rules'], 'R'),
        separator,
        zoom('zoomIn', ['Nagyítás', 'Zoom In'], 'Plus'),
        zoom('zoomOut', ['Kicsinyítés', 'Zoom Out'], '-'),
        zoom('zoomReset', ['Eredeti méret', 'Actual Size'], '0'),
        separator,
        item(['Teljes képernyő', 'Full Screen'], { role: 'togglefullscreen' }),
        item(['Kis méret', 'Minimise'], { role: 'minimize' }),
      ],
    }),
    item(['&Súgó', '&Help'], {
      role: 'help',
      submenu: [
        { ...command('help', ['Útmutatók', 'Guides']), accelerator: 'F1' },
        separator,
        item(['Naplófájl megnyitása', 'Open the Log File'], {
          id: 'log',
          click: () => void shell.openPath(logFile(dataDir)),
        }),
        item(['Adatmappa megnyitása', 'Open the Data Folder'], { click: () => void shell.openPath(dataDir) }),
        ...(isMac ? [] : [separator, about]),
      ],
    }),
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  // On Windows and Linux that has given the players' screen a menu bar too.
  if (!isMac) for (const other of BrowserWindow.getAllWindows()) if (other !== window) other.removeMenu()
}
