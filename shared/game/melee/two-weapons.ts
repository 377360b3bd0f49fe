// 065_04, fortelyok.harci/ketkezes_harc and haritofegyver_hasznalat
import type { Requirement } from '../catalog/schema'
import { attacksOf } from '../character/attacks'
import { harcmodorTerm, mesterfegyverTerm, qualityTerm, weaponTerm } from '../character/base-values'
import { fokOf, fortelyTerm, fortelyTermAt } from '../character/knowledge'
import { suppressIf, type SuppressionReason, type Term, type Terms } from '../terms'
import { isBareHand, isInWeakHand, mayBePaired } from './hands'
import {
  bearerTerms,
  gripTerm,
  meleeDamage,
  meleeFigures,
  meleeHarckeret,
  type WeaponBaseValues,
  type HeldGear,
  type MeleeValue,
  type MeleeValues,
} from './weapon'

export const TWO_WEAPONS = 'ketkezes-harc'
export const PARRYING = 'haritofegyver-hasznalat'
export const MAX_BLADES = 2

type WhyNot = SuppressionReason | false

/** How an edition lets two weapons work together. */
export interface Pairing {
  /** It gives the harcmodor: the longer weapon, whichever hand it is in, unless the other only parries. */
  main: MeleeValues
  off: MeleeValues
  /** The off hand only adds VÉ, and the main weapon attacks as if alone. */
  parrying: boolean
  speed: number | null
  /** Why a weapon's own value, or its Mesterfegyver, does not count. */
  whyNot(hand: 'main' | 'off', value: MeleeValue): { weapon: WhyNot; mesterfegyver: WhyNot }
  whyNoHarckeret: WhyNot
  /** What fighting so without the fortély costs a value. */
  untrained(value: MeleeValue): Term | false
  /** Who deals the damage: one weapon, or the off hand on a k6 of at most this. */
  striker: MeleeValues
  offHandHitsOn?: number
  isTooLong: boolean
  /** `off` cannot be one of two weapons, so `main` fights as if alone. */
  isBarred?: boolean
  needs: Requirement[]
}

export interface TwoWeapons
  extends
    Pick<Pairing, 'main' | 'off' | 'parrying' | 'striker' | 'offHandHitsOn' | 'isTooLong' | 'isBarred' | 'needs'>,
    Pick<MeleeValues, 'equipped' | 'harckeret' | 'attacks' | 'sp' | 'atutes'> {
  blades: number
}

/** On equal blades the main hand's comes first. */
export const longerFirst = (first: MeleeValues, second: MeleeValues): [MeleeValues, MeleeValues] =>
  second.weapon.blade > first.weapon.blade ? [second, first] : [first, second]

/** The harcmodor levels of the longer and the shorter weapon, by fok of Kétkezes harc. */
const HARCMODOR_LEVELS = [
  [0, 0],
  [6, 3],
  [9, 6],
  [9, 9],
]

export function harcmodorNeeds(fok: number, main: MeleeValues, off: MeleeValues): Requirement[] {
  const [longer = 0, shorter = 0] = HARCMODOR_LEVELS[Math.min(3, fok)] ?? []
  return [
    { type: 'skill', id: off.weapon.harcmodor, min: shorter },
    { type: 'skill', id: main.weapon.harcmodor, min: longer },
  ]
}

export function barredPairing(main: MeleeValues, off: MeleeValues): Pairing {
  return {
    main,
    off,
    parrying: true,
    isBarred: true,
    speed: main.weapon.speed,
    whyNot(hand) {
      const why = hand === 'off' && 'no-second-weapon'
      return { weapon: why, mesterfegyver: why }
    },
    whyNoHarckeret: false,
    untrained: () => false,
    striker: main,
    isTooLong: false,
    needs: [],
  }
}

function pairingOf(fighter: WeaponBaseValues, mainHand: MeleeValues, offHand: MeleeValues): Pairing {
  if (isBareHand(offHand.weapon)) return barredPairing(mainHand, offHand)
  if (!mayBePaired(mainHand.weapon, offHand.weapon)) return barredPairing(offHand, mainHand)
  return fighter.rules.edition.arms.pairing(fighter, mainHand, offHand)
}

export function twoWeaponsOf(fighter: WeaponBaseValues, weapons: MeleeValues[]): TwoWeapons | undefined {
  const { rules, character, base, burden } = fighter
  const { arms, tables } = rules.edition
  const mainHand = weapons.find(({ entry }) => entry.hand === 'main')
  const offHand = weapons.find(({ entry }) => entry.hand === 'off')
  if (!mainHand || !offHand) return undefined
  const { speed, whyNot, whyNoHarckeret, untrained, ...pair } = pairingOf(fighter, mainHand, offHand)
  const { main, off, parrying, striker } = pair
  const fok = fokOf(character, TWO_WEAPONS)
  const blades = main.weapon.blade + off.weapon.blade

  function handTerms(hand: 'main' | 'off', value: MeleeValue): Terms {
    const { weapon, entry, mesterfegyver } = pair[hand]
    const why = whyNot(hand, value)
    const own = [
      weaponTerm(weapon, weapon[value]),
      qualityTerm(rules, entry, value),
      ...arms.weaponTerms(fighter, weapon, value),
      ...bearerTerms(fighter, entry, value),
      gripTerm(weapon, value),
    ]
    const mastery = mesterfegyverTerm(rules, mesterfegyver, value)
    return [
      ...own.map((term) => term && suppressIf(term, why.weapon)),
      mastery && suppressIf(mastery, why.mesterfegyver),
    ]
  }

  const bonuses = [
    fortelyTermAt(rules, TWO_WEAPONS, fok, tables.pairHarckeret[Math.min(fok, 3)] ?? 0),
    fok > 0 && fortelyTerm(fighter, 'ketkezesseg', () => 1),
  ]
  const harckeret = parrying
    ? main.harckeret
    : meleeHarckeret(fighter, main.weapon, [
        ...bonuses.map((term) => term && suppressIf(term, whyNoHarckeret)),
        blades > 0 && { source: 'blade-length', value: blades, amount: -2 * blades },
      ])
  const attacks = parrying ? main.attacks : attacksOf(harckeret, speed)
  const weakHand = isInWeakHand(character, main.entry)
  const held = pair.isBarred ? [main.weapon] : [main.weapon, off.weapon]
  const hold: HeldGear = { weapons: held, bothHandsBusy: true, weakHand, attacks: attacks.total }
  const isMastered = !whyNot(striker === main ? 'main' : 'off', 'te').mesterfegyver
  return {
    ...pair,
    blades,
    equipped: meleeFigures(rules, (value) => [
      ...base[value].terms,
      harcmodorTerm(fighter, main.weapon.harcmodor, value),
      ...handTerms('main', value),
      ...handTerms('off', value),
      fok === 0 && !parrying && untrained(value),
      ...arms.holdTerms(fighter, hold, value),
      ...burden.penalties[value],
    ]),
    harckeret,
    attacks,
    ...meleeDamage(fighter, striker.entry, isMastered ? striker.mesterfegyver : 0, true),
  }
}
