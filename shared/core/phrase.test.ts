import { describe, expect, it } from 'vitest'
import { decimal, percent, say, signed, wholePercent } from './phrase'
import { languageOf } from './text'

describe('a phrase', () => {
  it('is filled in, with the decimal mark of its language', () => {
    const phrase = ['{name}: {value} penge', '{name}: {value} blades'] as const
    expect(say(phrase, 'hu', { name: 'Kard', value: 1.5 })).toBe('Kard: 1,5 penge')
    expect(say(phrase, 'en', { name: 'Kard', value: 0 })).toBe('Kard: 0 blades')
  })

  it('takes a name as plain text', () => {
    expect(say(['', '{name}!'], 'en', { name: '$& {value}', value: 1 })).toBe('$& {value}!')
  })

  it('is Hungarian for a Hungarian locale, else English', () => {
    expect(['hu', 'HU-hu', 'de-DE', ''].map(languageOf)).toEqual(['hu', 'hu', 'en', 'en'])
  })
})

describe('a number', () => {
  it('is never grouped, and has at most three decimals', () => {
    expect([28269, 0.1 + 0.2, 1 / 7].map((value) => decimal(value, 'hu'))).toEqual(['28269', '0,3', '0,143'])
  })

  it('is signed, zero with a plus', () => {
    expect([3, 0, -0, -3].map((value) => signed(value))).toEqual(['+3', '+0', '+0', '-3'])
  })

  it.each([
    [0, '0%'],
    [0.0001, '<0,1%'],
    [1 / 3, '33,3%'],
    [0.57, '57%'],
    [0.9999, '>99,9%'],
    [1, '100%'],
  ])('%f is the chance %s', (chance, text) => {
    expect(percent(chance, 'hu')).toBe(text)
  })

  it('is a whole percent on a screen, where only what is sure reads 0% or 100%', () => {
    expect([0, 0.004, 0.125, 0.996, 1].map(wholePercent)).toEqual(['0%', '<1%', '13%', '>99%', '100%'])
  })
})
