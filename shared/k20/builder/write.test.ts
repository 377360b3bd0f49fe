import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Character } from '../../game/character/schema'
import { readCharacterFile, writeCharacterFile } from '../../game/file/character-file'
import { createRulebook, noHouseRules } from '../../game/rulebook'
import { sampleParty } from '../../game/sample-party'
import { deriveSheet } from '../../game/sheet'
import { arbitrariesOf } from '../../game/testing/arbitraries'
import { K20 } from '../edition'
import { afterBuilderRoundTrip, leftOutOf, writeBuilderBackup, writeBuilderFile } from './files'
import { anyBuilderFile } from './testing/arbitrary'
import { NEW_ID, read, readAll } from './testing/built'
import { linkJson } from './write'

const VIAS = ['file', 'link'] as const
const ours = (json: object) =>
  readCharacterFile(K20, { format: 'szilank-character', version: 1, name: 'Örs', ...json }, () => NEW_ID).character
const written = (character: Character) => JSON.parse(writeBuilderFile(character))
const codes = (character: Character, via: 'file' | 'link') => leftOutOf(character, via).map(({ code }) => code)

/** Mesterfegyver is stored with its weapon, so its place in the list is not kept. */
function inOrder<File extends { fortélyok: { név: string; spec_elem: string }[] }>(file: File) {
  const key = ({ név, spec_elem }: File['fortélyok'][number]) => (név === 'Mesterfegyver' ? spec_elem : '')
  return { ...file, fortélyok: file.fortélyok.toSorted((first, second) => key(first).localeCompare(key(second))) }
}

test('builder file → app → builder file keeps every field, through our own file too', () => {
  fc.assert(
    fc.property(anyBuilderFile, (file) => {
      const { character } = readAll(file)[0]!
      expect(inOrder(written(character))).toEqual(inOrder(file))
      const stored = ours(JSON.parse(writeCharacterFile(K20, character, noHouseRules(K20))))
      expect(written(stored)).toEqual(written(character))
    }),
  )
}, 60_000)

test.each(VIAS)(
  'any character reads back from a %s, and a second trip changes nothing',
  (via) => {
    fc.assert(
      fc.property(arbitrariesOf(K20).anyCharacter, (character) => {
        const once = afterBuilderRoundTrip(character, via)
        expect(once.id).toBe(character.id)
        expect(inOrder(written(afterBuilderRoundTrip(once, via)))).toEqual(inOrder(written(once)))
      }),
      { numRuns: 100 },
    )
  },
  60_000,
)

test.each(VIAS)('the sample party has the same KP and base values after a %s', (via) => {
  const figures = (character: Character) => {
    const { budgets, base, life } = deriveSheet(createRulebook(K20), character)
    return [budgets.kp.left, life.ep.total, ...Object.values(base).map(({ total }) => total)]
  }
  for (const character of sampleParty(K20, 'hu', () => NEW_ID)) {
    // The builder has no Mágia metódus and no Szféra.
    const fortelyok = character.fortelyok.filter(({ id }) => !id.startsWith('magia-metodus'))
    const skills = character.skills.filter(({ id }) => !id.endsWith('szfera'))
    expect(figures(afterBuilderRoundTrip(character, via)), character.name).toEqual(
      figures({ ...character, fortelyok, skills }),
    )
  }
})

describe('what the format cannot carry', () => {
  const laden = ours({
    race: 'Félóriás',
    skills: [{ name: 'Sakk', level: 3 }],
    fortelyok: [{ name: 'Mágia metódus: Áldás' }, { name: 'Nyelvismeret', subject: 'Óriás', native: true }],
    weapons: [
      { name: 'Csúzli', kind: 'ranged' },
      { name: 'Hosszú íj', quality: 2, builtForEro: 3 },
    ],
    armour: { structure: 'lemez', pieces: ['sisak'], worn: false },
    equipment: [{ name: 'Gyűrű' }, { name: 'Zsák', size: 'medium', count: 2 }],
    money: { gold: 25 },
    wounds: { ep: 3, fp: 1 },
    notes: 'Tartozik.',
    kmNotes: 'TITOK',
    waivers: [{ problem: 'x', reason: 'TITOK' }],
    portrait: 'data:image/png;base64,AAAA',
  })
  const inPlay = 'race skills fortelyok weapons mother-tongue ranged-quality built-for-ero armour-pieces items money'

  test('is told, and a link leaves out more than a file', () => {
    expect(codes(laden, 'file').join(' ')).toBe(`${inPlay} portrait records km-notes`)
    expect(codes(laden, 'link').join(' ')).toBe(`${inPlay} notes wounds stance portrait records km-notes`)
    expect(VIAS.flatMap((via) => codes(ours({}), via))).toEqual([])
  })

  test("is listed in the file's notes, which do not grow on the way back", () => {
    const file = written(laden)
    expect(file.jegyzetek).toMatch(/^Tartozik\.\n\n=== .*Sakk \(3\).*Gyűrű.*25 arany.* ===$/s)
    expect(file.felszerelés.nagy_tárgyak).toHaveLength(2)
    expect(afterBuilderRoundTrip(laden, 'file')).toMatchObject({ notes: 'Tartozik.', wounds: { ep: 3, fp: 1 } })
    expect(read({ jegyzetek: `${file.jegyzetek}\nÚj sor.` }).character.notes).toBe('Tartozik.\nÚj sor.')
  })

  test("never includes the KM's words", () => {
    expect(writeBuilderFile(laden) + linkJson(laden) + writeBuilderBackup([laden], '')).not.toContain('TITOK')
  })
})

test("names are spelt the builder's way", () => {
  const file = written(
    ours({
      skills: [{ name: 'Arkánum: Életerő manipulálása', level: 1 }],
      fortelyok: [{ name: 'Tájtípus: erdős' }, { name: 'Kultúrkör', subject: 'Pyarron' }],
      weapons: [{ name: 'Kard, Slan', oneHanded: true, mesterfegyver: 2 }, { name: 'Shadoni páncéltörő' }],
    }),
  )
  expect(file).toMatchObject({
    képzettségek: [{ név: 'Arkánum: Életerő Manipulálása' }],
    fortélyok: [{ név: 'Tájtípus - erdős' }, { spec_elem: 'py4r' }, { fok: 2, spec_elem: 'Kard, Slan 1K' }],
    fegyverek: [{ alap: 'Kard, Slan 1K' }],
    távfegyverek: [{ alap: 'Shad0ni páncéltörő' }],
  })
})

test.each(VIAS)('Mesterfegyver without its weapon, and for both uses of a dagger, survives a %s', (via) => {
  const character = ours({
    weapons: [
      { name: 'Tőr', kind: 'ranged', mesterfegyver: 1 },
      { name: 'Tőr', kind: 'melee', mesterfegyver: 2 },
    ],
    masteries: [{ id: 'rovid-ij', name: 'Rövid íj', kind: 'ranged', mesterfegyver: 3 }],
  })
  expect(afterBuilderRoundTrip(character, via)).toMatchObject({
    weapons: character.weapons.toReversed(),
    masteries: character.masteries,
  })
})

test('a backup gives a copy a uid of its own', () => {
  const { character } = read({ uid: 'm3k2' })
  const copy = { ...character, id: '00000000-0000-4000-8000-000000000002' }
  const backup = JSON.parse(writeBuilderBackup([character, copy], '2026-01-01T00:00:00.000Z'))
  expect(backup.karakterek).toMatchObject([{ uid: 'm3k2' }, { uid: copy.id }])
  expect(readAll(backup)).toHaveLength(2)
})
