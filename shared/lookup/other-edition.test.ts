import { expect, it } from 'vitest'
import { editionNamed } from '../editions'
import { findInEditions } from './other-edition'

it.each([
  ['Területlövés', 'Területlövés'],
  ['Hátrány-1', 'Előny és Hátrány'],
])('%s is found in k20 alone', (query, name) => {
  const found = findInEditions(['k100', 'k20'].map(editionNamed), 'hu', query)
  expect([found.edition.id, found.article.name]).toEqual(['k20', name])
})
