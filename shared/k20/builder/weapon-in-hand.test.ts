import { expect, test } from 'vitest'
import { wieldAlone } from '../../game/melee/hands'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import { combatValuesOf } from '../../game/table/combat-values'
import { K20 } from '../edition'
import { afterBuilderRoundTrip, leftOutOf, writeBuilderFile } from './files'
import { read, weapons } from './testing/built'

const GEAR = {
  fegyverek: weapons('Tőr', 'Kard, hosszú', 'Tőr'),
  távfegyverek: weapons('Rövid íj', 'Hosszú íj'),
  pajzs: { méret: 'közepes' },
}
const reading = (melee: number, ranged: number) =>
  read(GEAR, { aktív_fegyver_index: melee, aktív_távfegyver_index: ranged }).character

function inHand(character) {
  const { held, drawn, aimed } = combatValuesOf(deriveSheet(createRulebook(K20), character))
  return { held: (drawn ?? held[0]).weapon.name, aimed: aimed?.weapon.name }
}
function indexes(character) {
  const { session } = JSON.parse(writeBuilderFile(character))
  return [session.aktív_fegyver_index, session.aktív_távfegyver_index]
}

test.each([
  [0, 0, { held: 'Tőr', aimed: 'Rövid íj' }],
  [1, 1, { held: 'Kard, hosszú', aimed: 'Hosszú íj' }],
  [2, 1, { held: 'Tőr', aimed: 'Hosszú íj' }],
  [-1, -1, { held: 'Puszta kéz' }],
  [-1, 0, { held: 'Rövid íj' }],
  [-2, 0, { held: 'Közepes Pajzs' }],
])('the indexes %i and %i come in, and go back with no row added', (melee, ranged, expected) => {
  const character = reading(melee, ranged)
  expect(inHand(character)).toMatchObject(expected)
  expect(indexes(character)).toEqual([melee, ranged])
  expect(JSON.parse(writeBuilderFile(character)).fegyverek).toHaveLength(3)
})

test.each([0, 1, 2, 3, 4, 5])('weapon %i, taken in hand here, is in hand after a file', (index) => {
  const character = reading(-1, -1)
  wieldAlone(character, index)
  expect(afterBuilderRoundTrip(character, 'file').weapons.map(({ name, hand }) => hand && name)).toContain(
    character.weapons[index].name,
  )
  expect(inHand(afterBuilderRoundTrip(character, 'file')).held).toBe(inHand(character).held)
  expect(leftOutOf(character, 'link').map(({ code }) => code)).toContain('stance')
})

test('with nothing marked it writes what the sheet shows, and counts only the rows that it writes', () => {
  const own = { id: 'custom-bot', name: 'Saját bot', kind: 'melee', mesterfegyver: 0, quality: 0 }
  const { weapons, ...rest } = reading(0, 0)
  expect(indexes({ ...rest, weapons: [own, ...weapons.map(({ hand, ...entry }) => entry)] })[0]).toBe(1)
})
