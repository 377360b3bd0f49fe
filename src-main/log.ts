import { join } from 'node:path'
import log from 'electron-log/node'

export const logFile = (dataDir: string): string => join(dataDir, 'logs', 'szilank.log')

/** It notes starts and failures, never what is on a sheet. */
export function startLog(dataDir: string): void {
  // Otherwise the logger looks for a package.json from the working folder, and writes nothing if it finds none.
  log.transports.file.setAppName('szilank')
  log.transports.file.resolvePathFn = () => logFile(dataDir)
  log.transports.console.level = false
  process.on('uncaughtExceptionMonitor', (error) => log.error(error))
  process.on('unhandledRejection', (error) => log.error(error))
}

export { log }
