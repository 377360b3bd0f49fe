// 065_04, R21: two weapons in k100.
import type { Requirement } from '../../game/catalog/schema'
import { fokOf, fortelyTermAt, type CharacterContext } from '../../game/character/knowledge'
import {
  MAX_BLADES,
  PARRYING,
  TWO_WEAPONS,
  harcmodorNeeds,
  longerFirst,
  type Pairing,
} from '../../game/melee/two-weapons'
import type { MeleeValues } from '../../game/melee/weapon'
import type { SuppressionReason } from '../../game/terms'

const slower = (first: number | null, second: number | null): number | null =>
  first === null || second === null ? null : Math.max(first, second)

export function pairing({ rules, character }: CharacterContext, mainHand: MeleeValues, offHand: MeleeValues): Pairing {
  const [main, off] = longerFirst(mainHand, offHand)
  const fok = fokOf(character, TWO_WEAPONS)
  const isTooLong = main.weapon.blade + off.weapon.blade > MAX_BLADES
  const tooLong = isTooLong && 'blades-too-long'
  const areEqual = main.weapon.blade === off.weapon.blade
  const isParryingWeapon = off.weapon.traits.includes('parrying')
  // 068_03: the fejvadász sword can parry, and is a whole weapon for one who cannot.
  const canParry = (isParryingWeapon || off.weapon.id === 'kard-fejvadasz') && fokOf(character, PARRYING) > 0
  const parrying = canParry && fok === 0
  const below = (needed: number): SuppressionReason | false => tooLong || (fok < needed && 'fok-too-low')
  const strength: Requirement[] = areEqual && main.weapon.blade === 1 ? [{ type: 'attribute', id: 'ero', min: 2 }] : []
  return {
    main,
    off,
    parrying,
    speed: areEqual ? slower(main.weapon.speed, off.weapon.speed) : main.weapon.speed,
    whyNot(hand, value) {
      if (hand === 'main') return { weapon: tooLong, mesterfegyver: parrying ? tooLong : below(2) }
      if (value !== 've' || !(isParryingWeapon || canParry)) return { weapon: below(1), mesterfegyver: below(3) }
      const why = tooLong || (!canParry && 'fok-too-low')
      return { weapon: why, mesterfegyver: why }
    },
    whyNoHarckeret: tooLong,
    untrained: () => fortelyTermAt(rules, TWO_WEAPONS, 0, -10),
    striker: main,
    offHandHitsOn: parrying ? undefined : areEqual ? 3 : 2,
    isTooLong,
    needs: [...harcmodorNeeds(fok, main, off), ...strength],
  }
}
