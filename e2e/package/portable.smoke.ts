// The download, on every system: unpacked under a path with an accent and a space, and run by an ordinary user.
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PDFDocument } from '@cantoo/pdf-lib'
import { expect } from '../support/app'
import { USUAL } from '../support/characters'
import { withoutElectronsLine } from '../support/command'
import { button, characterFile, saved } from '../support/steps'
import { USER_ENV, attachTo, expectHostsTable, newDataDir, test, whileRunning } from './installed'

const ARCHIVE = process.env.SZILANK_ARCHIVE!
const NOBODY = 65534
const isWindows = process.platform === 'win32'

const [EXECUTABLE, LAUNCHER] = {
  linux: ['szilank-karakterlap/szilank-karakterlap', 'szilank-karakterlap/szilank'],
  win32: ['szilank-karakterlap.exe', 'szilank.cmd'],
  darwin: ['MacOS/Szilank Karakterlap', 'Resources/szilank'].map((file) => `Szilank Karakterlap.app/Contents/${file}`),
}[process.platform as string]!

function unpack(folder: string) {
  // Windows's own tar reads a zip, but Git's, which may come first on the PATH, does not.
  const tar = isWindows ? join(process.env.SystemRoot!, 'System32/tar.exe') : 'tar'
  execFileSync(tar, ['-xf', ARCHIVE], { cwd: folder })
}

/** Root hands the folder, and the key to the display, to another user. */
function ordinaryUser(folder: string) {
  if (process.getuid?.() !== 0) return { cwd: folder, env: USER_ENV }
  const XAUTHORITY = join(folder, '.Xauthority')
  copyFileSync(process.env.XAUTHORITY!, XAUTHORITY)
  execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder])
  const env = { PATH: '/usr/bin:/bin', HOME: folder, LANG: 'C.UTF-8', DISPLAY: process.env.DISPLAY, XAUTHORITY }
  return { cwd: folder, env, uid: NOBODY, gid: NOBODY }
}

test('an ordinary user opens character files as a double click does, prints, and hosts a table', async ({ folder }) => {
  expect(ARCHIVE).toMatch(process.platform === 'linux' ? /dist.[^/]+\.tar\.gz$/ : /dist.[^/]+\.zip$/)
  unpack(folder)
  const dataDir = newDataDir(folder)
  const [first, second] = [join(folder, 'Győző lapja.szilank'), join(folder, 'Őrs.szilank.json')]
  writeFileSync(first, JSON.stringify(characterFile(USUAL)))
  writeFileSync(second, JSON.stringify(characterFile({ name: 'Őrs' })))
  const user = ordinaryUser(folder)
  const executable = join(folder, EXECUTABLE)

  const inWindow = async () => {
    const page = await attachTo(dataDir)
    await button(page, 'Import (1)').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(USUAL.name)
    expect(spawnSync(executable, ['--data-dir', dataDir, second], { ...user, timeout: 60_000 }).status).toBe(0)
    await button(page, 'Import (1)').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Őrs')
    await saved(page)
    await button(page, 'Print').click()
    await expect(page.getByRole('img', { name: 'Print preview' }).locator('canvas')).toBeVisible()
  }
  await whileRunning([executable, '--remote-debugging-port=0', '--data-dir', dataDir, first], folder, inWindow, user)

  // Through a shell, which alone runs Windows's launcher.
  const command = `"${join(folder, LAUNCHER)}" --lang hu pdf "${first}" --out "Győző lapja.pdf"`
  const { status, stdout, stderr } = spawnSync(command, { ...user, shell: true, encoding: 'utf8', timeout: 120_000 })
  expect([status, withoutElectronsLine(stdout)], stderr).toEqual([0, 'Győző lapja.pdf: 2 oldal\n'])
  const pdf = await PDFDocument.load(readFileSync(join(folder, 'Győző lapja.pdf')))
  expect([pdf.getPageCount(), pdf.getTitle()]).toEqual([2, expect.stringContaining(USUAL.name)])

  const check = `"${join(folder, LAUNCHER)}" --json check "${first}" --skill maszas --attribute ero --target 9`
  expect(JSON.parse(spawnSync(check, { ...user, shell: true, encoding: 'utf8' }).stdout).chance).toBeGreaterThan(0)

  await expectHostsTable(executable, folder, user)
})

test('where user namespaces are denied, the launcher says what to do', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has them.')
  unpack(folder)
  const user = ordinaryUser(folder)
  for (const args of [['--version'], ['--data-dir', 'data']]) {
    // A user that is not mapped into its namespace may not make another, which is how Ubuntu 24.04 looks to Chromium.
    const denied = ['--user', join(folder, LAUNCHER), ...args]
    const { status, stderr } = spawnSync('unshare', denied, { ...user, encoding: 'utf8', timeout: 60_000 })
    expect(status).toBeGreaterThan(128)
    expect(stderr).toContain(`sudo cp -rT "${join(folder, 'szilank-karakterlap')}" /opt/szilank\n`)
  }
})
