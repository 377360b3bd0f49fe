// What cannot be built here is checked as it is configured.
import { readFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { runProgram } from '../src-main/cli/program'
import { builderConfig } from './package/config.mjs'

const configFor = (platform: NodeJS.Platform, wanted = { installers: false, portable: true }) =>
  builderConfig({ folder: '', version: '' }, wanted, platform)

it("names macOS's helper apps alike in both Unicode forms, and shows the accent all the same", () => {
  const { productName, mac } = configFor('darwin')
  expect(productName.normalize('NFD')).toBe(productName.normalize('NFC'))
  expect(mac.extendInfo.CFBundleDisplayName).toBe('Szilánk Karakterlap')
})

it('zips the portable app for Windows and macOS, and adds installers only when asked', () => {
  expect([configFor('win32').win.target, configFor('darwin').mac.target]).toEqual([
    ['dir', 'zip'],
    ['dir', 'zip'],
  ])
  expect(configFor('win32', { installers: true, portable: false }).win.target).toEqual(['dir', 'nsis'])
})

it('offers Linux a deb that names the glibc which SQLite needs, and no AppImage', () => {
  const { linux, deb } = configFor('linux', { installers: true, portable: true })
  expect(linux.target).toEqual(['dir', 'deb'])
  const needed = readFileSync('node_modules/better-sqlite3/prebuilds/linux-x64.node', 'latin1').match(
    /(?<=GLIBC_2\.)\d+/g,
  )
  expect(deb.depends).toContain(`libc6 (>= 2.${Math.max(...needed.map(Number))})`)
})

it("claims only the app's own files", () => {
  const { fileAssociations, linux } = configFor('linux')
  expect([...fileAssociations, ...linux.fileAssociations].map(({ ext }) => ext)).toEqual(['szilank', 'szilank.json'])
})

it('has launchers that know every command', async () => {
  let help = ''
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => ((help += text), done(), true))
  await runProgram(['--help'], { openWindow: vi.fn(), printPdf: vi.fn() })
  write.mockRestore()
  const commands = help.split('Commands:')[1].match(/(?<=^ {2})\w+/gm)!
  expect(readFileSync('build/launcher/szilank', 'utf8')).toContain(` ${commands.join(' | ')})`)
  expect(readFileSync('build/launcher/szilank.cmd', 'utf8')).toContain(`(${commands.join(' ')})`)
})
