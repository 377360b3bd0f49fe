// 065_04, fortelyok.harci/ketkezes_harc and haritofegyver_hasznalat, R21
import { tableOf } from '../../core/keys'
import { acrobaticsTerm, shieldTerm, type MeleeValue } from '../../k100/melee/style'
import { attacksOf, harckeretOf } from '../character/attacks'
import { harcmodorTerm, mesterfegyverTerm, weaponTerm } from '../character/base-values'
import { fokOf, fortelyTerm, fortelyTermAt } from '../character/knowledge'
import { addUp, suppressIf, type Breakdown, type SuppressionReason, type Terms } from '../terms'
import { MELEE_VALUES, fistTerm, harckeretBonus, oneHandedTerm, type Fighter, type MeleeValues } from './weapon'

export const TWO_WEAPONS = 'ketkezes-harc'
export const MAX_BLADES = 2
const HARCKERET_BONUS = [1, 3, 6, 6]

export interface TwoWeapons {
  /** The longer weapon, whichever hand the player put it in. */
  main: MeleeValues
  off: MeleeValues
  /** The off hand only parries: it adds VÉ, and the main weapon attacks as if alone. */
  parrying: boolean
  blades: number
  equipped: Record<MeleeValue, Breakdown>
  harckeret: Breakdown
  attacks: Breakdown
}

export function twoWeaponsOf({ character, base, burden }: Fighter, weapons: MeleeValues[]): TwoWeapons | undefined {
  const first = weapons.find(({ entry }) => entry.hand === 'main')
  const second = weapons.find(({ entry }) => entry.hand === 'off')
  if (!first || !second) return undefined
  const [main, off] = second.weapon.blade > first.weapon.blade ? [second, first] : [first, second]
  const fok = fokOf(character, TWO_WEAPONS)
  const blades = main.weapon.blade + off.weapon.blade
  const tooLong = blades > MAX_BLADES && 'blades-too-long'
  const isParryingWeapon = off.weapon.traits.includes('parrying')
  // 068_03: the fejvadász sword can parry, and is a whole weapon for one who cannot.
  const canParry =
    (isParryingWeapon || off.weapon.id === 'kard-fejvadasz') && fokOf(character, 'haritofegyver-hasznalat') > 0
  const parrying = canParry && fok === 0

  type Why = SuppressionReason | false
  const handTerms = (
    { weapon, mesterfegyver }: MeleeValues,
    value: MeleeValue,
    noWeapon: Why,
    noMastery: Why,
  ): Terms => {
    const own = [
      weaponTerm(weapon, weapon[value]),
      fistTerm(character, weapon, value),
      weapon.traits.includes('mk') && oneHandedTerm(value),
    ]
    const mastery = mesterfegyverTerm(mesterfegyver, value)
    return [
      ...own.map((term) => term && suppressIf(term, tooLong || noWeapon)),
      mastery && suppressIf(mastery, tooLong || noWeapon || noMastery),
    ]
  }
  const below = (needed: number): Why => fok < needed && 'fok-too-low'
  const offHand = (value: MeleeValue): Terms => {
    if ((isParryingWeapon || canParry) && value === 've')
      return handTerms(off, value, !canParry && 'fok-too-low', false)
    return handTerms(off, value, below(1), below(3))
  }

  const bonuses = [
    fortelyTermAt(TWO_WEAPONS, fok, HARCKERET_BONUS[Math.min(fok, 3)] ?? 0),
    fok > 0 && fortelyTerm(character, 'ketkezesseg', () => 1),
  ]
  const harckeret = harckeretOf(character, main.weapon.harcmodor, [
    harckeretBonus(character),
    ...bonuses.map((term) => term && suppressIf(term, tooLong)),
    blades > 0 && { source: 'blade-length', value: blades, amount: -2 * blades },
  ])
  const speed = main.weapon.blade === off.weapon.blade ? slower(main.weapon.speed, off.weapon.speed) : main.weapon.speed
  return {
    main,
    off,
    parrying,
    blades,
    equipped: tableOf(MELEE_VALUES, (value) =>
      addUp([
        ...base[value].terms,
        harcmodorTerm(character, main.weapon.harcmodor, value),
        ...handTerms(main, value, false, !parrying && below(2)),
        ...offHand(value),
        fok === 0 && !parrying && fortelyTermAt(TWO_WEAPONS, 0, -10),
        shieldTerm(character, value, true),
        acrobaticsTerm(character, value, blades),
        ...burden.penalties[value],
      ]),
    ),
    harckeret: parrying ? main.harckeret : harckeret,
    attacks: parrying ? main.attacks : attacksOf(harckeret, speed),
  }
}

const slower = (first: number | null, second: number | null): number | null =>
  first === null || second === null ? null : Math.max(first, second)
