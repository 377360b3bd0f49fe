import { expect, it } from 'vitest'
import { valueImports } from './testing/value-imports'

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
