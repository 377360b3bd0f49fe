import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

// Not import.meta.dirname: a Node that lacks it has to get as far as being refused.
export const root = resolve(fileURLToPath(import.meta.url), '../../..')
export const isRoot = process.getuid?.() === 0
/** An installed package holds the build only. */
export const isCheckout = existsSync(join(root, 'src-main'))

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
 * Not rmSync, which on Windows leaves a path with an accent in place in Node 24.0 to 24.13.
 * @param {string} path
 */
export const remove = (path) => rm(path, { recursive: true, force: true, maxRetries: 5 })

/** @typedef {import('node:child_process').SpawnSyncOptions & { minutes?: number }} Options */

/**
 * Runs a program for a limited time. `failure` says how it failed, if it did.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, { minutes = 1, ...options } = {}) {
  const { error, signal, status, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: minutes * 60_000,
    killSignal: 'SIGKILL',
    ...options,
  })
  const isLate = error && 'code' in error && error.code === 'ETIMEDOUT'
  const cause = isLate ? `did not finish in ${minutes} minutes` : error ? `did not start (${error.message})` : undefined
  return {
    failure: status === 0 ? undefined : (cause ?? (signal ? `was ended by ${signal}` : 'failed')),
    stdout: String(stdout ?? ''),
    stderr: String(stderr ?? ''),
  }
}

/**
 * A step that has to work. The user sees its output.
 * @param {string} program
 * @param {string[]} args
 * @param {Options & { minutes: number, remedy: string }} options
 */
export function run(program, args, { remedy, ...options }) {
  const { failure } = attempt(program, args, { stdio: ['ignore', 2, 2], ...options })
  if (failure) throw new SetupError(`"${[program, ...args].join(' ')}" ${failure}. ${remedy}`)
}

/** @param {string} program */
export const isOnPath = (program) => !attempt('sh', ['-c', `command -v ${program}`]).failure

/** @type {Record<string, string | undefined>} */
export const FILE_REMEDIES = {
  EACCES: 'Use a folder that you may write to.',
  EROFS: 'Use a folder that you may write to.',
  EPERM: 'Close any program that uses it, or use a folder that you may write to.',
  EBUSY: 'Close any program that uses it.',
  ENOSPC: 'Free some space on that disk.',
}

/** @param {() => Promise<number>} main returns the exit status */
export async function runScript(main) {
  try {
    process.exitCode = await main()
  } catch (error) {
    if (!(error instanceof Error)) throw error
    const remedy = 'code' in error && FILE_REMEDIES[String(error.code)]
    if (!remedy && !(error instanceof SetupError)) throw error
    report(remedy ? `${error.message}. ${remedy}` : error.message)
    process.exitCode = 1
  }
}
