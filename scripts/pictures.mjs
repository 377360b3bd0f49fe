// `npm run pictures` makes the README's pictures in docs/images, by using the real app.
import { spawnSync } from 'node:child_process'
import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { root, runScript } from './setup/shell.mjs'
import { onVirtualDisplay } from './setup/system.mjs'

await runScript(async () => {
  await ensureBuilt()
  const env = { ...process.env, SZILANK_ELECTRON: await ensureElectron() }
  const playwright = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e/readme']
  const [program = '', ...args] = onVirtualDisplay(playwright)
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', env }).status ?? 1
})
