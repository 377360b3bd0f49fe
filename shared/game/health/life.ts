// 061: ÉP, its four columns, and what the marked boxes cost.
import type { SfeType } from '../catalog/armoury'
import type { CharacterContext } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { effectSources, termsOn } from '../effects/resolve'
import { addUpAtLeast, addUpAtMost, type Breakdown, type Term, type Terms } from '../terms'
import type { DamageAfterArmour, Harm, IncomingDamage } from './damage'
import type { HazardRules } from './hazard-rules'

export const ACTIVITIES = ['active', 'resting', 'asleep'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** What a column costs on checks: amounts on a skill check with and without movement, or steps on every check. */
export interface CheckPenalty {
  physical: number
  other: number
  advantage?: number
}

export interface HealthRules {
  ep(context: CharacterContext): Terms
  /** The TÉ penalty of each column after the first, and what eases it. */
  woundTe: { perColumn: number; ease(context: CharacterContext): Terms }
  /** S1 to S4. */
  checkPenalties: CheckPenalty[]
  /** 130: the ÉP that heal in a day, and the FP in an hour. */
  healing: Record<Activity, Record<'ep' | 'fp', number>>
  hazards?: HazardRules
  /** A die decides whether a blow meets armour that covers only a part of the body. */
  rollsForCover: boolean
  /** A damage die of 1 is a scratch, whatever is added to it. */
  hasFumbles: boolean
  /** The SP that a type of blow gains against an armour, or against none. */
  typeBonus?(type: SfeType, structure?: string): number
  /** 064_02_08: the SP that the undead take before armour, and what besides its type that depends on. */
  undead: { sp(strike: IncomingDamage): number; dependsOn: Partial<Record<SfeType, 'ero' | 'severs' | 'fire'>> }
  /** The book's table from SP after armour; `harmOf` is what the rest of the game calls. */
  harm(blow: DamageAfterArmour, victim?: Character): Harm
}

interface WoundColumn extends CheckPenalty {
  boxes: number
  te: Breakdown
}

export type Incapacity = 'unconscious' | 'dying' | 'dead'

export interface Life {
  ep: Breakdown
  /** S1 to S4. */
  columns: WoundColumn[]
  /** The column of the last marked box, 1 to 4; 0 when unhurt. */
  state: number
  /** What the marked boxes cost now. */
  penalty: Record<'te' | 'physical' | 'other', Term | undefined>
  condition: 'unhurt' | 'hurt' | Incapacity
}

export const columnSizes = (ep: number): number[] =>
  [0, 1, 2, 3].map((index) => Math.floor(ep / 4) + (index < ep % 4 ? 1 : 0))

export function woundState(ep: number, marked: number): number {
  let state = 0
  let covered = 0
  for (const boxes of columnSizes(ep)) {
    if (covered < marked && boxes > 0) state += 1
    covered += boxes
  }
  return state
}

function incapacityAt({ ep, fp, state }: Wounds, boxes: number): Incapacity | undefined {
  if (state === 'dead') return state
  if (ep >= boxes) return 'dying'
  return ep + fp >= boxes ? 'unconscious' : state
}

function boxesOf(context: CharacterContext): Breakdown {
  const { creature, effects } = context.character
  const own: Terms = creature
    ? [{ source: 'stat-block', amount: creature.ep }]
    : context.rules.edition.health.ep(context)
  // Not the statuses, some of which depend on the wounds.
  const lasting = effects.filter(
    ({ kind, changes }) => kind !== 'status' && changes?.some(({ target }) => target === 'maxEp'),
  )
  return addUpAtLeast(
    1,
    lasting.length > 0
      ? [
          ...own,
          ...termsOn(
            effectSources({ rules: context.rules, character: { ...context.character, effects: lasting } }),
            'maxEp',
          ),
        ]
      : own,
  )
}

/** What keeps the character from acting. The checks for life and consciousness are barred by death alone. */
export function incapacityOf(context: CharacterContext, isVital = false): Incapacity | undefined {
  const incapacity = incapacityAt(context.character.wounds, boxesOf(context).total)
  return isVital && incapacity !== 'dead' ? undefined : incapacity
}

export const canAct = (context: CharacterContext): boolean => incapacityOf(context) === undefined

export function lifeOf(context: CharacterContext): Life {
  const { health } = context.rules.edition
  const ep = boxesOf(context)
  const endurance = health.woundTe.ease(context)
  const sizes = columnSizes(ep.total)
  const columns = health.checkPenalties.map((penalties, index) => ({
    ...penalties,
    boxes: sizes[index] ?? 0,
    te: addUpAtMost(0, [
      { source: 'wounds', value: index + 1, amount: health.woundTe.perColumn * index },
      ...(index > 0 ? endurance : []),
    ]),
  }))
  const { wounds } = context.character
  const marked = wounds.ep + wounds.fp
  const state = woundState(ep.total, marked)
  const column = columns[state - 1]
  const term = (amount = 0, advantage?: number): Term | undefined =>
    amount < 0 || advantage ? { source: 'wounds', value: state, amount, advantage } : undefined
  const awake = marked > 0 ? 'hurt' : 'unhurt'
  return {
    ep,
    columns,
    state,
    penalty: {
      te: term(column?.te.total),
      physical: term(column?.physical, column?.advantage),
      other: term(column?.other, column?.advantage),
    },
    condition: incapacityAt(wounds, ep.total) ?? awake,
  }
}
