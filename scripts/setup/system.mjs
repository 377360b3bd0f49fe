// What Electron needs of the operating system.
import { release } from 'node:os'
import { dirname } from 'node:path'
import { SetupError, attempt, isOnPath, isRoot, report, root, run } from './shell.mjs'

/** Darwin 22 is macOS 13. */
const OLDEST_DARWIN = 22

/** Electron 44 and later have no build for these. */
export function refuseOtherSystem() {
  const instead = 'Without the window and "pdf", the commands work here.'
  if (!['x64', 'arm64'].includes(process.arch)) {
    throw new SetupError(`Electron needs a 64-bit system and Node.js (x64 or arm64), not ${process.arch}. ${instead}`)
  }
  if (process.platform === 'darwin' && parseInt(release()) < OLDEST_DARWIN) {
    throw new SetupError(`Electron needs macOS 13 or later. ${instead}`)
  }
}

/**
 * Debian 13 and Ubuntu 24.04 renamed libraries with a "t64" suffix.
 * @param {string} name
 */
const currentName = (name) => (attempt('apt-cache', ['show', `${name}t64`]).failure ? name : `${name}t64`)

/**
 * @param {string[]} packages Debian's names
 * @param {string[]} missing the files that they are wanted for
 */
function install(packages, missing) {
  const names = () => packages.map(currentName)
  const cause = `this system lacks ${missing.join(', ')}.`
  if (!isOnPath('apt-get')) throw new SetupError(`${cause} Install them with its package manager.`)
  if (!isRoot) throw new SetupError(`${cause} Run: sudo apt-get install ${names().join(' ')}`)
  report(`installing ${packages.join(', ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const options = { env, minutes: 15, remedy: 'Check the network, and that no other installation is running.' }
  run('apt-get', ['update', '-qq'], options)
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names()], options)
}

/** @param {string} electron the executable */
export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return
  const missing = attempt('ldd', [electron]).stdout.match(/\S+(?= => not found)/g)
  if (missing) install(['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'], [...new Set(missing)])
}

/** From a path with an accent, Electron on Linux loads the window's script only in a UTF-8 locale. */
export function localeForWindow() {
  const isAtRisk = process.platform === 'linux' && /[^ -~]/.test(root)
  return isAtRisk && attempt('locale', ['charmap']).stdout.trim() !== 'UTF-8' ? { LC_ALL: 'C.UTF-8' } : {}
}

/**
 * For an Electron that has aborted. Only then can it be told, as an AppArmor profile may allow it what `unshare` is denied.
 * @param {string} electron the executable
 */
export function explainSandbox(electron) {
  if (process.platform !== 'linux' || isRoot || !attempt('unshare', ['-Ur', 'true']).failure) return
  // A copy, because the helper cannot start from a path with a space, and a home folder may forbid setuid.
  const copy = '/opt/szilank-electron'
  report(
    [
      "this system denies Chromium's sandbox its user namespaces, as Ubuntu 24.04 does. Run:",
      `sudo cp -rT '${dirname(electron).replaceAll("'", "'\\''")}' ${copy}`,
      `sudo chmod 4755 ${copy}/chrome-sandbox`,
      `export ELECTRON_OVERRIDE_DIST_PATH=${copy}`,
    ].join('\n  '),
  )
}

/**
 * On Linux the tests get a virtual display of their own, so they run the same with or without a desktop.
 * @param {string[]} command
 */
export function onVirtualDisplay(command) {
  if (process.platform !== 'linux') return command
  const missing = ['xvfb-run', 'xauth'].filter((program) => !isOnPath(program))
  if (missing.length > 0) install(['xvfb', 'xauth'], missing)
  // Electron and GTK prefer a Wayland desktop to DISPLAY.
  const onX11 = ['env', '-u', 'WAYLAND_DISPLAY', 'XDG_SESSION_TYPE=x11', 'GDK_BACKEND=x11']
  return [...onX11, 'xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command]
}
