import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder laid out as the book's repository. A table is written as JSON unless it is a text. */
export function folderWith(tables: Record<string, unknown> = {}, pages: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'szilank-upstream-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
  write('md/index.md', '')
  write('data/tables/index.txt', '')
  for (const [name, table] of Object.entries(tables))
    write(`data/tables/${name}.json`, typeof table === 'string' ? table : JSON.stringify(table))
  for (const [name, text] of Object.entries(pages)) write(`md/${name}.md`, text)
  return folder
}
