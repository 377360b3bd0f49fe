import { expect, it } from 'vitest'
import { FIRST_EDITION } from '../editions'
import { readCharacter, typedCharacterSchema } from '../game/file/character-file'
import { createRulebook } from '../game/rulebook'
import { describeNote } from './notes'

it.each([
  ['szekunder', 'szekunder'],
  ['altalanos', 'általános'],
  ['ij', 'íj'],
])('names the category %s of a custom entry in words', (category, words) => {
  expect(describeNote({ code: 'custom-entry', params: { name: 'Csont', category } }, 'hu')).toContain(`(${words})`)
})

it('names the harcmodor of a custom weapon in words', () => {
  const weapons = [{ name: 'Csont', kind: 'melee', category: 'kardvivas' }]
  const typed = typedCharacterSchema(FIRST_EDITION).parse({ name: 'Próba', weapons })
  const { notes } = readCharacter(createRulebook(FIRST_EDITION), typed, () => '00000000-0000-4000-8000-000000000001')
  expect(describeNote(notes[0]!, 'hu')).toContain('(Kardvívás)')
})

it('takes the sentence of a reason from a note that brings its own', () => {
  const params = { what: 'ÉP', theirs: 12, ours: 28, reason: 'own' }
  expect(describeNote({ code: 'number-differs', params, wording: ['Régi.', 'It is old.'] }, 'en')).toBe(
    'ÉP: 12 in the spreadsheet, 28 here. It is old.',
  )
})

it("says when a difference is the spreadsheet's own fault, and only then", () => {
  const told = (reason: string) =>
    describeNote({ code: 'number-differs', params: { what: 'TÉ', theirs: 1, ours: 2, reason } }, 'en')
  expect(told('mesterfegyver')).toContain("the spreadsheet's own fault")
  expect(told('typed-over')).not.toContain('fault')
})
