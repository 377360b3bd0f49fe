// What a spell does, in one shape for priests and mages.
import type { CharacterContext } from '../character/knowledge'
import type { Resistance } from '../character/magic'
import type { OwnSpell } from '../character/schema'
import { newStatus } from '../effects/effects'
import type { Effect } from '../effects/schema'
import { elementSp } from './elements'
import type { AimedForm } from './schema'

export interface SpellDamage {
  /** Added to the k20. */
  sp: number
  fire?: boolean
  /** Of lightning: the dice that give the metres by which it is off, and what their sum is multiplied by. */
  scatter?: { dice: number; faces: number; times: number }
  /** It comes only half of the time. */
  isUncertain?: boolean
  /** In a fight it comes so many rounds later. */
  rounds?: number
}

export interface SpellHealing {
  ep?: number
  fp?: number
  /** E9: every wound turns into FP, and then so many wound columns of FP go. */
  columns?: number
  /** E9: the grade of Eszmélet that it leaves, by the column before the healing, from S1. */
  daze?: number[]
  stopsBleeding?: boolean
}

export interface SpellPayload {
  /** With 0 it works on its caster. */
  mostTargets: number
  /** Of several targets, the caster must be one. */
  includesCaster?: boolean
  /** Nobody resists what is `helpful`; a foe resists what is `resisted`; anything else only if the KM says so. */
  nature?: 'helpful' | 'resisted'
  resistance?: Resistance
  aimed?: AimedForm
  damage?: SpellDamage
  healing?: SpellHealing
  /** The target's remaining ÉP go to the caster or a companion. */
  drains?: boolean
  revives?: boolean
  /** On each target. */
  effects?: Effect[]
  /** In their place, on one who still has the first grade, the second, and so on. */
  repeated?: Effect[]
  onCaster?: Effect[]
  /** On the caster, if it has several targets. */
  whileSeveral?: Effect[]
  onlyInFight?: boolean
}

function effectOf({ rules }: CharacterContext, { name, effect }: OwnSpell): Effect[] {
  if (!effect) return []
  const { status = '', grade, ...rest } = effect
  const known = rules.edition.statuses.get(status)
  if (!known) return [{ ...rest, kind: 'spell', id: '', name }]
  const { min = 1, max = 1 } = known.grades ?? {}
  return [newStatus(rules, known.id, { ...rest, grade: Math.min(max, Math.max(min, grade ?? min)) })]
}

/** 103_01: the Aura does not stop an element that comes from outside. */
export function payloadOfOwn(context: CharacterContext, own: OwnSpell, mostTargets: number): SpellPayload {
  const { aimed, damage, healing, formulas } = own
  return {
    mostTargets,
    nature: damage ? undefined : healing ? 'helpful' : 'resisted',
    aimed,
    damage: damage && { sp: elementSp(formulas[0]?.strength ?? 1) + damage.sp, fire: damage.fire },
    healing: healing && { ep: healing.ep, fp: healing.fp },
    effects: effectOf(context, own),
  }
}

/** A mage's spell that carries nothing is only rolled. */
export const doesAnything = ({ damage, healing, drains, revives, effects = [] }: SpellPayload): boolean =>
  Boolean(damage ?? healing ?? drains ?? revives) || effects.length > 0
