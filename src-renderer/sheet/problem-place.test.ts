import { expect, it } from 'vitest'
import { editionNamed } from '@shared/editions'
import { readCharacterFile } from '@shared/game/file/character-file'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { ID } from '@shared/game/testing/characters'
import { placeOf } from './problem-place'

const language = (subject: string, more: object = {}) => ({ name: 'Nyelvismeret', subject, fok: 2, ...more })
const CASES = [
  [
    'language-points-overspent',
    {
      fortelyok: [
        { name: 'Kultúrkör', subject: 'Toron' },
        ...['Elf', 'Ork', 'Erv'].map((each) => language(each)),
        language('Toroni', { native: true }),
      ],
    },
    { field: 'fortelyok.3', control: 'value' },
  ],
  ['quality-out-of-range', { armour: { structure: 'poszto', quality: 4 } }, { field: 'armour', control: 'quality' }],
  ['prerequisite-unmet', { shield: { size: 'nagy' }, attributes: { ero: -2 } }, { field: 'attributes.ero' }],
  [
    'prerequisite-unmet',
    { weapons: [{ name: 'Kard, kétkezes' }], attributes: { ero: -2 } },
    { field: 'attributes.ero' },
  ],
  [
    'prerequisite-unmet',
    { weapons: [{ name: 'Tőr', kind: 'melee', mesterfegyver: 2 }] },
    { field: 'weapons.0', control: 'mesterfegyver-tor' },
  ],
  ['hm-imbalance', { hm: { te: 0, ve: 40 } }, { field: 'hm', control: 've' }],
  ['fok-over-cap', { fortelyok: [language('Elf', { fok: 4 })] }, { field: 'fortelyok.0', control: 'value' }],
] as const

for (const edition of ['k100', 'k20'].map(editionNamed))
  it.each(CASES)(`leads from %s to its own control: ${edition.id}, %#`, (code, own, place) => {
    const json = { format: 'szilank-character', version: 1, name: 'Örs', ...own }
    const { character } = readCharacterFile(edition, json, () => ID)
    const problem = deriveSheet(createRulebook(edition), character).problems.find((each) => each.code === code)
    expect(placeOf(character, problem!)).toEqual(place)
  })
