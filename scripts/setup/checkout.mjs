import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { report, root, run } from './shell.mjs'

const SOURCE_FOLDERS = ['shared', 'src-main', 'src-renderer', 'migrations', 'build']
const SOURCE_FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts']
const BUILDER = join(root, 'node_modules/electron-vite/bin/electron-vite.js')
const LOCK = join(root, '.setup-lock')

/** An installed package holds the build only. */
export const isCheckout = existsSync(join(root, 'src-main'))

/** @param {string | Buffer} content */
const digest = (content) => createHash('sha256').update(content).digest('hex')

function sourceFingerprint() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  const files = [...SOURCE_FILES, ...inFolders].filter((file) => /\.\w+$/.test(file) && !file.endsWith('.test.ts'))
  return digest(files.map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`).join('\n'))
}

const install = {
  stamp: join(root, 'node_modules/.szilank-stamp'),
  fingerprint: () => digest(readFileSync(join(root, 'package-lock.json'))),
  perform() {
    report('installing the dependencies')
    // With scripts on, npm would compile better-sqlite3, which ships its binaries.
    // `npm pack --dry-run` hands its switch down, yet needs a real build.
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--loglevel=error'], {
      shell: process.platform === 'win32',
    })
  },
}

const build = {
  stamp: join(root, 'out/.szilank-stamp'),
  fingerprint: sourceFingerprint,
  perform() {
    report('building')
    run(process.execPath, [BUILDER, 'build', '--logLevel', 'error'])
  },
}

const steps = [install, build]

/** Spares a second install after npm's own, unless that one left out the build tools. */
export function acceptInstall() {
  if (existsSync(BUILDER)) writeFileSync(install.stamp, install.fingerprint())
}

/** @param {(typeof steps)[number]} step */
const isDone = (step) => existsSync(step.stamp) && readFileSync(step.stamp, 'utf8') === step.fingerprint()

function lockIsAbandoned() {
  try {
    process.kill(Number(readFileSync(join(LOCK, 'pid'), 'utf8')), 0)
    return false
  } catch {
    // A lock that is a moment old may not have its pid yet.
    return Date.now() - (statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > 2000
  }
}

/**
 * Commands started together in a fresh clone take turns at setting it up.
 * @template T
 * @param {() => T} work
 */
export async function exclusively(work) {
  if (!isCheckout) return work()
  while (mkdirSync(LOCK, { recursive: true }) === undefined) {
    if (lockIsAbandoned()) rmSync(LOCK, { recursive: true, force: true })
    else await sleep(200)
  }
  try {
    writeFileSync(join(LOCK, 'pid'), String(process.pid))
    return work()
  } finally {
    rmSync(LOCK, { recursive: true, force: true })
  }
}

/** Installs the dependencies and builds, where either is missing or out of date. */
export async function ensureBuilt() {
  if (!isCheckout || steps.every(isDone)) return
  await exclusively(() => {
    for (const step of steps.filter((candidate) => !isDone(candidate))) {
      const fingerprint = step.fingerprint()
      step.perform()
      writeFileSync(step.stamp, fingerprint)
    }
  })
}
