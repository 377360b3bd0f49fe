// Electron's entry: the window, or a command of the installed app.
import { app } from 'electron'
import { openDesktop } from './desktop'
import { lockDown } from './security'

/** The launchers put the user's arguments after "--", out of Chromium's reach. */
function userArguments(): string[] {
  const separator = process.argv.indexOf('--')
  if (separator >= 0) return process.argv.slice(separator + 1)
  // Started by the desktop: any switch but ours is Chromium's.
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('-') || /^--(data-dir|host|json)(=|$)/.test(arg))
  return process.defaultApp ? args.slice(1) : args
}

/** The bundle is CommonJS, whose imports wait for no I/O, so both hosts start before the app is ready, as they must. */
async function runCommandLine(args: string[]): Promise<void> {
  let isWindow = false
  const { runProgram } = await import('./cli/program')
  const status = await runProgram(args, {
    async openWindow(launch) {
      await openDesktop(launch)
      isWindow = true
      return 0
    },
    async printPdf(print) {
      app.on('window-all-closed', () => undefined)
      await lockDown()
      await print((await import('./print/pdf')).printPdf)
      return 0
    },
  })
  if (!isWindow) app.exit(status)
}

const args = userArguments()
// The usual launch does not wait for the commands' code.
const isPlainLaunch = args.length === 0 || (args.length === 2 && args[0] === '--data-dir')
void (isPlainLaunch ? openDesktop({ dataDir: args[1], files: [] }) : runCommandLine(args))
