import { readFileSync, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')
/** Not `import type`, which the build drops, nor `import()`, which runs later. */
const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^'=]* from )?'(\.[^']*|@shared\/[^']*)'/gm

/** The app's own files that each of its files loads with it. */
export function valueImports() {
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
