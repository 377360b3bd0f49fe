// A cast before its dice: who resists, what it needs, and its chance on each target.
import { total } from '../../core/breakdown'
import { Refusal } from '../../core/refusal'
import type { Resistance } from '../character/magic'
import { effectSources } from '../effects/resolve'
import { DAMAGE_DIE } from '../health/damage'
import { LUCK_DIE, type Shot } from '../ranged/shot'
import { PLAIN_CONDITIONS } from '../ranged/target'
import type { Sheet } from '../sheet'
import { dieOf, diceOfShot } from '../table/dice'
import type { Die } from '../table/schema'
import { aimOf, type Aim } from './aim'
import { diceOfCasting, resolveCasting, type Casting, type CastingSetup } from './casting-checks'
import { knownSpells, ownSpell, type KnownSpell } from './known-spells'
import { doesAnything, type SpellPayload } from './spell-payload'

export const USUAL_METRES = 3
/** Villámcsapás at its first step comes on this face of a k10, or a higher. */
const EVEN_CHANCE = 6

/** A character, or a fighter with its own wounds and effects in the sheet. */
export interface Participant {
  id: string
  name: string
  sheet: Sheet
  isFriend: boolean
}

/** All that is chosen for a cast, as plain data. */
export interface CastOrder extends Pick<CastingSetup, 'kegy' | 'auraStep' | 'chosen' | 'modifier'> {
  /** The key of a known spell. */
  spell: string
  targets: string[]
  /** Where the KM has said who resists and who is willing. */
  resists?: Record<string, boolean>
  kind?: Resistance
  /** The resistance of a target who has no sheet. */
  stranger?: number
  targetAuraStep?: number
  /** For each formula, where it is not the written one. */
  strengths?: number[]
  shot?: Shot
  /** Who gets the ÉP that are drained, if not the caster. */
  receiver?: string
}

export interface CastContext {
  caster: Participant
  find(id: string): Participant | undefined
  isFighting: boolean
}

export interface PlannedTarget extends Participant {
  /** Nothing for one who does not resist. */
  resistance?: number
  chance: number
}

type TargetObstacle = 'no-target' | 'too-many-targets' | 'caster-left-out' | 'only-in-fight'

export interface CastPlan {
  caster: Participant
  spell: KnownSpell
  casting: Casting
  targets: PlannedTarget[]
  receiver: Participant
  aim?: Aim
  /** Besides those of `casting`, the shot's and the target's. */
  obstacle?: TargetObstacle
  /** That it works on the likeliest target. */
  chance: number
  /** Those of the casting come first. */
  dice: Die[]
}

/** The wards that hold against this kind of magic only. */
export const wardsAgainst = (sheet: Sheet, kind: Resistance): number =>
  total(
    effectSources(sheet)
      .flatMap(({ changes }) => changes)
      .map(({ target, when, amount = 0 }) => (target === 'magicResistance' && when === kind ? amount : 0)),
  )

function resistanceOf(sheet: Sheet, kind: Resistance): number {
  const { resistance } = sheet.magic
  return ((resistance[kind] ?? resistance.magic)?.total ?? 0) + wardsAgainst(sheet, kind)
}

export const resistanceKindOf = (payload: SpellPayload, { kind }: Pick<CastOrder, 'kind'>): Resistance =>
  payload.resistance ?? kind ?? (payload.damage || payload.drains ? 'bodily' : 'astral')

/** A willing target does not resist, and a friend is taken to be willing. */
const resists = ({ nature }: SpellPayload, { id, isFriend }: Participant, order: CastOrder): boolean =>
  nature !== 'helpful' && (order.resists?.[id] ?? (nature === 'resisted' && !isFriend))

