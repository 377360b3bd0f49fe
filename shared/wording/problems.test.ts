import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { EDITIONS } from '../editions'
import { createRulebook } from '../game/rulebook'
import { deriveSheet, type Sheet } from '../game/sheet'
import { arbitrariesOf } from '../game/testing/arbitraries'
import { THRESHOLD_CASES } from '../k100/testing/broken-rules'
import { sheetOf } from '../k100/testing/characters'
import { describeProblem } from './problems'
import { UNFILLED } from './testing/gaps'

const messagesOf = ({ rules, problems }: Sheet) =>
  problems.flatMap((problem) => LANGUAGES.map((language) => describeProblem(rules, problem, language)))
const gapsIn = (sheet: Sheet) => messagesOf(sheet).filter((text) => UNFILLED.test(text))

describe('a problem', () => {
  it('is worded in full for every code', () => {
    expect(THRESHOLD_CASES.flatMap(({ outside }) => gapsIn(sheetOf(outside)))).toEqual([])
  })

  it.each(EDITIONS)('is worded in full for any $id character', (edition) => {
    const rules = createRulebook(edition)
    fc.assert(
      fc.property(arbitrariesOf(edition).anyCharacter, (character) => {
        expect(gapsIn(deriveSheet(rules, character))).toEqual([])
      }),
    )
  })

  it('gives the value and the limit', () => {
    expect(messagesOf(sheetOf({ cm: 5 }))).toEqual([
      'CM 5: ezen a szinten legfeljebb 4 lehet.',
      'CM 5: at most 4 at this level.',
    ])
  })

  it('names what is lacking, and of two steps only the higher', () => {
    expect(messagesOf(sheetOf({ fortelyok: { Fakír: 2 } }))).toEqual([
      'Fakír követelménye nem teljesül: Önuralom +3.',
      'Fakír needs Önuralom +3.',
    ])
  })
})
