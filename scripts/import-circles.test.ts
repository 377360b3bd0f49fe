import { readFileSync, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, it } from 'vitest'

const ROOT = join(import.meta.dirname, '..')
/** Not `import type`, which the build drops, nor `import()`, which runs later. */
const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^'=]* from )?'(\.[^']*|@shared\/[^']*)'/gm

function valueImports() {
  const files = ['shared', 'src-main', 'src-renderer']
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(ts|vue)$/.test(path))
  const known = new Set(files)
  const importsOf = (file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(VALUE_IMPORT)].flatMap(([, name]) => {
      const path = name.startsWith('@') ? name.slice(1) : posix.join(posix.dirname(file), name)
      return [path, `${path}.ts`, `${path}/index.ts`].find((each) => known.has(each)) ?? []
    })
  return new Map(files.map((file) => [file, importsOf(file)]))
}

function circlesIn(imports) {
  const seen = new Set()
  function from(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' → ')]
    if (seen.has(file)) return []
    seen.add(file)
    return imports.get(file).flatMap((next) => from(next, [...path, file]))
  }
  return [...imports.keys()].flatMap((file) => from(file, []))
}

it('no file imports itself by way of others', () => {
  expect(circlesIn(valueImports())).toEqual([])
})

it('a circle would be noticed', () => {
  const imports = valueImports().set('src-renderer/app/router.ts', ['src-renderer/app/routes.ts'])
  expect(circlesIn(imports)).toContainEqual(expect.stringContaining('app/HomeView.vue'))
})
