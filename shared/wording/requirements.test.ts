import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { EDITIONS } from '../editions'
import type { Requirement } from '../game/catalog/schema'
import { K100 } from '../k100/edition'
import { describeRequirement, describeRequirements } from './requirements'
import { UNFILLED } from './testing/gaps'

const ero: Requirement = { type: 'attribute', id: 'ero', min: 1 }
const bow: Requirement = { type: 'skill', id: 'ijaszat', min: 5 }

describe('a requirement', () => {
  it.each<[Requirement, string, string]>([
    [ero, 'Erő +1', 'Erő +1'],
    [{ type: 'fortely', id: 'lovas-harc', min: 2 }, 'Lovas harc 2. fok', 'Lovas harc fok 2'],
    [{ type: 'race', ids: ['elf', 'felelf'] }, 'faj: Elf vagy Félelf', 'race: Elf or Félelf'],
    [{ type: 'tradition', ids: ['slan'], min: 3 }, 'Tradíció 3 (Slan)', 'Tradíció 3 (Slan)'],
    [{ type: 'tradition', min: 3 }, 'Tradíció 3', 'Tradíció 3'],
    [{ type: 'level', min: 5 }, '5. tapasztalati szint', 'level 5'],
    [
      { type: 'any', of: [bow, { type: 'all', of: [ero, bow] }] },
      'Íjászat 5 vagy (Erő +1 és Íjászat 5)',
      'Íjászat 5 or (Erő +1 and Íjászat 5)',
    ],
    [
      { type: 'any', of: [bow, { ...bow, id: 'loveszet' }, { ...bow, id: 'hajitas' }] },
      'Íjászat, Lövészet vagy Hajítás 5',
      'Íjászat, Lövészet or Hajítás 5',
    ],
    [
      { type: 'any', of: [bow, { ...bow, id: 'loveszet', min: 6 }, { ...bow, id: 'hajitas' }] },
      'Íjászat 5 vagy Lövészet 6 vagy Hajítás 5',
      'Íjászat 5 or Lövészet 6 or Hajítás 5',
    ],
  ])('%j reads well', (need, hu, en) => {
    expect(LANGUAGES.map((language) => describeRequirement(K100.catalog, need, language))).toEqual([hu, en])
  })

  it('is parted from the next by a semicolon', () => {
    expect(describeRequirements(K100.catalog, [ero, bow], 'en')).toBe('Erő +1; Íjászat 5')
  })

  it('is left out where a later fok asks for more of the same', () => {
    expect(describeRequirements(K100.catalog, [bow, ero, { ...bow, min: 8 }], 'en')).toBe('Íjászat 8; Erő +1')
  })

  it('is kept where a later level asks for less, as Mászás does of Erő', () => {
    const needs = K100.catalog.skills
      .get('maszas')!
      .requirements.flatMap(({ level, needs }) => (level <= 9 ? needs : []))
    expect(describeRequirements(K100.catalog, needs, 'en')).toBe('Erő -1; Ügyesség +2; Önuralom +1')
  })
})

describe.each(EDITIONS)('a requirement of $id', ({ catalog }) => {
  it.each(LANGUAGES)('is complete in %s', (language) => {
    const needs = [
      ...catalog.skills.all.flatMap(({ requirements }) => requirements),
      ...catalog.fortelyok.all.flatMap(({ foks }) => foks),
      ...catalog.traditions.all,
      ...catalog.melee.all,
      ...catalog.ranged.all,
    ].flatMap(({ needs }) => needs)
    expect(needs.length).toBeGreaterThan(300)
    expect(
      needs.map((need) => describeRequirement(catalog, need, language)).filter((text) => UNFILLED.test(text)),
    ).toEqual([])
  })
})
