// It notes starts and failures, never what is on a sheet.
import { join } from 'node:path'
import type { NodeLogger } from 'electron-log'

export const logFile = (dataDir: string): string => join(dataDir, 'logs', 'szilank.log')

let file = ''
let opening: Promise<NodeLogger> | undefined

/** Loaded with the first entry, because the launch would wait for it. */
async function openLogger(): Promise<NodeLogger> {
  const { default: logger } = await import('electron-log/node')
  // Otherwise the logger looks for a package.json from the working folder, and writes nothing if it finds none.
  logger.transports.file.setAppName('szilank')
  logger.transports.file.resolvePathFn = () => file
  logger.transports.console.level = false
  return logger
}

export async function log(level: 'info' | 'warn' | 'error', ...parts: unknown[]): Promise<void> {
  if (!file) return
  const logger = await (opening ??= openLogger())
  logger[level](...parts)
}

export function startLog(dataDir: string): void {
  file = logFile(dataDir)
  process.on('uncaughtExceptionMonitor', (error) => log('error', error))
  process.on('unhandledRejection', (error) => log('error', error))
}
