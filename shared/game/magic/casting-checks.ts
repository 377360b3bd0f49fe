// One casting: the formulas' checks, then Mágia Akarata against the target's resistance. The caster wins ties.
import { total } from '../../core/breakdown'
import { chanceOfAll, facesReaching, throwsKeeping, type Fraction, type Roller } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import { CASTING_LEVEL } from '../character/knowledge'
import type { Caster, Character, OwnSpell } from '../character/schema'
import { SKILL_DIE, rollsOf, type CheckRoll } from '../checks/rolls'
import { rollerModifiers, type SkillCheck } from '../checks/skill-check'
import type { Edition } from '../edition'
import { banOn, effectSources } from '../effects/resolve'
import { incapacityOf, type Incapacity } from '../health/life'
import { dieOf, passed, rollDiceWith, totalOf, type TypedFaces } from '../table/dice'
import type { Die, RollRecord } from '../table/schema'
import { addUp, givenTerms, type Breakdown, type Term } from '../terms'
import type { CastingChoice, CasterContext } from './casting-rules'
import { arkanumTerm, checksOf, highest, type FormulaCheck } from './formulas'
import { KEGY_BONUS } from './priest'
import { slotsFor, spentSlots } from './slots'

export interface CastingSetup {
  /** A mage's; without it the spell is a priest's. */
  own?: OwnSpell
  kegy?: boolean
  /** The step that a mage rolls for, to raise the Akarat. */
  auraStep?: number
  targets?: number
  /** The place of the option taken in each of the edition's choices. */
  chosen?: Partial<Record<CastingChoice['id'], number>>
  /** The KM's, on the Akarat. */
  modifier?: number
  /** Nothing when nobody resists. A character may roll for a step. */
  against?: { resistance: number; roller?: Pick<CasterContext, 'character' | 'magic'>; auraStep?: number }
}

/** A roll for a higher Aura, and what it adds if made or missed. */
interface AuraRoll extends CheckRoll {
  made: number
  /** Nothing when a miss loses the spell. */
  missed?: number
}

type CastingObstacle = 'arkanum-too-low' | 'too-strong' | 'no-slot' | 'effect'

export interface Casting {
  checks: FormulaCheck[]
  will: Breakdown
  willDie?: number
  resistance?: number
  ownAura?: AuraRoll
  targetAura?: AuraRoll
  /** What it uses up, whether it works or not. */
  spends: { kegy: boolean; slots: number[] }
  obstacle?: CastingObstacle | Incapacity
  /** Of the effect that takes casting away, or makes its check fail. */
  barredBy?: Term
  chance: number
}

/** It is a skill check, so wounds and effects weigh on it. */
export function auraRollOf(context: CasterContext, step: number | undefined, missed?: number): AuraRoll | undefined {
  const { magic, rules, character } = context
  const reached = magic.auraSteps.find(({ target }) => target === step)
  if (!reached) return undefined
  const target = addUp([{ source: 'difficulty', amount: reached.target }])
  const id = magic.auraRoll.terms.find(({ source }) => source === 'skill')?.id ?? ''
  const check: SkillCheck = {
    skill: { id, name: id },
    attributes: ['onuralom'],
    called: [],
    target: reached.target,
    physical: false,
  }
  const base = addUp([...magic.auraRoll.terms, ...rollerModifiers(rules, check, character).terms])
  return {
    ...rollsOf(SKILL_DIE, [{ base, target }]).rolls[0],
    made: reached.aura - magic.aura.total,
    missed,
  }
}

const waysToMake = ({ needs, advantage }: CheckRoll): Fraction =>
  throwsKeeping(needs === null ? 0 : SKILL_DIE + 1 - needs, SKILL_DIE, advantage)

/** What an Aura roll may add, each with the faces that give it. */
function resultsOf(roll?: AuraRoll): { amount: number; ways: number }[] {
  if (!roll) return [{ amount: 0, ways: SKILL_DIE }]
  const ways = waysToMake(roll).favourable
  return [
    { amount: roll.made, ways },
    ...(roll.missed === undefined ? [] : [{ amount: roll.missed, ways: SKILL_DIE - ways }]),
  ]
}

function waysThrough({ will, willDie, resistance, ownAura, targetAura }: Omit<Casting, 'chance'>): Fraction {
  if (resistance === undefined) return { favourable: 1, of: 1 }
  const faces = (own: number, other: number): number =>
    willDie ? facesReaching(own, other, willDie) : Number(own >= other)
  const ways = resultsOf(ownAura).flatMap((own) =>
    resultsOf(targetAura).map(
      (other) => own.ways * other.ways * faces(will.total + own.amount, resistance + other.amount),
    ),
  )
  return { favourable: total(ways), of: SKILL_DIE ** 2 * (willDie ?? 1) }
}

function obstacleOf(magician: CasterContext, own: OwnSpell, slots?: number[]): CastingObstacle | undefined {
  if (own.formulas.some(({ arkanum }) => arkanumTerm(magician, arkanum).amount < CASTING_LEVEL))
    return 'arkanum-too-low'
  if (highest(own, 'strength') > (magician.magic.casting?.strength?.total ?? Infinity)) return 'too-strong'
  return slots ? undefined : 'no-slot'
}

