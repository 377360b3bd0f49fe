import { expect, it } from 'vitest'
import { bareHandsOf, combatValuesOf } from '../../game/table/combat-values'
import { melee, ranged, sheetOf } from '../testing/characters'

const [SWORD, LANCE, DAGGER] = ['Kard, lovag', 'Kopja, harci', 'Tőr']

it.each([
  ['the sword rather than a lance', [melee(LANCE), melee('Kopja, torna'), melee(SWORD)], [SWORD]],
  ['bare hands rather than a lance', [melee(LANCE)], ['Puszta kéz']],
  ['a lance that is marked', [melee(SWORD), melee(LANCE, { hand: 'main' })], [LANCE]],
  ['what is marked in the off hand alone', [melee(SWORD), melee(DAGGER, { hand: 'off' })], [DAGGER]],
  ['a pair', [melee(DAGGER, { hand: 'off' }), melee(SWORD, { hand: 'main' })], [SWORD, DAGGER]],
])('068_04: the stance holds %s', (_, weapons, names) => {
  expect(combatValuesOf(sheetOf({ weapons })).held.map(({ weapon }) => weapon.name)).toEqual(names)
})

it('names the weapon whose CÉ it shows', () => {
  const { aimed, ce } = combatValuesOf(
    sheetOf({ weapons: [ranged('Nyílpuska'), ranged('Rövid íj', { hand: 'main' })] }),
  )
  expect([aimed?.weapon.name, aimed?.equipped.ce.total]).toEqual(['Rövid íj', ce?.total])
})

it('leaves bare hands to those with nothing to use on foot', () => {
  expect(bareHandsOf(sheetOf({ weapons: [melee(LANCE)] }))?.weapon.name).toBe('Puszta kéz')
  expect(bareHandsOf(sheetOf({ weapons: [melee(DAGGER)] }))).toBeUndefined()
})
