#!/usr/bin/env node
// The `szilank` command of a checkout or an npm install. Only the window and `pdf` need Electron.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron, findOrFetchElectron } from './setup/electron.mjs'
import { refuseOtherNode } from './setup/node.mjs'
import { isRoot, remove, root, runScript } from './setup/shell.mjs'
import { explainSandbox, localeForWindow } from './setup/system.mjs'

const args = process.argv.slice(2)

const isPrintJob = /^((--json|--lang[ =]\w+) )*pdf .*--out\b/.test(args.join(' '))

// npm runs a script in the package's folder, but the user's paths start from where they typed.
if (process.env.npm_package_json === join(root, 'package.json') && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD)
}

/** The status with which Linux's loader ends a program that lacks a library. */
const NOT_LOADED = 127

/**
 * Looking for the libraries would slow every start, so it is done only after a start has failed.
 * @param {string[]} switches Chromium's
 * @returns {Promise<number>}
 */
async function runElectron(switches, locale = {}, isRetry = false) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const sandbox = isRoot ? ['--no-sandbox'] : []
  const electron = await (isRetry ? ensureElectron() : findOrFetchElectron())
  const child = spawn(electron, [...sandbox, ...switches, root, '--', ...args], {
    stdio: 'inherit',
    env: { ...env, ...locale },
  })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
  const [status, signal] = await once(child, 'exit')
  if (status === NOT_LOADED && !isRetry) return runElectron(switches, locale, true)
  if (signal === 'SIGTRAP' || signal === 'SIGABRT') explainSandbox(electron)
  return Number(status ?? 1)
}

const openWindow = () => runElectron([], localeForWindow())

/** Needs no display, and a profile of its own: sharing the open window's costs seconds. */
async function runHeadless() {
  const profile = mkdtempSync(join(tmpdir(), 'szilank-'))
  const display = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  try {
    return await runElectron([...display, '--disable-gpu', '--log-level=3', `--user-data-dir=${profile}`])
  } finally {
    await remove(profile)
  }
}

await runScript(async () => {
  // Once built, the commands run on any Node from 20 on; only the set-up is choosier.
  if (parseInt(process.versions.node) < 20) refuseOtherNode()
  await ensureBuilt()
  if (args.length === 0) return openWindow()
  // Electron reads the arguments again, so loading the commands here first would only cost time.
  if (isPrintJob) return runHeadless()
  const { runProgram } = await import(pathToFileURL(join(root, 'out/main/cli.cjs')).href)
  return runProgram(args, { openWindow, printPdf: runHeadless })
})
