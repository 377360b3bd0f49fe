import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { mesterfegyverOf } from '../character/knowledge'
import { readCharacterFile, writeCharacterFile } from '../file/character-file'
import { noHouseRules } from '../rulebook'
import { deriveSheet } from '../sheet'
import { combatValuesOf } from '../table/combat-values'
import { ID, characterKit, melee } from '../testing/characters'
import { DEFAULT_RATES, noMoney } from './coins'
import { gearOf, handedOver, withGear, withSpareInUse } from './gear'
import { treasureSchema } from './schema'
import { PURSE, gearIn, handedOut } from './treasure'

const SWORD = 'Kard, hosszú'
const arrows = (count, note?) => ({ name: 'Nyíl', size: 'small', count, note })

describe.each(EDITIONS)('gear in $id', (edition) => {
  const { RULES, character } = characterKit(edition)
  const [light, heavy] = Object.keys(edition.armoury.structures)
  const hand = (from, to, place, count?) =>
    handedOver(RULES, { giver: character(from), receiver: { ...character(to), id: 'other' } }, place, count)
  const loadOf = (spec) => deriveSheet(RULES, character(spec)).burden.load.spent.total

  it('hands over a part of a pile or all of it, and keeps things with different notes apart', () => {
    const piles = (from, to, count) =>
      Object.values(hand({ equipment: [from] }, { equipment: [to] }, { kind: 'item', index: 0 }, count)).map(
        ({ equipment }) => equipment,
      )
    expect(piles(arrows(20), arrows(3), 5)).toEqual([[arrows(15)], [arrows(8)]])
    expect(piles(arrows(2, 'ezüst'), arrows(3), 5)).toEqual([[], [arrows(3), arrows(2, 'ezüst')]])
    expect(piles(arrows(2), arrows(9999), 2)[1]).toEqual([arrows(9999), arrows(2)])
  })

  it('hands over a weapon with its quality and size, and each keeps their own Mesterfegyver and grip', () => {
    const sword = melee(SWORD, { mesterfegyver: 2, quality: 1, size: 'medium', hand: 'main' })
    const own = melee(SWORD, { mesterfegyver: 1, hand: 'main' })
    const { giver, receiver } = hand({ weapons: [sword] }, { weapons: [own] }, { kind: 'weapon', index: 0 })
    expect([giver.weapons, receiver.equipment]).toEqual([[], []])
    expect(mesterfegyverOf(giver, receiver.weapons[0])).toBe(2)
    expect(receiver.weapons.map((each) => [each.mesterfegyver, each.quality, each.size, each.hand])).toEqual([
      [1, 0, undefined, 'main'],
      [1, 1, 'medium', undefined],
    ])
  })

  it('leaves them holding what they held, though a better weapon arrives', () => {
    const sword = { kind: 'weapon', entry: character({ weapons: [melee(SWORD, { quality: 2 })] }).weapons[0] }
    function heldAfter(weapons) {
      const after = withGear(RULES, withGear(RULES, character({ weapons }), sword), sword)
      const { drawn, held } = combatValuesOf(deriveSheet(RULES, after))
      return after.weapons.indexOf((drawn ?? held[0]).entry)
    }
    const bow = { name: 'Rövid íj', kind: 'ranged' }
    expect([[melee(SWORD)], [bow], [bow, melee('Tőr')], []].map(heldAfter)).toEqual([0, 0, 1, 0])
  })

  it('puts nothing on that arrives, and keeps what is worn', () => {
    const knight = { armour: { structure: heavy, quality: 1 }, shield: { size: 'nagy' } }
    const scout = { armour: { structure: light }, shield: { size: 'kis' } }
    expect(hand(knight, {}, { kind: 'armour' }).receiver.armour).toMatchObject({ structure: heavy, worn: false })
    expect(hand(knight, {}, { kind: 'shield' }).receiver.shield).toEqual({ size: 'nagy', place: 'back' })
    const { giver, receiver } = hand(knight, scout, { kind: 'armour' })
    expect([giver.armour, receiver.armour]).toEqual([undefined, character(scout).armour])
    expect(withSpareInUse(receiver, { kind: 'armour', index: 0 })).toMatchObject({
      armour: { structure: heavy, quality: 1, worn: true },
      spareArmours: [{ structure: light, worn: false }],
    })
    const shielded = hand(knight, scout, { kind: 'shield' }).receiver
    expect(shielded).toMatchObject({ shield: { size: 'kis', place: 'hand' }, spareShields: [{ size: 'nagy' }] })
    expect(withSpareInUse(shielded, { kind: 'shield', index: 0 })).toMatchObject({
      shield: { size: 'nagy', place: 'hand' },
      spareShields: [{ size: 'kis' }],
    })
  })

  it("carries spares and a weapon's size in the character's file", () => {
    const own = character({
      weapons: [melee(SWORD, { size: 'large' })],
      spareArmours: [{ structure: heavy }],
      spareShields: [{ size: 'kis' }],
    })
    const text = writeCharacterFile(edition, own, noHouseRules(edition))
    expect(gearOf(own)).toHaveLength(3)
    expect(readCharacterFile(edition, JSON.parse(text), () => ID).character).toEqual(own)
  })

  it('K18: counts a weapon as load only with a size, and then once', () => {
    const listed = (count) => [{ name: SWORD, size: 'medium', count }]
    const sized = [melee(SWORD, { size: 'medium' })]
    expect(loadOf({ weapons: [melee(SWORD)] })).toBe(0)
    expect(loadOf({ weapons: [melee(SWORD)], equipment: listed(1) })).toBe(1)
    expect(loadOf({ weapons: sized })).toBe(1)
    expect(loadOf({ weapons: sized, equipment: listed(1) })).toBe(1)
    expect(loadOf({ weapons: sized, equipment: [...listed(1), ...listed(2)] })).toBe(3)
    expect(loadOf({ spareArmours: [{ structure: heavy }, { structure: heavy, pieces: ['sisak'] }] })).toBe(3)
    expect(loadOf({ spareShields: [{ size: 'nagy' }] })).toBe(edition.id === 'k20' ? 2 : 0)
  })

  it("finds a typed treasure's weapon in the book, and refuses an armour that the book lacks", () => {
    const [sword, armour] = gearIn(treasureSchema.parse({ weapons: [melee(SWORD)], armours: [{ structure: 'x' }] }))
    expect(withGear(RULES, character(), sword).weapons[0].id).toBe(RULES.melee.find(SWORD).id)
    expect(() => withGear(RULES, character(), armour)).toThrow('structure')
  })

  it('hands nothing out to one who is not there', () => {
    const treasure = treasureSchema.parse({ money: { gold: 1 }, items: [arrows(1)] })
    const party = { characters: [character()], purse: noMoney() }
    const give = (receiver, sharers) => () =>
      handedOut(
        RULES,
        DEFAULT_RATES,
        party,
        [{ treasure, taking: { takesMoney: true, receivers: [receiver] } }],
        sharers,
      )
    expect(give(ID, [PURSE])().purse.gold).toBe(1)
    for (const lost of [give('gone', [PURSE]), give(ID, ['gone']), give(ID, [])]) expect(lost).toThrow('not-found')
  })
})
