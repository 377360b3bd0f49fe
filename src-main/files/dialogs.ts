import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { safeFileName } from './write'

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

/** Null when the user cancels. */
export async function chooseSavePath(window: BrowserWindow, name: string, extension: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startFolder(), `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (canceled) return null
  lastFolder = dirname(filePath)
  return filePath
}
