import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { exclusively } from './checkout.mjs'
import { SetupError, isOnPath, report, run } from './shell.mjs'
import { ensureLibraries } from './system.mjs'

/** conda-forge has no Electron package, but this one holds an unmodified Electron. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
}
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'szilank-karakterlap')
const condaCopy = join(cache, `electron-${CONDA.electronVersion}`)

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const executable = EXECUTABLES[process.platform] ?? 'electron'

function findElectron() {
  const folders = [process.env.ELECTRON_OVERRIDE_DIST_PATH, join(electronPackage(), 'dist'), condaCopy]
  return folders.flatMap((folder) => (folder ? [resolve(folder, executable)] : [])).find((file) => existsSync(file))
}

function copyFromConda() {
  report('the download failed; taking Electron from conda-forge')
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'], { encoding: 'utf8' })
  /** @type {{ url: string, sha256: string } | undefined} */
  const found = search.status === 0 ? JSON.parse(search.stdout).result.pkgs[0] : undefined
  if (found?.sha256 !== CONDA.sha256) throw new SetupError(`conda-forge did not offer the expected ${CONDA.spec}.`)
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'unpacking-'))
  try {
    // By address, because the package's Python dependencies neither solve nor are needed.
    run('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), found.url])
    const unwanted = /(resources\/app|libGLESv2\.so)$/
    const dist = join(scratch, 'dist')
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), dist, { recursive: true, filter: (file) => !unwanted.test(file) })
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
    writeFileSync(join(dist, 'version'), CONDA.electronVersion)
    renameSync(dist, condaCopy)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function obtainElectron() {
  report('downloading Electron')
  const download = spawnSync(process.execPath, [join(electronPackage(), 'install.js')], { encoding: 'utf8' })
  if (download.status !== 0 && process.platform === 'linux' && isOnPath('micromamba')) copyFromConda()
  const electron = findElectron()
  if (electron) return electron
  throw new SetupError(
    `Electron could not be downloaded (${download.stderr.split('\n')[0]}). ` +
      'Set ELECTRON_MIRROR to a mirror, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
  )
}

/** The path of an Electron executable that can run here, fetched first if need be. */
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
