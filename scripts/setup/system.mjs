import { spawnSync } from 'node:child_process'
import { SetupError, isOnPath, isRoot, report, run } from './shell.mjs'

/** @param {string[]} packages Debian's names */
function install(packages) {
  if (!isRoot || !isOnPath('apt-get')) {
    throw new SetupError(`system packages are missing. On Debian or Ubuntu: sudo apt-get install ${packages.join(' ')}`)
  }
  report(`installing ${packages.join(', ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run('apt-get', ['update', '-qq'], { env })
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages.map(currentName)], { env })
}

/**
 * Debian 13 and Ubuntu 24.04 renamed libraries with a "t64" suffix.
 * @param {string} name
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' }).status === 0 ? `${name}t64` : name
}

/** @param {string} electron the executable */
export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' })
  if (stdout?.includes('not found')) install(['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'])
}

/**
 * On Linux the tests get a virtual display of their own, so they run the same with or without a desktop.
 * @param {string[]} command
 */
export function onVirtualDisplay(command) {
  if (process.platform !== 'linux') return command
  if (!isOnPath('xvfb-run') || !isOnPath('xauth')) install(['xvfb', 'xauth'])
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command]
}
