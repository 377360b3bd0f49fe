import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { ROOT, expect, test } from './support/app'

const read = (...path: string[]) => readFileSync(join(ROOT, 'out', ...path), 'utf8')

/** A script of the main process, with those that it loads as it starts. */
function withRequired(file: string): string {
  const text = read(file)
  const required = [...text.matchAll(/(?<!=>)require\(["'`](\.[^"'`]+)/g)].map(([, path]) => join(dirname(file), path))
  return text + required.map(withRequired).join('')
}

test('one stray import does not put the catalog or the schemas before the first screen', () => {
  const marks = ['Kvantikum', 'withoutAcrobatics']
  const all = (folder: string) =>
    readdirSync(join(ROOT, 'out', folder))
      .filter((file) => /\.c?js$/.test(file))
      .map((file) => read(folder, file))
      .join('')
  const pageScripts = [...read('renderer/index.html').matchAll(/"([^"]+\.js)"/g)].map(([, file]) => file)
  expect(pageScripts).toHaveLength(1)
  for (const [first, rest] of [
    [read('renderer', pageScripts[0]), all('renderer/assets')],
    [withRequired('main/index.cjs'), all('main/chunks')],
  ]) {
    expect(marks.filter((mark) => rest.includes(mark))).toEqual(marks)
    expect(marks.filter((mark) => first.includes(mark))).toEqual([])
  }
})

test("each file that a device's page names has a compressed copy with the same content", () => {
  const pages = read('renderer/phone.html') + read('renderer/screen.html')
  const files = [...pages.matchAll(/"([^"]+\.(?:js|css))"/g)].map(([, file]) => file)
  expect(files.length).toBeGreaterThan(4)
  for (const file of files)
    expect(
      String(gunzipSync(readFileSync(join(ROOT, 'out/renderer', `${file}.gz`)))) === read('renderer', file),
      file,
    ).toBe(true)
})

test('a build carries the licences of its libraries and fonts', () => {
  expect(read('main/licences/zod/LICENSE')).toContain('MIT')
  expect(read('main/licences/saxes/LICENSE')).toContain('Permission to use, copy, modify')
  expect(read('renderer/licences/unpdf/LICENSE_PDFJS')).toContain('Apache License')
  expect(read('renderer/licences/reka-ui/LICENSE')).toContain('MIT')
  expect(read('renderer/licences/@fontsource/alegreya/LICENSE')).toContain('SIL Open Font License')
})
