import { mkdirSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ensureBuilt } from '../setup/checkout.mjs'
import { distributionOf, ensureElectron } from '../setup/electron.mjs'
import { SetupError, remove, report, root, run } from '../setup/shell.mjs'
import { DEB_LINK, NAME, builderConfig } from './config.mjs'

const isLinux = process.platform === 'linux'

/**
 * Not electron-builder's own target, which downloads 7-Zip to do the same.
 * @param {string} folder
 * @param {string} archive
 */
function tarUp(folder, archive) {
  report(`writing ${basename(archive)}`)
  const forAnyUser = ['--owner=0', '--group=0', '--mode=go=u,go-w']
  const args = ['-czf', archive, ...forAnyUser, `--transform=s,^[^/]*,${NAME},S`, basename(folder)]
  run('tar', args, { cwd: dirname(folder), minutes: 10, remedy: 'It needs GNU tar, and free space in dist/.' })
  return archive
}

/**
 * Resolves to the folder of the unpacked app, and to its archive if that is asked for.
 * @param {{ installers: boolean, portable: boolean }} options
 */
export async function packageApp({ installers, portable }) {
  await ensureBuilt()
  const electron = distributionOf(await ensureElectron())
  // A bare clone has it only after set-up.
  const { build } = await import('electron-builder')
  if (installers && isLinux) {
    mkdirSync(join(root, 'dist'), { recursive: true })
    await remove(DEB_LINK.file)
    symlinkSync(DEB_LINK.target, DEB_LINK.file)
  }
  let [folder, version] = ['', '']
  const artifacts = await build({
    projectDir: root,
    publish: 'never',
    config: {
      ...builderConfig(electron, { installers, portable }),
      async afterPack({ appOutDir, packager }) {
        folder = appOutDir
        version = packager.appInfo.version
        // Electron's welcome app, which electron-builder removes only from an Electron that it downloaded itself.
        await remove(join(packager.getResourcesDir(appOutDir), 'default_app.asar'))
      },
    },
  }).catch((error) => {
    throw new SetupError(`packaging failed: ${error.message}`)
  })
  const archive =
    portable && isLinux
      ? tarUp(folder, join(root, `dist/${NAME}-${version}-linux-${process.arch}.tar.gz`))
      : artifacts.find((file) => file.endsWith('.zip'))
  return { folder, archive }
}
