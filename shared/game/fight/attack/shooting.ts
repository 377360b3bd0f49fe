// A shot in a fight: the table's rules of shooting, as a plan that is struck like a blow (F6).
import type { Phrase } from '../../../core/phrase'
import { Refusal } from '../../../core/refusal'
import type { Character } from '../../character/schema'
import { termsOn } from '../../effects/resolve'
import { DAMAGE_DIE } from '../../health/damage'
import { lifeOf } from '../../health/life'
import { damageTypeOf, withShotDamage } from '../../ranged/shot-damage'
import { atDodgingTarget, evaluateShot, type Shot, type ShotResult } from '../../ranged/shot'
import type { RangedValues } from '../../ranged/weapon'
import { advantageOf } from '../../terms'
import { banWithReason } from '../state/bans'
import { meleePlan } from './blow'
import { characterWithMarkedBoxes } from './checks'
import { FRENZY, RELOADING } from '../catalog/condition-ids'
import {
  markedBoxesOf,
  rangedAt,
  currentModifiers,
  stateBeforeTiedBlows,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { formationCeTerms } from '../state/formation'
import { type AttackPlan } from './plan'
import { protectionMet } from './damage-plan'

export interface Shooting extends Shot {
  /** A ranged weapon, from `referenceTo`. */
  weapon: string
  dodges?: boolean
}

const ONLY_IN_MELEE: Phrase = [
  'a plusz támadás nem lehet lövés vagy hajítás.',
  'its attack cannot be a shot or a throw.',
]

const characterOf = (fight: FightState, combatant: Combatant): Character =>
  characterWithMarkedBoxes(
    currentModifiers(combatant).profile.sheet,
    combatant.members ? 0 : (stateBeforeTiedBlows(fight, combatant)?.marked ?? markedBoxesOf(combatant)),
  )

/** 073 */
function dodgeOf(
  fight: FightState,
  target: Combatant,
  { weapon }: RangedValues,
  distance: number,
): AttackPlan['dodge'] {
  const { rules } = target.profile.sheet
  const { comesFirst, check } = rules.edition.shots.dodge
  const { rolls, faces } = check({ rules, character: characterOf(fight, target) }, weapon, distance)
  const [{ needs, chance, advantage }] = rolls
  return { by: target.state.id, comesFirst, faces, advantage, needs, chance }
}

/** `face` is the one that hit. */
export function shotPlan(
  fight: FightState,
  attacker: Combatant,
  defender: Combatant,
  shooting: Shooting,
  face?: number,
): AttackPlan & { shot: ShotResult } {
  const { profile, sources } = currentModifiers(attacker)
  const { sheet } = profile
  const { rules } = sheet
  const values = rangedAt(sheet, shooting.weapon)
  if (!values) throw new Refusal('not-found')
  const handled = currentModifiers(attacker).owner.has(FRENZY) ? { ...shooting, raging: true } : shooting
  const shot = shooting.dodges ? atDodgingTarget(rules.edition, handled) : handled
  const character = characterOf(fight, attacker)
  const result = evaluateShot({ ...sheet, character, life: lifeOf({ rules, character }) }, values, shot, [
    ...termsOn(sources, 'ce'),
    ...(attacker.members ? formationCeTerms(attacker.members, values) : []),
  ])
  const { sp } = withShotDamage({ rules, character, values }, shot, face).values
  const type = damageTypeOf(values)
  const foe = currentModifiers(defender)
  const cleaving = attacker.state.now.cleaving
    ? banWithReason('barred', { name: 'Kaszabolás' }, ONLY_IN_MELEE)
    : undefined
  const isHeld = sources.some(({ on }) => on.weapons?.ban)
  return {
    ...meleePlan(fight, attacker, defender, {}),
    shot: result,
    ban: result.obstacle || isHeld ? banWithReason('shot') : cleaving,
    kind: 'shot',
    faces: result.faces,
    te: result.ce,
    ve: result.ve,
    wearsDown: false,
    advantage: result.advantage,
    luck: result.luck,
    dodge: shooting.dodges ? dodgeOf(fight, defender, values, shot.distance) : undefined,
    hits: result.hit.needs === null ? 0 : result.faces + 1 - result.hit.needs,
    doubled: foe.combined.veLossDoubled !== undefined,
    costsVe: false,
    lifeDrain: 0,
    offHand: undefined,
    selfWound: undefined,
    damage: {
      weapon: values.weapon.name,
      type,
      atutes: values.atutes,
      doubleSfe: values.weapon.traits?.includes('double-sfe'),
      sp,
      // The edition's terms already hold what the face earns.
      steps: advantageOf(sp?.terms ?? []) - fight.fights.damageSteps(face ?? 0),
      faces: DAMAGE_DIE,
      brawl: false,
      pricks: values.weapon.traits?.includes('needle'),
      ...protectionMet(foe, type, sp),
    },
  }
}

/** 068_01_09: a crossbow's shot is the round's Akció, and reloading takes those of the next ones. */
export function reload(fight: FightState, { state, profile }: Combatant, key: string): void {
  const values = rangedAt(profile.sheet, key)
  if (!values?.weapon.reload || !values.reload) return
  const until = Math.max(1, fight.encounter.round) + values.reload.total
  state.conditions = [...state.conditions.filter(({ id }) => id !== RELOADING), { id: RELOADING, until }]
}
