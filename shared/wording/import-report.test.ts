import { expect, it } from 'vitest'
import type { Phrase } from '../core/phrase'
import type { ImportNote } from '../game/file/notes'
import { importReport } from './import-report'

const OLD: Phrase = ['Régi.', 'Old.']
const ODD: Phrase = ['Fura.', 'Odd.']
const differs = (what: string, rest: Partial<ImportNote>): ImportNote => ({
  code: 'number-differs',
  params: { what, theirs: 1, ours: 4 },
  ...rest,
})

it('gives each reason once, and marks the rows with it', () => {
  const shares = [
    { wording: ODD, amount: 5 },
    { wording: OLD, amount: -2 },
  ]
  const { numbers, reasons } = importReport([differs('kp-left', { wording: OLD }), differs('VÉ', { shares })], 'en')
  expect(reasons).toEqual(['Old.', 'Odd.'])
  expect(numbers).toEqual([
    { what: 'KP left', theirs: '1', ours: '4', marks: [{ reason: 0 }] },
    {
      what: 'VÉ',
      theirs: '1',
      ours: '4',
      marks: [
        { reason: 1, amount: 5 },
        { reason: 0, amount: -2 },
      ],
    },
  ])
})

it('makes one row of a number that several notes explain', () => {
  const notes = [OLD, ODD].map((wording) => differs('TÉ', { code: 'builder-differs', wording }))
  expect(importReport(notes, 'hu').numbers).toMatchObject([{ marks: [{ reason: 0 }, { reason: 1 }] }])
})

it('keeps wounds apart from the other notes, and repeats none', () => {
  const gift: ImportNote = { code: 'made-gift', params: { name: 'Úszás' } }
  expect(importReport([gift, { code: 've-loss-kept', params: { veLoss: 3 } }, gift], 'en')).toMatchObject({
    warnings: [expect.stringContaining('VÉ is 3 lower')],
    remarks: [expect.stringContaining('Úszás')],
  })
})
