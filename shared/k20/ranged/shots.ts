// 070 to 079: how k20's shots go.
import type { RangedWeapon } from '../../game/catalog/schema'
import { attacksOf, harckeretOf } from '../../game/character/attacks'
import { fokOf, fortelyTerm } from '../../game/character/knowledge'
import type { WeaponBaseValues } from '../../game/melee/weapon'
import { isErratic, type Shooter, type Shot, type ShotRules } from '../../game/ranged/shot'
import type { RateOfFire } from '../../game/ranged/weapon'
import { addUp, suppressIf, type TermSource, type Terms } from '../../game/terms'
import { dodgeCheck } from './dodge'

const IMPROVISED = 'nem-dobasra-keszitett-targy'
const IMPROVISING = 'alkalmatlan-targyak-hajitasa'

const isThrown = ({ values }: Shooter): boolean => values.weapon.type === 'thrown'

const isUnsuited = (shooter: Shooter, { unsuited = false }: Shot): boolean => unsuited && isThrown(shooter)

/** K21: a crossbow shoots once and reloads; others go by Harckeret, without MGT. */
function rateOfFire(fighter: WeaponBaseValues, weapon: RangedWeapon): RateOfFire {
  const { rules, character, burden } = fighter
  const harckeret = harckeretOf(
    fighter,
    weapon.harcmodor,
    rules.options.armourSlowsShots ? burden.penalties.harckeret : [],
  )
  const quickening = weapon.type === 'thrown' ? 'gyors-hajitas' : weapon.type === 'bow' && 'gyors-loves'
  const isQuick = quickening && fokOf(character, quickening) > 0
  const attacks = attacksOf(harckeret, weapon.speed && Math.max(1, weapon.speed - (isQuick ? 1 : 0)))
  if (weapon.reload === undefined) return { harckeret, attacks }
  const reload = addUp([
    { source: 'reload', name: weapon.name, amount: weapon.reload },
    weapon.reload === 1 && fortelyTerm(fighter, 'nyilpuska-ujratoltes-fejlesztese', () => -1),
  ])
  return { harckeret, attacks, reload }
}

/** 073, K20: +3 after a round, and 4 more with the fortély; a bow held longer loses both, and 3 a round. */
function aimTerms(shooter: Shooter, shot: Shot): Terms {
  const { aimRounds = 0 } = shot
  if (aimRounds === 0) return []
  const { harcmodor, type } = shooter.values.weapon
  const trained = fortelyTerm(shooter, 'kitartott-celzas-fejlesztese', () => 4)
  const whyNotTrained = ['ijaszat', 'loveszet'].includes(harcmodor)
    ? isErratic(shot) && 'unpredictable-target'
    : 'not-for-this-weapon'
  const isHeld = aimRounds > 1 && type === 'bow'
  const bonuses: Terms = [{ source: 'aim', amount: 3 }, trained && suppressIf(trained, whyNotTrained)]
  return [
    ...bonuses.map((term) => term && suppressIf(term, isHeld && 'held-too-long')),
    isHeld && { source: 'bow-held', value: aimRounds, amount: -3 * (aimRounds - 1) },
  ]
}

/** Steps down, and as many of them back as the fortély has foks. */
function stepsDown(shooter: Shooter, source: TermSource, steps: number, fortely?: string): Terms {
  const eased = fortely && fortelyTerm(shooter, fortely, () => 0)
  return [
    { source, amount: 0, advantage: -steps },
    eased ? { ...eased, advantage: Math.min(steps, eased.value ?? 0) } : false,
  ]
}

/** 074: throwing what was not made for it hinders the aim and the damage alike. */
function improvisingTerms(shooter: Shooter, shot: Shot): Terms {
  if (isUnsuited(shooter, shot)) return stepsDown(shooter, 'unsuited', 2, 'alkalmatlan-fegyver-hajitasa')
  return shooter.values.weapon.id === IMPROVISED ? stepsDown(shooter, 'improvised', 1, IMPROVISING) : []
}

function ceTerms(shooter: Shooter, shot: Shot): Terms {
  const { weapon, equipped } = shooter.values
  const reflexes = weapon.type === 'spell' ? undefined : 'loves-reflexbol-fejlesztese'
  // 073: Kétkezesség spares one of the two rolls.
  const ambidexterity = shot.offHand ? undefined : 'ketkezesseg'
  return [
    // 074: a weapon unsuited to throwing has no CÉ of its own, and 5 SP less.
    ...equipped.ce.terms.map((term) =>
      suppressIf(term, term.source === 'weapon' && isUnsuited(shooter, shot) && 'replaced'),
    ),
    ...aimTerms(shooter, shot),
    ...(shot.snap ? stepsDown(shooter, 'snap', 1, reflexes) : []),
    ...(shot.pairedThrow && isThrown(shooter) ? stepsDown(shooter, 'paired-throw', 1, ambidexterity) : []),
    ...improvisingTerms(shooter, shot),
  ]
}

const relief: ShotRules['relief'] = (shooter, from) => {
  const { type } = shooter.values.weapon
  const fortely = {
    unpredictable: type === 'spell' ? 'mozgo-cel-konnyitese-magia' : 'mozgo-cel-konnyitese-fegyveres',
    jogging: 'loves-futas-kozben',
    far: 'mesterlovesz',
  }[from]
  const term = fortelyTerm(shooter, fortely, () => -1)
  return term && suppressIf(term, from === 'far' && type !== 'crossbow' && 'not-for-this-weapon')
}

export const SHOTS: ShotRules = {
  faces: 20,
  rows: {
    motion: { still: 1, slow: 2, fast: 3, erratic: 4, fighting: 5, crowd: 2, dodging: 3 },
    shooterMotion: { still: 0, walking: 1, jogging: 2, sprinting: 3 },
    size: { coin: 4, apple: 3, head: 2, dwarf: 1, 'half-cover': 1, human: 0, horse: -1, rider: -2, giant: -3 },
    visibility: { clear: 0, blurred: 1, 'faint-noisy': 2, 'faint-silent': 5, 'unseen-noisy': 5, 'unseen-silent': 0 },
    wind: { calm: 0, light: 1, brisk: 2, storm: 3, hurricane: 0 },
    dusk: 1,
  },
  leastMultiplier: 1,
  blindFaces: 0,
  riding: { fortely: 'loves-hatasrol', gaits: { walk: [-3, 0, 0], trot: [-7, -3, 0], gallop: [-13, -7, -3] } },
  knacks: {
    pairedThrow: isThrown, // The book's thrown weapons are made for it.
    unsuited: (shooter) => isThrown(shooter) && !shooter.rules.edition.catalog.ranged.get(shooter.values.weapon.id),
  },
  rateOfFire,
  osztoTerm: (context, { id }) =>
    id === IMPROVISED && fokOf(context.character, IMPROVISING) >= 2 && fortelyTerm(context, IMPROVISING, () => 1),
  relief,
  ceTerms,
  damageTerms: (shooter, shot, face = 0) => [
    isUnsuited(shooter, shot) && { source: 'unsuited', amount: -5 },
    ...improvisingTerms(shooter, shot),
    // 064_02_07, K30: a hit made with 16 to 19 is a step up on the damage, and with 20 two.
    face >= 16 && { source: 'high-roll', value: face, amount: 0, advantage: face === 20 ? 2 : 1 },
  ],
  dodge: { comesFirst: true, check: dodgeCheck },
  // 077
  volley: {
    faces: 20,
    base: 10,
    metresPerPoint: 20,
    levelsPerPoint: 3,
    shields: { kis: 3, kozepes: 6, nagy: 9 },
    marginPerHit: 3,
  },
}