export function resolveCasting(magician: CasterContext, setup: CastingSetup): Casting {
  const { magic, character } = magician
  const rules = magician.rules.edition.casting
  const { own, against, targets = 1, chosen = {} } = setup
  const circumstances = rules.choices.flatMap(({ id, options }): Term[] => {
    const option = options[chosen[id] ?? 0]
    return option ? [{ source: 'circumstance', amount: 0, ...option }] : []
  })
  const kegy = Boolean(!own && against && setup.kegy && character.caster?.kegy)
  const slots = own ? slotsFor(magician, highest(own, 'strength'), targets) : []
  const resisting = rules.targetRolls ? against?.roller : undefined
  const moving = circumstances.filter(({ advantage }) => advantage)
  const checks = own ? checksOf(magician, own, moving, targets) : []
  const barredBy =
    banOn(effectSources(magician), 'casting') ?? checks.flatMap(({ base }) => base.terms).find(({ fails }) => fails)
  const casting = {
    checks,
    barredBy,
    will: addUp([
      ...(own ? [...magic.aura.terms, ...rules.spellTerms(magician, own).will] : rules.priestWill(magician).terms),
      kegy && { source: 'kegy', amount: KEGY_BONUS },
      ...circumstances.filter(({ amount }) => amount !== 0),
      ...givenTerms({ modifier: setup.modifier }),
    ]),
    willDie: rules.willDie,
    resistance: against?.resistance,
    ownAura: own && against && auraRollOf(magician, setup.auraStep, rules.missedAuraRoll),
    // 094: a target who misses is left with the Aura alap.
    targetAura:
      resisting &&
      auraRollOf(
        { rules: magician.rules, ...resisting },
        against?.auraStep,
        (resisting.magic.auraBase ?? resisting.magic.aura).total - resisting.magic.aura.total,
      ),
    spends: { kegy, slots: slots ?? [] },
    obstacle: incapacityOf(magician) ?? (barredBy && ('effect' as const)) ?? (own && obstacleOf(magician, own, slots)),
  }
  return {
    ...casting,
    chance: casting.obstacle ? 0 : chanceOfAll([...casting.checks.map(waysToMake), waysThrough(casting)]),
  }
}

/** A check that a 1 would make is not rolled. */
export const rolledChecks = ({ checks }: Casting): FormulaCheck[] => checks.filter(({ needs }) => needs !== 1)

/** Those of the rolled checks come first. */
export function diceOfCasting(casting: Casting): Die[] {
  const { ownAura, targetAura, will, willDie, resistance } = casting
  const die = (role: Die['role'], { base, target, needs }: CheckRoll): Die => ({
    ...dieOf(role, SKILL_DIE, base.terms, needs),
    target: target.total,
  })
  return [
    ...rolledChecks(casting).map((check) => die(check.role, check)),
    ...(ownAura ? [die('aura', ownAura)] : []),
    ...(targetAura ? [die('resistance', targetAura)] : []),
    ...(willDie && resistance !== undefined ? [dieOf('will', willDie, will.terms)] : []),
  ]
}

const isCheck = ({ role }: Die): boolean => role === 'strength' || role === 'complexity'

export interface CastingResult extends Pick<RollRecord, 'dice' | 'outcome'> {
  /** The two totals, if the spell came to be and met resistance. */
  duel?: { will: number; resistance: number }
}

/** Rolls whatever was not typed in. The Aura rolls decide what the Akarat's die is added to and set against. */
export function rollCasting(roller: Roller, casting: Casting, typed?: TypedFaces): CastingResult {
  const { dice } = rollDiceWith(roller, diceOfCasting(casting), typed)
  const checks = dice.filter(isCheck)
  if (!checks.every(passed)) return { dice: checks, outcome: 'failure' }
  if (casting.resistance === undefined) return { dice, outcome: 'success' }

  const gain = (role: Die['role'], roll?: AuraRoll): number | undefined =>
    roll ? (dice.some((die) => die.role === role && passed(die)) ? roll.made : roll.missed) : 0
  const amount = gain('aura', casting.ownAura)
  if (amount === undefined) return { dice: dice.filter(({ role }) => role !== 'resistance'), outcome: 'failure' }
  const base = addUp([
    ...casting.will.terms,
    casting.ownAura && { source: 'aura-roll', value: casting.ownAura.target.total, amount },
  ])
  const resistance = casting.resistance + (gain('resistance', casting.targetAura) ?? 0)
  const will = base.total + (dice.find(({ role }) => role === 'will')?.face ?? 0)
  const settled = { terms: base.terms, target: resistance, needs: Math.max(1, resistance - base.total) }
  return {
    dice: dice.map((die) => (die.role === 'will' ? { ...die, ...settled } : die)),
    outcome: will >= resistance ? 'success' : 'failure',
    duel: { will, resistance },
  }
}

/** What the worst of the missed checks does to the caster. */
export function backlashOf({ casting: { misses } }: Edition, { dice }: Pick<RollRecord, 'dice'>): Phrase | undefined {
  const margin = Math.max(0, ...dice.filter(isCheck).map((die) => (die.target ?? 0) - totalOf(die)))
  return misses[Math.min(margin, misses.length) - 1]
}

/** Whatever is empty is left out. */
export function amendCaster(draft: Character, changes: Partial<Caster>): void {
  const kept = Object.entries({ ...draft.caster, ...changes }).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  )
  if (kept.length > 0) draft.caster = Object.fromEntries(kept)
  else delete draft.caster
}

export function payForCasting(draft: Character, { kegy, slots }: Casting['spends']): void {
  if (kegy) amendCaster(draft, { kegy: (draft.caster?.kegy ?? 1) - 1 })
  if (slots.length > 0) amendCaster(draft, { spentSlots: [...spentSlots(draft), ...slots].sort() })
}
