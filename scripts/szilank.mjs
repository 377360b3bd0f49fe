#!/usr/bin/env node
// The `szilank` command of a checkout or an npm install. Only the window and `pdf` need Electron.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { isRoot, root, runScript } from './setup/shell.mjs'

const args = process.argv.slice(2)

// npm runs a script in the package's folder, but the user's paths start from where they typed.
if (process.env.npm_package_json === join(root, 'package.json') && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD)
}

/** @param {string[]} switches Chromium's */
async function runElectron(switches) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const sandbox = isRoot ? ['--no-sandbox'] : []
  const child = spawn(await ensureElectron(), [...sandbox, ...switches, root, '--', ...args], { stdio: 'inherit', env })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
  const [status] = await once(child, 'exit')
  return Number(status ?? 1)
}

/** Needs no display, and a profile of its own: sharing the open window's costs seconds. */
async function runHeadless() {
  const profile = mkdtempSync(join(tmpdir(), 'szilank-'))
  const display = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  try {
    return await runElectron([...display, '--disable-gpu', '--log-level=3', `--user-data-dir=${profile}`])
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}

await runScript(async () => {
  await ensureBuilt()
  if (args[0] === 'pdf') return runHeadless()
  if (args.length === 0) return runElectron([])
  const { runProgram } = await import(pathToFileURL(join(root, 'out/main/cli.cjs')).href)
  return runProgram(args, { openWindow: () => runElectron([]), printPdf: runHeadless })
})
