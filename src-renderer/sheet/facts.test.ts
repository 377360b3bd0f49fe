import { produce } from 'immer'
import { expect, it, vi } from 'vitest'
import { FIRST_EDITION } from '@shared/editions'
import { schemaFor } from '@shared/edition-schemas'
import { removeWeapon, setMesterfegyver } from '@shared/game/character/mastery'
import { wieldAlone } from '@shared/game/melee/hands'
import { sampleParty } from '@shared/game/sample-party'
import { nameOfChange } from '../app/action-names'

vi.stubGlobal('document', { documentElement: {} })
const { characterDifferences } = await import('./facts')

const [hero] = sampleParty(FIRST_EDITION, 'hu', () => crypto.randomUUID())

it('an edit of one entry differs by that entry, whether or not the others are the same objects', () => {
  const [first, ...rest] = hero.skills
  const after = { ...hero, skills: [{ ...first, level: first.level + 1 }, ...rest] }
  const expected = [{ label: first.name, from: String(first.level), to: String(first.level + 1) }]
  expect(characterDifferences(hero, after)).toEqual(expected)
  expect(characterDifferences(hero, structuredClone(after))).toEqual(expected)
})

const fencer = schemaFor(hero).parse({
  ...hero,
  weapons: [
    { id: 'tor', name: 'Tőr', kind: 'melee', mesterfegyver: 1, hand: 'main' },
    { id: 'landzsa', name: 'Lándzsa', kind: 'melee' },
  ],
  armour: { structure: 'lanc' },
})

it.each([
  ['Ügyesebb kéz Tőr → Lándzsa', (draft) => wieldAlone(draft, 1)],
  ['Mesterfegyver: Tőr 1 → 2', (draft) => setMesterfegyver(draft, fencer.weapons[0], 2)],
  ['Mesterfegyver: Lándzsa 0 → 1', (draft) => setMesterfegyver(draft, fencer.weapons[1], 1)],
  ['−Tőr, −Ügyesebb kéz', (draft) => removeWeapon(draft, 0)],
  ['Viseli a páncélt igen → nem', (draft) => (draft.armour.worn = false)],
])('an edit of arms is named "%s"', (name, change) => {
  const after = produce(fencer, (draft) => void change(draft))
  expect(nameOfChange('', characterDifferences(fencer, after))).toBe(name)
})
