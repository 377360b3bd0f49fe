import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { EDITIONS } from '../editions'
import { rollRecordSchema } from '../game/table/schema'
import { SUPPRESSION_REASONS, TERM_SOURCES } from '../game/terms'
import { anyResultsOf, breakdownsIn } from '../game/testing/terms'
import { describeSuppression, describeTerm } from './terms'
import { UNFILLED } from './testing/gaps'

describe.each(LANGUAGES)('terms in %s', (language) => {
  it('have wording for every source and every reason', () => {
    const texts = [
      ...TERM_SOURCES.map((source) => describeTerm({ source, amount: 1, name: 'Név', value: 2 }, language)),
      ...SUPPRESSION_REASONS.map((reason) => describeSuppression(reason, language)),
    ]
    expect(texts.filter((text) => UNFILLED.test(text))).toEqual([])
  })

  it.each(['moon-phase', 'constructor'])('logged with the unknown source or reason %s read as plain text', (source) => {
    const terms = [
      { source, amount: 1, name: 'Telihold' },
      { source, amount: 0, suppressed: { reason: source, amount: 2 } },
    ]
    const { dice } = rollRecordSchema.parse({
      who: [],
      what: '',
      dice: [{ role: 'roll', faces: 10, face: 3, typed: false, terms }],
    })
    expect(dice[0]!.terms.map((term) => describeTerm(term, language))).toEqual(['Telihold', source])
    expect(describeSuppression(source, language)).toBe(source)
  })

  it.each(EDITIONS)('of $id carry the name and the value that their wording asks for', (edition) => {
    fc.assert(
      fc.property(anyResultsOf(edition), (results) => {
        const terms = [
          ...breakdownsIn(results).flatMap(({ terms }) => terms),
          ...(results.sheet.armour?.price?.factors ?? []),
        ]
        const isNamed = (term: (typeof terms)[number]) =>
          describeTerm(term, language) === describeTerm({ name: '{name}', value: NaN, ...term }, language)
        expect(terms.filter((term) => !isNamed(term) || UNFILLED.test(describeTerm(term, language)))).toEqual([])
      }),
      { numRuns: 100 },
    )
  })
})

it("names a table's row in the reader's language", () => {
  const term = { source: 'wind', id: 'storm', amount: 8 } as const
  expect(LANGUAGES.map((language) => describeTerm(term, language))).toEqual(['Szél: Viharos', 'Wind: Storm'])
})
