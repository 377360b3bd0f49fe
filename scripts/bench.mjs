// `npm run bench`; docs/performance.md has the method.
import { spawnSync } from 'node:child_process'
import { bundleTool } from './bundle.mjs'
import { ensureBuilt } from './setup/checkout.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { root, runScript } from './setup/shell.mjs'
import { onVirtualDisplay } from './setup/system.mjs'

await runScript(async () => {
  await ensureBuilt()
  const electron = await ensureElectron()
  const bench = await bundleTool('bench')
  // On Electron's own Node, which better-sqlite3 needs and which has the app's JavaScript engine.
  const [program = '', ...args] = onVirtualDisplay([electron, bench, ...process.argv.slice(2)])
  return (
    spawnSync(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
      .status ?? 1
  )
})
