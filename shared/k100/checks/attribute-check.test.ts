import { describe, expect, it } from 'vitest'
import type { AttributeId } from '../../game/attributes'
import { evaluateAttributeCheck, type AttributeCheck } from '../../game/checks/attribute-check'
import { RULES, character, type Spec } from '../testing/characters'
import { calling } from '../testing/checks'

const roll = (attribute: AttributeId, spec: Spec, rest: Partial<AttributeCheck> = {}) =>
  evaluateAttributeCheck(RULES, { attributes: [attribute], target: 6, called: [], ...rest }, character(spec))
const baseOf = (...check: Parameters<typeof roll>) => roll(...check).rolls[0].base.total

describe('an attribute check', () => {
  it('014_02 example: Ügyesség 2 against 6 and 5 is a half and two thirds, a third in all', () => {
    const { rolls, chance } = roll('ugyesseg', { ugyesseg: 2 }, { then: [5] })
    expect([...rolls.map((each) => each.chance), chance]).toEqual([1 / 2, 2 / 3, 1 / 3])
  })

  it('makes the further rolls of a combined check with the second attribute', () => {
    const { rolls } = roll('ugyesseg', { ugyesseg: 2, ero: 4 }, { then: [5], secondAttribute: 'ero', modifier: -1 })
    expect(rolls.map(({ base }) => base.total)).toEqual([1, 3])
  })

  it.each<[AttributeId, string, number, number]>([
    ['edzettseg', 'Futás', 2, 2],
    ['gyorsasag', 'Sprint', 1, 2],
    ['gyorsasag', 'Sprint', 0, 0],
    ['ero', 'Sprint', 1, 0],
    ['edzettseg', 'Kitartás', 1, 1],
    ['edzettseg', 'Úszás', 2, 4],
    ['ugyesseg', 'Csomózás', 2, 4],
    ['ugyesseg', 'Kötelékből szabadulás', 1, 2],
    ['onuralom', 'Hidegvér', 1, 1],
  ])('of %s takes from %s at fok %i +%i, when called', (attribute, name, fok, bonus) => {
    const spec = { fortelyok: { [name]: fok } }
    expect([baseOf(attribute, spec, { called: calling([name]) }), baseOf(attribute, spec)]).toEqual([bonus, 0])
  })

  it('021: costs a Gnóm or Törpe 2 when running, swimming or walking', () => {
    expect(
      ['Gnóm', 'Törpe', 'Ember'].map((race) => baseOf('gyorsasag', { race }, { circumstances: ['travelling'] })),
    ).toEqual([-2, -2, 0])
    expect(baseOf('gyorsasag', { race: 'Törpe' })).toBe(0)
  })

  it('R15: ignores wounds and MGT', () => {
    expect(baseOf('ugyesseg', { wounds: { ep: 11 }, armour: { structure: 'lemez' } })).toBe(0)
  })

  it.each([
    ['kis', 0, 0],
    ['kozepes', -2, -1],
    ['nagy', -4, -3],
  ])('with a %s shield loses %i in hand and %i on the back, if it involves movement', (size, ...penalties) => {
    expect(['hand', 'back'].map((place) => baseOf('ugyesseg', { shield: { size, place } }))).toEqual(penalties)
    expect(baseOf('emlekezet', { shield: { size } })).toBe(0)
  })
})
