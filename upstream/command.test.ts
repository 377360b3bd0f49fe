import { basename, dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCommand } from './command'
import { SECTIONS } from './sections'
import { folderWith } from './testing/checkout'

describe('npm run upstream', () => {
  it.each([[[]], [['one', 'two']]])('explains itself when given %j', (args) => {
    expect(runCommand(args, '.')).toEqual({ text: expect.stringContaining('Usage'), exitCode: 2 })
  })

  it.each(['nowhere', 'md', 'md/index.md'])('refuses %s, which is no checkout', (path) => {
    const folder = join(folderWith(), path)
    expect(runCommand([folder], '.')).toEqual({
      text: `${folder} is not a checkout of the k20 book: it has no md folder.`,
      exitCode: 2,
    })
  })

  it('compares nothing in an empty checkout, and says so of every section', () => {
    const { text, exitCode } = runCommand([folderWith()], '.')
    expect(text.match(/NOT COMPARED/g)).toHaveLength(SECTIONS.length)
    expect(exitCode).toBe(2)
  })

  it.each([
    ['{', 'data/tables/manoverek.json is not JSON'],
    [[], 'data/tables/manoverek.json has another layout, at its top'],
    [[{ név: 'Bukfenc', fázisok: 'E' }], 'data/tables/manoverek.json has another layout, at [0]["nehézség"]'],
  ])('names the fault in %j, and compares the other files', (manoverek, message) => {
    const folder = folderWith({ manoverek, nyelvek: [{ név: 'Madárnyelv' }] })
    const { text, exitCode } = runCommand([basename(folder)], dirname(folder))
    expect(text).toContain(`Manőverek\n  NOT COMPARED: ${message}`)
    expect(text).toContain('new      Madárnyelv')
    expect(exitCode).toBe(2)
  })

  it('refuses pages whose headings have changed', () => {
    const { text } = runCommand(
      [folderWith({}, { 'hatterek.faji/elf': '## Elf', 'kepzettsegek.uj/maszas': '## Mászás' })],
      '.',
    )
    expect(text).toContain('Races\n  NOT COMPARED: md/hatterek.faji/elf.md lacks')
    expect(text).toContain('Links\n  NOT COMPARED: No page of a skill')
  })
})
