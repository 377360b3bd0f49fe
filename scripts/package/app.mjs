import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt } from '../setup/checkout.mjs'
import { distributionOf, ensureElectron } from '../setup/electron.mjs'
import { SetupError, root } from '../setup/shell.mjs'
import { DEB_LINK, builderConfig } from './config.mjs'

/**
 * Resolves to the folder of the unpacked app.
 * @param {{ installers: boolean }} options
 */
export async function packageApp({ installers }) {
  await ensureBuilt()
  const electron = distributionOf(await ensureElectron())
  // A bare clone has it only after set-up.
  const { build } = await import('electron-builder')
  if (installers && process.platform === 'linux') {
    mkdirSync(join(root, 'dist'), { recursive: true })
    rmSync(DEB_LINK.file, { force: true })
    symlinkSync(DEB_LINK.target, DEB_LINK.file)
  }
  let folder = ''
  await build({
    projectDir: root,
    dir: !installers,
    publish: 'never',
    config: {
      ...builderConfig(electron),
      afterPack({ appOutDir, packager }) {
        folder = appOutDir
        // Electron's welcome app, which electron-builder removes only from an Electron that it downloaded itself.
        rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
      },
    },
  }).catch((error) => {
    throw new SetupError(`packaging failed: ${error.message}`)
  })
  return folder
}
