import { expect, it } from 'vitest'
import { withTexts } from './texts'

it('gives each row its id, its name and its phrases, in the order of the rows', () => {
  const texts = {
    kard: { name: 'Kard', description: { en: 'It cuts.', hu: 'Vág.' } },
    tor: { name: 'Tőr', description: { hu: 'Szúr.', en: 'It stabs.' } },
  }
  expect(withTexts(texts, { tor: { sp: 1 }, kard: { sp: 4 } })).toEqual([
    { id: 'tor', name: 'Tőr', description: ['Szúr.', 'It stabs.'], sp: 1 },
    { id: 'kard', name: 'Kard', description: ['Vág.', 'It cuts.'], sp: 4 },
  ])
})
