// npm runs this after installing a clone's dependencies, before packing, and to install from git.
import { acceptInstall, ensureBuilt } from './setup/checkout.mjs'
import { runScript } from './setup/shell.mjs'

await runScript(async () => {
  if (process.env.npm_command === 'install' || process.env.npm_command === 'ci') acceptInstall()
  await ensureBuilt()
  return 0
})
