import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { ROOT, valueImports } from './testing/value-imports'

const imports = valueImports()

function schemasLoadedWith(entry) {
  const loaded = new Set([entry])
  for (const file of loaded) for (const next of imports.get(file)) loaded.add(next)
  return [...loaded].filter((file) => /^import (?!type ).* from 'zod/m.test(readFileSync(join(ROOT, file), 'utf8')))
}

it("a seat's first screen builds no schema, which would delay it", () => {
  expect(schemasLoadedWith('src-renderer/phone/start.ts')).toEqual([])
  expect(schemasLoadedWith('shared/edition-schemas.ts')).toContain('shared/game/character/schema.ts')
})