function obstacleTo(
  payload: SpellPayload,
  castContext: CastContext,
  targets: Participant[],
  order: CastOrder,
): CastPlan['obstacle'] {
  if (payload.onlyInFight && !castContext.isFighting) return 'only-in-fight'
  if (targets.length > Math.max(1, payload.mostTargets)) return 'too-many-targets'
  if (payload.includesCaster && targets.length > 1 && !targets.some(({ id }) => id === castContext.caster.id))
    return 'caster-left-out'
  return targets.length === 0 && order.stranger === undefined && doesAnything(payload) ? 'no-target' : undefined
}

/** An aimed spell has a shot and a damage die for each target; any other has one damage die for all. */
function diceOfPayload({ rules }: Sheet, { damage }: SpellPayload, count: number, aim?: Aim): Die[] {
  const damageDie = damage ? [dieOf('damage', DAMAGE_DIE)] : []
  if (aim) {
    const shot = diceOfShot(rules.edition, aim.result).map((die): Die =>
      die.role === 'roll' ? { ...die, role: 'attack' } : die,
    )
    return Array.from({ length: Math.max(1, count) }, () => [...shot, ...damageDie]).flat()
  }
  const { dice = 0, faces = 0 } = damage?.scatter ?? {}
  return [
    ...(damage?.isUncertain ? [dieOf('luck', LUCK_DIE, [], EVEN_CHANCE)] : []),
    ...Array.from({ length: dice }, () => dieOf('scatter', faces)),
    ...damageDie,
  ]
}

function spellOf({ sheet }: Participant, { spell: key, strengths }: CastOrder): KnownSpell {
  const known = knownSpells(sheet).find((spell) => spell.key === key)
  if (!known) throw new Refusal('not-found')
  return known.own && strengths ? ownSpell(sheet, key, known.own, strengths) : known
}

export function planCast(castContext: CastContext, order: CastOrder): CastPlan {
  const { caster } = castContext
  const spell = spellOf(caster, order)
  const { payload, own } = spell
  const chosen =
    payload.mostTargets === 0 ? [caster] : [...new Set(order.targets)].flatMap((id) => castContext.find(id) ?? [])
  const kind = resistanceKindOf(payload, order)
  const resisting = chosen.map((target) =>
    resists(payload, target, order) ? resistanceOf(target.sheet, kind) : undefined,
  )
  const stranger = payload.nature === 'helpful' ? undefined : order.stranger
  const numbers = [...resisting, stranger].flatMap((number) => number ?? [])
  // A roll for a higher Aura is one target's.
  const roller = numbers.length === 1 ? chosen.find((_, index) => resisting[index] !== undefined)?.sheet : undefined
  const count = Math.max(1, chosen.length + Number(stranger !== undefined))
  const { kegy, auraStep, modifier } = order
  const against = (resistance?: number): Casting =>
    resolveCasting(caster.sheet, {
      own,
      kegy,
      auraStep,
      modifier,
      chosen: order.chosen,
      targets: count,
      against: resistance === undefined ? undefined : { resistance, roller, auraStep: order.targetAuraStep },
    })
  const casting = against(numbers.length > 0 ? Math.min(...numbers) : undefined)
  const shot = order.shot ?? { distance: USUAL_METRES, conditions: PLAIN_CONDITIONS }
  const aim = payload.aimed && aimOf(caster.sheet, payload.aimed, shot)
  const reaches = aim?.result.chance ?? (payload.damage?.isUncertain ? 0.5 : 1)
  const targets = chosen.map((target, index) => {
    const resistance = resisting[index]
    return { ...target, resistance, chance: against(resistance).chance * reaches }
  })
  return {
    caster,
    spell,
    casting,
    targets,
    receiver: castContext.find(order.receiver ?? '') ?? caster,
    aim,
    obstacle: obstacleTo(payload, castContext, chosen, { ...order, stranger }),
    chance: Math.max(casting.chance * reaches, ...targets.map(({ chance }) => chance)),
    dice: [...diceOfCasting(casting), ...diceOfPayload(caster.sheet, payload, count, aim)],
  }
}

export const mayCast = ({ obstacle, casting, aim }: CastPlan): boolean =>
  !(obstacle ?? casting.obstacle ?? aim?.result.obstacle)
