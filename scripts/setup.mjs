import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { runScript } from './setup/shell.mjs'

await runScript(async () => {
  await ensureBuilt()
  await ensureElectron()
  return 0
})
