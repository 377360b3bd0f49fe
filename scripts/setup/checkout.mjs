import { createHash } from 'node:crypto'
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exclusively } from './lock.mjs'
import { refuseOtherNode } from './node.mjs'
import { isCheckout, report, root, run } from './shell.mjs'

const SOURCE_FOLDERS = ['shared', 'src-main', 'src-renderer', 'migrations', 'build']
const SOURCE_FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts']
const BUILDER = join(root, 'node_modules/electron-vite/bin/electron-vite.js')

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
    // On Windows npm is a batch file, which only a shell runs.
    run('npm ci --ignore-scripts --include=dev --no-dry-run --loglevel=error', [], {
      shell: true,
      minutes: 20,
      remedy: 'Check the network and the free space, and close any program that runs from this folder.',
    })
  },
}

const build = {
  stamp: join(root, 'out/.szilank-stamp'),
  fingerprint: sourceFingerprint,
  perform() {
    report('building')
    run(process.execPath, [BUILDER, 'build', '--logLevel', 'error'], {
      minutes: 10,
      remedy: 'If the sources are unchanged, delete node_modules and try again.',
    })
  },
}

const steps = [install, build]

/** Spares a second install after npm's own, unless that one left out the build tools. */
export function acceptInstall() {
  if (existsSync(BUILDER)) writeFileSync(install.stamp, install.fingerprint())
}

/** @param {(typeof steps)[number]} step */
const isDone = (step) => existsSync(step.stamp) && readFileSync(step.stamp, 'utf8') === step.fingerprint()

/** @param {typeof steps} needed */
async function ensure(needed) {
  if (!isCheckout || needed.every(isDone)) return
  refuseOtherNode()
  await exclusively(() => {
    for (const step of needed.filter((candidate) => !isDone(candidate))) {
      const fingerprint = step.fingerprint()
      step.perform()
      writeFileSync(step.stamp, fingerprint)
    }
  })
}

export const ensureInstalled = () => ensure([install])

/** Installs the dependencies and builds, where either is missing or out of date. */
export const ensureBuilt = () => ensure(steps)
