import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { SUPPRESSION_REASONS, TERM_SOURCES } from '../game/terms'
import { anyResults, breakdownsIn } from '../k100/testing/terms'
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

  it('carry the name and the value that their wording asks for', () => {
    fc.assert(
      fc.property(anyResults, (results) => {
        const terms = [
          ...breakdownsIn(results).flatMap(({ terms }) => terms),
          ...(results.sheet.armour?.price.factors ?? []),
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
