import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { readCharacterFile, writeCharacterFile } from '../file/character-file'
import { putInHand } from '../melee/hands'
import { noHouseRules } from '../rulebook'
import { deriveSheet } from '../sheet'
import { ID, characterKit, melee } from '../testing/characters'
import { ledgerOf, levelledUp } from './ledger'
import { addWeapon, removeWeapon, setMesterfegyver } from './mastery'
import { fortelyOffers } from './offers'
import type { Character } from './schema'

const changed = (character: Character, change: (draft: Character) => unknown): Character =>
  produce(character, (draft) => void change(draft))

describe.each(EDITIONS)('in $id', (edition) => {
  const { RULES, character } = characterKit(edition)
  const sheetOf = (of: Character) => deriveSheet(RULES, of)
  const spent = (of: Character) => sheetOf(of).budgets.kp.spent.total
  const armed = character({ weapons: [melee('Kard, hosszú', { mesterfegyver: 2, quality: 3, hand: 'main' })] })
  const sword = { id: 'kard-hosszu', name: 'Kard, hosszú', kind: 'melee', mesterfegyver: 0, quality: 0 } as const
  const disarmed = changed(armed, (draft) => removeWeapon(draft, 0))

  describe('Mesterfegyver', () => {
    it('outlives its weapon, with its price and its prerequisite', () => {
      expect(disarmed).toMatchObject({ weapons: [], masteries: [{ ...sword, mesterfegyver: 2 }] })
      expect(spent(disarmed)).toBe(12)
      expect(sheetOf(disarmed).budgets.hm).toEqual(sheetOf(armed).budgets.hm)
      expect(sheetOf(disarmed).problems).toContainEqual(
        expect.objectContaining({ field: 'fortelyok', unmet: [{ type: 'skill', id: 'kardvivas', min: 8 }] }),
      )
    })

    it('is found by the next such weapon', () => {
      const rearmed = changed(disarmed, (draft) => addWeapon(draft, sword))
      expect(rearmed).toEqual({ ...armed, weapons: [{ ...sword, mesterfegyver: 2 }] })
      expect(rearmed).not.toHaveProperty('masteries')
    })

    it('stays with the other of two such weapons', () => {
      const two = character({ weapons: [melee('Tőr', { mesterfegyver: 1 }), melee('Tőr')] })
      expect(changed(two, (draft) => removeWeapon(draft, 0))).toEqual({ ...two, weapons: [two.weapons[0]] })
    })

    it('is changed and removed on purpose', () => {
      const at = (fok: number) => changed(disarmed, (draft) => setMesterfegyver(draft, sword, fok))
      expect([3, 0].map(at).map(spent)).toEqual([18, 0])
      expect(at(0)).not.toHaveProperty('masteries')
    })

    it('can be bought before the weapon', () => {
      const offer = fortelyOffers(sheetOf(character())).find(({ name }) => name === 'Mesterfegyver: Hosszú íj')!
      const taught = changed(character(), offer.take)
      expect(taught).toMatchObject({ weapons: [], masteries: [{ id: 'hosszu-ij', mesterfegyver: 1 }] })
      expect(spent(taught)).toBe(offer.price.cost)
    })

    it('makes no entry in the ledger when its weapon goes or returns', () => {
      const lost = changed(levelledUp(armed), (draft) => removeWeapon(draft, 0))
      const found = changed(levelledUp(lost), (draft) => addWeapon(draft, sword))
      expect(ledgerOf(RULES, found).map(({ changes }) => changes.length)).toEqual([1, 0, 0])
    })

    it('comes back from a file, and moves to a weapon that the file lists', () => {
      const veteran = levelledUp(disarmed)
      const file = JSON.parse(writeCharacterFile(edition, veteran, noHouseRules(edition)))
      expect(readCharacterFile(edition, file, () => ID).character).toEqual(veteran)
      const { character: read } = readCharacterFile(edition, { ...file, weapons: [sword] }, () => ID)
      expect([read.weapons[0]!.mesterfegyver, read.masteries]).toEqual([2, undefined])
    })
  })

  describe('the two hands', () => {
    const pair = character({ weapons: [melee('Kard, rapír', { hand: 'main' }), melee('Tőr', { hand: 'off' })] })
    const hands = ({ weapons }: Character) => weapons.map(({ hand }) => hand)

    it('swap their weapons, and swap them back', () => {
      const swapped = changed(pair, (draft) => putInHand(draft, 'main', 1))
      expect(hands(swapped)).toEqual(['off', 'main'])
      expect(changed(swapped, (draft) => putInHand(draft, 'off', 1))).toEqual(pair)
    })

    it('pass a weapon to an empty hand without doubling it', () => {
      const emptied = changed(pair, (draft) => putInHand(draft, 'main', -1))
      expect(hands(changed(emptied, (draft) => putInHand(draft, 'main', 1)))).toEqual([undefined, 'main'])
    })
  })
})
