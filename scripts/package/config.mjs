// electron-builder's configuration. It builds for the system that it runs on.
import { join } from 'node:path'
import { root } from '../setup/shell.mjs'

export const NAME = 'szilank-karakterlap'
const TITLE = 'Szilánk Karakterlap'

/** The deb owns this link as /usr/bin/szilank. Its stock install script stays, as that adds the AppArmor profile. */
export const DEB_LINK = { file: join(root, 'dist/.szilank-link'), target: `/opt/${NAME}/szilank` }

const launcher = (/** @type {string} */ name) => [{ from: `build/launcher/${name}`, to: name }]

/** @satisfies {import('electron-builder').FileAssociation} */
const OWN_FILES = { ext: 'szilank', name: 'Szilank.File', description: 'Szilánk', mimeType: 'application/x-szilank' }

/**
 * @template {string} Installer
 * @param {{ installers: boolean, portable: boolean }} wanted
 * @param {Installer[]} own
 * @returns {('dir' | 'zip' | Installer)[]}
 */
function targets({ installers, portable }, ...own) {
  return ['dir', ...(installers ? own : []), ...(portable ? /** @type {const} */ (['zip']) : [])]
}

/**
 * @param {{ folder: string, version: string }} electron
 * @param {{ installers: boolean, portable: boolean }} wanted
 * @returns {import('electron-builder').Configuration}
 */
export const builderConfig = (electron, wanted, platform = process.platform) => ({
  appId: 'hu.szilank.karakterlap',
  // On Linux it names the folder under /opt, and Chromium's sandbox cannot start from a path with a space.
  // On macOS it names the helper apps, which Electron does not find once their accent is decomposed.
  productName: platform === 'linux' ? NAME : platform === 'darwin' ? 'Szilank Karakterlap' : TITLE,
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  // A deb must name a home page, and this is the game's.
  extraMetadata: { homepage: 'https://github.com/kaktusztea/szilankrpg' },
  icon: 'build/icon.png',
  publish: null,
  electronDist: electron.folder,
  electronVersion: electron.version,
  electronLanguages: ['en-US', 'en-GB', 'hu'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  npmRebuild: false,
  files: [
    'out/*/**',
    '!**/*.woff',
    '!node_modules/node-addon-api',
    '!node_modules/better-sqlite3/{deps,src,build}',
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-${process.arch}.node)`,
  ],
  asar: { smartUnpack: false },
  asarUnpack: ['**/*.node'],
  fileAssociations: [OWN_FILES],

  linux: {
    // Its portable archive is made by tar. An AppImage needs libfuse2, which current systems lack.
    target: targets({ ...wanted, portable: false }, 'deb'),
    // Only Linux can tell this name from any other JSON.
    fileAssociations: [{ ...OWN_FILES, ext: 'szilank.json' }],
    // Paths, where the default lets a file manager hand over URLs.
    executableArgs: ['%F'],
    executableName: NAME,
    syncDesktopName: true,
    category: 'Game;RolePlaying',
    desktop: { entry: { Name: TITLE } },
    extraFiles: launcher('szilank'),
  },
  deb: {
    packageCategory: 'games',
    // The first two are what better-sqlite3's binary is built against.
    depends: [
      'libc6 (>= 2.34)',
      'libstdc++6 (>= 11)',
      'libgtk-3-0t64 | libgtk-3-0',
      'libnss3',
      'libasound2t64 | libasound2',
      'libgbm1',
      'xdg-utils',
    ],
    recommends: [],
    fpm: [`${DEB_LINK.file}=/usr/bin/szilank`],
  },

  win: { target: targets(wanted, 'nsis'), executableName: NAME, extraFiles: launcher('szilank.cmd') },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true, installerLanguages: ['en_US', 'hu_HU'] },

  mac: {
    target: targets(wanted, 'dmg'),
    extendInfo: {
      CFBundleDisplayName: TITLE,
      NSLocalNetworkUsageDescription:
        'A játékosok telefonjai így érik el az asztalt. The players’ phones reach the table this way.',
    },
    category: 'public.app-category.role-playing-games',
    // Signed ad hoc: setting the fuses breaks Electron's own signature, and there is no certificate.
    identity: '-',
    hardenedRuntime: false,
    extraResources: launcher('szilank'),
  },
})
