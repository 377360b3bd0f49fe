import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

export const root = resolve(import.meta.dirname, '../..')
export const isRoot = process.getuid?.() === 0

/** A set-up step that the user has to help with; its message says how. */
export class SetupError extends Error {}

/**
 * Set-up speaks on standard error only: standard output belongs to the command that follows it.
 * @param {string} message
 */
export function report(message) {
  process.stderr.write(`szilank: ${message}\n`)
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) throw new SetupError(`"${[program, ...args].join(' ')}" failed.`)
}

/** @param {string} program */
export function isOnPath(program) {
  return spawnSync('sh', ['-c', `command -v ${program}`], { stdio: 'ignore' }).status === 0
}

/** @param {() => Promise<number>} main returns the exit status */
export async function runScript(main) {
  try {
    process.exitCode = await main()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    report(error.message)
    process.exitCode = 1
  }
}
