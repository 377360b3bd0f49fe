import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { safeFileName, writeWhole } from './write'

let lastFolder: string | undefined

function startFolder(): string {
  try {
    return lastFolder ?? app.getPath('documents')
  } catch {
    // Windows has no Documents folder when OneDrive has moved it and is then broken.
    return homedir()
  }
}

export async function chooseFiles(window: BrowserWindow, filter: FileFilter, several: boolean): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startFolder(),
    filters: [filter, { name: '*', extensions: ['*'] }],
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
  })
  if (filePaths[0]) lastFolder = dirname(filePaths[0])
  return filePaths
}

/** Asks where, and only then makes the content. Null when the user cancels. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  extension: string,
  content: () => string | Uint8Array | Promise<Uint8Array>,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startFolder(), `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (canceled) return null
  lastFolder = dirname(filePath)
  writeWhole(filePath, await content())
  return filePath
}
