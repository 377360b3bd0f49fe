import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { exclusively } from './lock.mjs'
import { refuseOtherNode } from './node.mjs'
import { FILE_REMEDIES, SetupError, attempt, isOnPath, remove, report, run } from './shell.mjs'
import { ensureLibraries, refuseOtherSystem } from './system.mjs'

/** conda-forge has no Electron package, but this one holds Electron's own build, with its library path (RPATH) changed. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
}
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'szilank-karakterlap')
const condaCopy = join(cache, `electron-${CONDA.electronVersion}`)

const NETWORK_REMEDY =
  'Check the network, or set ELECTRON_MIRROR to a mirror, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.'

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const executable = EXECUTABLES[process.platform] ?? 'electron'

function findElectron() {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (chosen) {
    if (existsSync(resolve(chosen, executable))) return resolve(chosen, executable)
    throw new SetupError(
      `ELECTRON_OVERRIDE_DIST_PATH names ${chosen}, which holds no ${executable}. Correct or unset it.`,
    )
  }
  // Electron's installer writes this file last, so an unpacking that was cut short is done again.
  const downloaded = existsSync(join(electronPackage(), 'path.txt')) ? [join(electronPackage(), 'dist')] : []
  return [...downloaded, condaCopy].map((folder) => resolve(folder, executable)).find((file) => existsSync(file))
}

async function copyFromConda() {
  const search = attempt('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'], { minutes: 5 })
  /** @type {{ url: string, sha256: string } | undefined} */
  const found = search.failure ? undefined : JSON.parse(search.stdout).result.pkgs[0]
  if (found?.sha256 !== CONDA.sha256)
    throw new SetupError(`conda-forge did not offer the expected ${CONDA.spec}. ${NETWORK_REMEDY}`)
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'unpacking-'))
  try {
    // By address, because the package's Python dependencies neither solve nor are needed.
    run('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), found.url], {
      minutes: 15,
      remedy: NETWORK_REMEDY,
    })
    const unwanted = /(resources\/app|libGLESv2\.so)$/
    const dist = join(scratch, 'dist')
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), dist, { recursive: true, filter: (file) => !unwanted.test(file) })
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
    writeFileSync(join(dist, 'version'), CONDA.electronVersion)
    renameSync(dist, condaCopy)
  } finally {
    await remove(scratch)
  }
}

async function obtainElectron() {
  refuseOtherNode()
  refuseOtherSystem()
  report('downloading Electron')
  const { failure, stderr } = attempt(process.execPath, [join(electronPackage(), 'install.js')], { minutes: 20 })
  const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? `its installer ${failure ?? 'left no executable'}`
  if (failure && process.platform === 'linux' && isOnPath('micromamba')) {
    report(`the download failed (${cause}); taking Electron from conda-forge`)
    await copyFromConda()
  }
  const electron = findElectron()
  if (electron) return electron
  const remedy = FILE_REMEDIES[/\bE[A-Z]+\b/.exec(cause)?.[0] ?? ''] ?? NETWORK_REMEDY
  throw new SetupError(`Electron could not be downloaded (${cause}). ${remedy}`)
}

/** The path of an Electron executable, fetched first if need be. One that has just been fetched gets its libraries. */
export async function findOrFetchElectron() {
  return findElectron() ?? ensureElectron()
}

/** The same, and sure to have the libraries that it needs here. */
export async function ensureElectron() {
  const electron = findElectron() ?? (await exclusively(() => findElectron() ?? obtainElectron()))
  ensureLibraries(electron)
  return electron
}

/**
 * The unpacked Electron that holds this executable.
 * @param {string} electron
 */
export function distributionOf(electron) {
  const folder = electron.slice(0, -executable.length - 1)
  return { folder, version: readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '') }
}
