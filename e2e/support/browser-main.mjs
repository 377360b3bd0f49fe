// A plain browser for the players' pages, on the Chromium that Electron holds, so that the tests need no second one.
import { BrowserWindow, app } from 'electron'

app.on('window-all-closed', () => undefined)
globalThis.openDevice = async ({ partition, width, height }) => {
  await app.whenReady()
  const window = new BrowserWindow({ width, height, useContentSize: true, webPreferences: { partition } })
  window.removeMenu()
  await window.loadURL('about:blank')
}
