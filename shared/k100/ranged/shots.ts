// 070 to 076: how k100's shots go.
import type { RangedWeapon } from '../../game/catalog/schema'
import { attacksOf, harckeretOf } from '../../game/character/attacks'
import { fokOf, fortelyTerm, skillLevel } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import type { Shooter, ShotRules } from '../../game/ranged/shot'
import { addUpAtMost, type Breakdown } from '../../game/terms'
import { UNFAMILIAR, ceTerms } from './modifiers'

const LIGHT_CROSSBOWS = ['kezi-nyilpuska', 'nyilpuska']

/** R8: the light crossbows shoot once a round without Gyors újratöltés, and the heavy one always. */
function attacksWith(character: Character, weapon: RangedWeapon, harckeret: Breakdown): Breakdown {
  const quickened = (speed: number | null): number | null =>
    speed && Math.max(1, speed - (fokOf(character, 'gyors-loves') > 0 ? 1 : 0))
  if (weapon.id === 'nehez-nyilpuska') return attacksOf(harckeret, null)
  if (!LIGHT_CROSSBOWS.includes(weapon.id)) return attacksOf(harckeret, quickened(weapon.speed))
  const speed = fokOf(character, 'gyors-ujratoltes') > 0 ? quickened(8) : null
  return addUpAtMost(3, attacksOf(harckeret, speed).terms)
}

/** Metres to a step of 073's table. */
const DODGE_BANDS = { thrown: 3, blowpipe: 5, bow: 5, spell: 5, crossbow: 10 }
const DODGE_FORTELY = 'kiteres-loves-elol'

/** Beyond the table's last band its lowest target holds. */
export function dodgeTarget({ type }: RangedWeapon, distance: number): number {
  if (type === 'thrown' && distance < 1) return 4
  return Math.max(5, 9 - Math.max(1, Math.ceil(distance / DODGE_BANDS[type])))
}

const RELIEFS = {
  unpredictable: { fortely: 'mozgo-cel-mestere', amount: -4 },
  jogging: { fortely: 'loves-futas-kozben', amount: -2 },
  far: { fortely: 'tavoli-loves', amount: -1 },
}

const RICOCHET_LEVEL = 12
const canRicochet = (shooter: Shooter): boolean =>
  skillLevel(shooter, shooter.values.weapon.harcmodor) >= RICOCHET_LEVEL

export const SHOTS: ShotRules = {
  faces: 100,
  rows: {
    motion: { still: 3, slow: 5, fast: 8, erratic: 15, fighting: 20 },
    shooterMotion: { still: 0, walking: 2, jogging: 5, sprinting: 10 },
    size: { coin: 7, apple: 5, head: 4, dwarf: 1, human: 0, horse: -1, rider: -2 },
    visibility: { clear: 0, blurred: 3, 'faint-noisy': 6, 'faint-silent': 15, 'unseen-noisy': 15, 'unseen-silent': 0 },
    wind: { calm: 0, strong: 4, storm: 8, hurricane: 0 },
    dusk: 2,
  },
  // R18: a negative Szorzó is added to the Cella, and only a roll of 100 finds what is neither seen nor heard.
  leastMultiplier: 0,
  blindFaces: 1,
  riding: { fortely: 'lovas-ijaszat', gaits: { walk: [-10, 0, 0], trot: [-20, -10, 0], gallop: [-40, -20, -10] } },
  knacks: {
    practice: () => true,
    unfamiliar: ({ values }) => values.weapon.type in UNFAMILIAR,
    pairedThrow: ({ values }) => values.weapon.type === 'thrown',
    ricochet: canRicochet,
    raging: ({ character }) => fokOf(character, 'harci-laz') > 0,
  },
  unfamiliar: UNFAMILIAR,
  rateOfFire(fighter, weapon) {
    // R9: Harckeret növelés is for melee only.
    const harckeret = harckeretOf(fighter, weapon.harcmodor)
    return { harckeret, attacks: attacksWith(fighter.character, weapon, harckeret) }
  },
  osztoTerm: (context, { harcmodor }) =>
    harcmodor === 'magikus-loveszet' && fortelyTerm(context, 'magikus-lovesz', (fok) => fok),
  relief: (shooter, from) => fortelyTerm(shooter, RELIEFS[from].fortely, () => RELIEFS[from].amount),
  ceTerms,
  strain(shooter, { raging, ricochet }) {
    const oszto = raging && fortelyTerm(shooter, 'harci-laz', () => -1)
    if (raging && shooter.values.weapon.type !== 'thrown') return { oszto, obstacle: 'raging' }
    return { oszto, obstacle: ricochet && !canRicochet(shooter) ? 'ricochet-untrained' : undefined }
  },
  damageTerms: () => [],
  dodge: {
    comesFirst: false,
    check({ rules, character }, weapon, distance) {
      const called = rules.fortelyok.all.filter(({ id }) => id === DODGE_FORTELY && fokOf(character, id) > 0)
      return evaluateAttributeCheck(
        rules,
        { attributes: ['gyorsasag'], target: dodgeTarget(weapon, distance), called },
        character,
      )
    },
  },
}
