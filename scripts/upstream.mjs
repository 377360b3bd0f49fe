// `npm run upstream -- FOLDER`; see "Moving to a newer book" in docs/architecture.md.
import { spawnSync } from 'node:child_process'
import { bundleTool } from './bundle.mjs'
import { ensureInstalled } from './setup/checkout.mjs'
import { runScript } from './setup/shell.mjs'

await runScript(async () => {
  await ensureInstalled()
  const tool = await bundleTool('upstream')
  return spawnSync(process.execPath, [tool, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 2
})
