// `npm test` runs both suites; `npm test -- unit ARGS` and `npm test -- e2e ARGS` run one.
// `npm test -- package ARGS` packages and installs the app and tries the results, which takes minutes.
// `--exhaustive` sets EXHAUSTIVE, with which the tests that take a sample take everything.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { packageApp } from './package/app.mjs'
import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { SetupError, root, runScript } from './setup/shell.mjs'
import { onVirtualDisplay } from './setup/system.mjs'

const given = process.argv.slice(2)
const [only, ...args] = given.filter((arg) => arg !== '--exhaustive')
if (given.includes('--exhaustive')) process.env.EXHAUSTIVE = '1'

/**
 * @param {string[]} command
 * @param {Record<string, string>} env
 */
function statusOf([program = '', ...rest], env) {
  return spawnSync(program, rest, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } }).status ?? 1
}

await runScript(async () => {
  if (only !== undefined && !['unit', 'e2e', 'package'].includes(only)) {
    throw new SetupError('the suites are "unit", "e2e" and "package".')
  }
  await ensureBuilt()
  const electron = await ensureElectron()
  // better-sqlite3 needs a newer Node than 20, so Vitest runs on the one inside Electron.
  const vitest = [electron, 'node_modules/vitest/vitest.mjs', 'run', ...args]
  const playwright = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', ...args]
  if (only === 'package') {
    const { folder, archive = '' } = await packageApp({ installers: false, portable: true })
    const env = { SZILANK_ELECTRON: electron, SZILANK_PACKAGED: folder, SZILANK_ARCHIVE: archive }
    return statusOf(onVirtualDisplay([...playwright, '--config', 'e2e/package']), env)
  }
  // Hundreds of processes and threads load the same scripts.
  process.env.NODE_COMPILE_CACHE = join(root, 'node_modules/.cache/compiled')
  const unit = only === 'e2e' ? 0 : statusOf(vitest, { ELECTRON_RUN_AS_NODE: '1' })
  const e2e = only === 'unit' ? 0 : statusOf(onVirtualDisplay(playwright), { SZILANK_ELECTRON: electron })
  return unit || e2e
})
// Left to end by itself, the process would get status 0 from electron-builder's exit hook.
process.exit()
