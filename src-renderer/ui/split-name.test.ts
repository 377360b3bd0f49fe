import { expect, it } from 'vitest'
import { splitName } from './split-name'

it.each([
  ['Horgas Apó (másolat 2)', 'Horgas Apó', ' (másolat 2)'],
  ['Városi őr 12', 'Városi őr', ' 12'],
  ['Őr III.', 'Őr', ' III.'],
  ['Füge, a gépész', 'Füge, a gépész', ''],
  ['Füge', 'Füge', ''],
])('keeps the end of "%s" in sight', (name, start, end) => {
  expect(splitName(name)).toEqual({ start, end })
})
