// 065_04_04, K13: two weapons in k20.
import { fokOf, fortelyTermAt, type CharacterContext } from '../../game/character/knowledge'
import {
  MAX_BLADES,
  PARRYING,
  TWO_WEAPONS,
  barredPairing,
  harcmodorNeeds,
  longerFirst,
  type Pairing,
} from '../../game/melee/two-weapons'
import type { MeleeValues } from '../../game/melee/weapon'
import type { SuppressionReason } from '../../game/terms'

const ARM_GUARDS = ['harito-alkarvedo', 'harito-tonfa']

export function pairing({ rules, character }: CharacterContext, mainHand: MeleeValues, offHand: MeleeValues): Pairing {
  const fok = fokOf(character, TWO_WEAPONS)
  const canParry = fokOf(character, PARRYING) > 0
  const parrying =
    offHand.weapon.traits.includes('parrying') || (offHand.weapon.id === 'kard-fejvadasz' && canParry && fok === 0)
  const isMainParrying = mainHand.weapon.traits.includes('parrying')
  if (isMainParrying && !parrying) return barredPairing(offHand, mainHand)
  // 068_02: a second one of these adds nothing.
  const isDoubled = [mainHand, offHand].every(({ weapon }) => ARM_GUARDS.includes(weapon.id))
  const [main, off] = parrying ? [mainHand, offHand] : longerFirst(mainHand, offHand)
  const isTooLong = !parrying && main.weapon.blade + off.weapon.blade > MAX_BLADES
  const below = (needed: number): SuppressionReason | false => fok < needed && 'fok-too-low'
  return {
    main,
    off,
    parrying,
    speed: main.weapon.speed,
    whyNot(hand, value) {
      if (parrying) {
        const why =
          hand === 'off' &&
          (value === 've' ? (isDoubled ? 'no-second-weapon' : !canParry && 'fok-too-low') : 'only-parries')
        return { weapon: why, mesterfegyver: why }
      }
      return {
        weapon: isTooLong ? 'blades-too-long' : hand === 'off' && below(1),
        mesterfegyver: below(hand === 'main' ? 2 : 3),
      }
    },
    whyNoHarckeret: false,
    untrained: (value) => value === 'te' && { ...fortelyTermAt(rules, TWO_WEAPONS, 0, 0), advantage: -1 },
    striker: mainHand,
    isTooLong,
    needs: parrying ? [] : harcmodorNeeds(fok, main, off),
  }
}
