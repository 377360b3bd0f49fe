import { cpSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { SANDBOX, expect, runSql } from '../support/app'
import { USUAL } from '../support/characters'
import { button, createCharacter, saved } from '../support/steps'
import {
  attachTo,
  backupsIn,
  expectCommandsWork,
  expectHostsTable,
  expectWindowOpens,
  newDataDir,
  test,
  whileRunning,
} from './installed'

const PACKAGED = process.env.SZILANK_PACKAGED!
const EXECUTABLE = 'szilank-karakterlap'

test.skip(process.platform !== 'linux', 'The paths are those of the Linux build.')

/** Out of the checkout, where nothing can be found in its node_modules by accident. */
function copyApp(folder: string) {
  cpSync(PACKAGED, join(folder, 'app'), { recursive: true })
  return join(folder, 'app')
}

test('the fuses are hardened', async () => {
  const wire = await getCurrentFuseWire(join(PACKAGED, EXECUTABLE))
  const [off, on] = ['0', '1'].map((digit) => digit.charCodeAt(0))
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  })
})

test('it holds one SQLite binary and the two languages', () => {
  const files = readdirSync(PACKAGED, { recursive: true, encoding: 'utf8' }).sort()
  expect(files.filter((file) => /^locales\/|\.(node|asar)$/.test(file))).toEqual([
    'locales/en-GB.pak',
    'locales/en-US.pak',
    'locales/hu.pak',
    'resources/app.asar',
    `resources/app.asar.unpacked/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
  ])
})

test('the window imports the file that it is given, creates and previews a character, and backs up at quit', async ({
  folder,
}) => {
  const dataDir = newDataDir(folder)
  const executable = join(copyApp(folder), EXECUTABLE)
  const command = [executable, ...SANDBOX, '--remote-debugging-port=0', '--data-dir', dataDir, 'Győző lapja.json']
  await whileRunning(command, folder, async () => {
    const page = await attachTo(dataDir)
    await button(page.getByRole('dialog', { name: 'Import' }), 'Import (1)').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(USUAL.name)
    // The backup of the start is over before the edit, so only quitting can take the next one.
    await expect.poll(() => backupsIn(dataDir)).toHaveLength(1)
    await createCharacter(page, 'Őrs')
    await saved(page)
    await button(page, 'Print').click()
    await expect(page.getByRole('img', { name: 'Print preview' }).locator('canvas')).toBeVisible()
    await expect(page.getByText('Page 1 of 1')).toBeVisible()
  })
  const names = runSql(backupsIn(dataDir).at(-1)!, 'SELECT name FROM characters ORDER BY name')
  expect(names).toEqual([{ name: USUAL.name }, { name: 'Őrs' }])
})

test('the launcher runs the commands and opens the window, through a symbolic link', async ({ folder }) => {
  copyApp(folder)
  const szilank = join(folder, 'szilank')
  symlinkSync('app/szilank', szilank)
  await expectCommandsWork(szilank, folder)
  await expectWindowOpens(szilank, folder)
  await expectHostsTable(szilank, folder)
})
