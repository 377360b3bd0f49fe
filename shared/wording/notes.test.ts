import { expect, it } from 'vitest'
import { describeNote } from './notes'

it.each([
  ['szekunder', 'szekunder'],
  ['altalanos', 'általános'],
  ['ij', 'íj'],
  ['kardvivas', 'Kardvívás'],
])('names the category %s of a custom entry in words', (category, words) => {
  expect(describeNote({ code: 'custom-entry', params: { name: 'Csont', category } }, 'hu')).toContain(`(${words})`)
})
