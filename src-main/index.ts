// Electron's entry: the window, or a command of the installed app.
import { app } from 'electron'
import { runProgram } from './cli/program'
import { openDesktop } from './desktop'
import { lockDown } from './security'

/** The launchers put the user's arguments after "--", out of Chromium's reach. */
function userArguments(): string[] {
  const separator = process.argv.indexOf('--')
  if (separator >= 0) return process.argv.slice(separator + 1)
  // Started by the desktop: any switch but ours is Chromium's.
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('-') || arg.startsWith('--data-dir'))
  return process.defaultApp ? args.slice(1) : args
}

let isWindow = false

// Nothing is awaited before these two run, and both need to start before the app is ready.
void runProgram(userArguments(), {
  async openWindow(launch) {
    isWindow = true
    await openDesktop(launch)
    return 0
  },
  async printPdf(print) {
    app.on('window-all-closed', () => undefined)
    await lockDown()
    await print((await import('./print/pdf')).printPdf)
    return 0
  },
}).then((status) => {
  if (!isWindow) app.exit(status)
})
