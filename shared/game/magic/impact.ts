// What a cast that has got through does to one character.
import type { Roller } from '../../core/dice'
import type { CharacterContext } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { effectLabel, hasStatus, withoutEffects } from '../effects/effects'
import { withEffect } from '../effects/giving'
import type { Effect } from '../effects/schema'
import { BLEEDING, STABILISED } from '../effects/status'
import { add } from '../effects/vocabulary'
import type { Injury } from '../health/damage'
import { afterHarm } from '../health/wounds'
import type { CastPlan, Participant } from './cast-plan'
import { afterSpellHealing, dazeOf } from './healing'
import type { SpellResult } from './schema'
import { spellHit, type SpellStrike } from './spell-damage'
import type { SpellHealing } from './spell-payload'

export interface Impact {
  /** The participant's. */
  id: string
  result: SpellResult
  /** After the healing, and before the harm. */
  wounds?: Wounds
  stopsBleeding?: boolean
  harm?: Injury
  effects: Effect[]
}

export const spared = ({ id, name }: Participant, why: SpellResult['spared']): Impact => ({
  id,
  result: { name, spared: why },
  effects: [],
})

/** Says what it comes to. */
function impactOf(
  { id, name }: Participant,
  plan: CastPlan,
  parts: Partial<Omit<Impact, 'id' | 'result'>>,
  told: Partial<SpellResult> = {},
): Impact {
  const { harm, wounds, stopsBleeding } = parts
  const effects = (parts.effects ?? []).map((effect) => ({ ...effect, source: plan.caster.name }))
  const isIdle = !(harm ?? wounds) && !stopsBleeding && effects.length === 0
  const result: SpellResult = {
    name,
    ...told,
    ...(harm && { harm: { ep: harm.ep, fp: harm.fp, veLoss: harm.veLoss } }),
    ...(effects.length > 0 && { gained: effects.map(effectLabel) }),
    ...(isIdle && { spared: told.spared ?? 'unchanged' }),
  }
  return { ...parts, id, result, effects }
}

function healed(plan: CastPlan, patient: Participant, healing: SpellHealing, effects: Effect[] = []): Impact {
  const { sheet } = patient
  const was = sheet.character.wounds
  const wounds = afterSpellHealing(sheet, healing)
  if (wounds === was) return impactOf(patient, plan, { effects })
  const stopsBleeding = healing.stopsBleeding && hasStatus(sheet.character, BLEEDING)
  return impactOf(
    patient,
    plan,
    { wounds, stopsBleeding, effects: [...dazeOf(sheet, healing), ...effects] },
    { healed: { ep: was.ep - wounds.ep, fp: was.fp - wounds.fp } },
  )
}

/** eletero_szipolyozasa_atadasa */
function drained(plan: CastPlan, victim: Participant): Impact[] {
  const { life, character } = victim.sheet
  const ep = character.wounds.state === 'dead' ? 0 : life.ep.total - character.wounds.ep
  if (ep <= 0 || victim.id === plan.receiver.id) return [spared(victim, 'unchanged')]
  return [impactOf(victim, plan, { harm: { ep, fp: 0, veLoss: 0 } }), healed(plan, plan.receiver, { ep })]
}

/** The book does not say in what state; they wake with one ÉP. */
function revived(plan: CastPlan, body: Participant): Impact {
  const { state, ...marks } = body.sheet.character.wounds
  if (state !== 'dead') return spared(body, 'unchanged')
  const wounds = { ...marks, ep: Math.min(marks.ep, body.sheet.life.ep.total - 1), fp: 0 }
  return impactOf(body, plan, { wounds, stopsBleeding: true }, { revived: true })
}

function effectsFor({ spell: { key, payload } }: CastPlan, { sheet }: Participant): Effect[] {
  const { effects = [], repeated = [] } = payload
  const grade = sheet.character.effects.find(({ kind, id }) => kind === 'spell' && id === key)?.grade
  const next = grade && (repeated[grade - 1] ?? repeated.at(-1))
  return next ? [next] : effects
}

function awaitingLightning({ spell, caster }: CastPlan, { id, name }: Participant, sp: number, rounds: number): Impact {
  const changes = [add('lightning', sp)]
  const effect: Effect = { kind: 'spell', id: spell.key, name: spell.name, source: caster.name, changes, rounds }
  return { id, result: { name, sp, inRounds: rounds }, effects: [effect] }
}

export function impactsOn(
  plan: CastPlan,
  target: Participant,
  roll: Roller,
  strike?: SpellStrike,
  isDelayed = false,
): Impact[] {
  const { damage, healing, drains, revives } = plan.spell.payload
  const effects = effectsFor(plan, target)
  if (drains) return drained(plan, target)
  if (revives) return [revived(plan, target)]
  const healings = healing ? [healed(plan, target, healing, strike ? [] : effects)] : []
  if (!strike)
    return healing ? healings : [effects.length > 0 ? impactOf(target, plan, { effects }) : spared(target, undefined)]
  const inRounds = isDelayed && strike.sp > 0 ? damage?.rounds : undefined
  if (inRounds) return [awaitingLightning(plan, target, strike.sp, inRounds)]
  const hit = spellHit(target.sheet, strike, roll)
  const told: Partial<SpellResult> = hit ? { sp: hit.net.total } : damage?.scatter ? { spared: 'missed' } : {}
  return [...healings, impactOf(target, plan, { harm: hit?.harm, effects }, told)]
}

export function impactsOnCaster(plan: CastPlan): Impact[] {
  const { onCaster = [], whileSeveral = [] } = plan.spell.payload
  const effects = [...onCaster, ...(plan.targets.length > 1 ? whileSeveral : [])]
  return effects.length > 0 ? [impactOf(plan.caster, plan, { effects })] : []
}

/** Each bolt strikes, and each resurrection and golem has its price. */
const addsUp = ({ changes = [] }: Effect): boolean =>
  changes.some(({ target }) => ['lightning', 'maxEp', 'szfera'].includes(target))

/** A spell that is cast again takes the place of its earlier self. One who regains ÉP is no longer dying. */
export function isEndedBy({ effects, stopsBleeding = false, result }: Impact, held: Effect): boolean {
  if (held.kind === 'status')
    return held.id === STABILISED ? Boolean(result.revived ?? result.healed?.ep) : held.id === BLEEDING && stopsBleeding
  return (
    !addsUp(held) && effects.some(({ kind, id, name }) => kind === held.kind && id === held.id && name === held.name)
  )
}

export function afterImpact({ rules, character: before }: CharacterContext, impact: Impact): Character {
  const { wounds = before.wounds, harm, effects } = impact
  const healed = withoutEffects({ ...before, wounds }, (held) => isEndedBy(impact, held))
  const harmed = harm ? { ...healed, wounds: afterHarm({ rules, character: healed }, harm) } : healed
  return effects.reduce((character, effect) => withEffect({ rules, character }, effect), harmed)
}
