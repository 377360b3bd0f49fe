// A cast's dice, and what they do to each target. `impact.ts` puts that on a character, and `cast-in-fight.ts` on a fighter.
import { total } from '../../core/breakdown'
import type { Roller } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import { DAMAGE_DIE } from '../health/damage'
import { dieOf, passed, rollDiceWith, totalOf, type TypedFaces } from '../table/dice'
import type { Rolled } from '../table/schema'
import type { Term } from '../terms'
import type { Aim } from './aim'
import { mayCast, type CastPlan, type PlannedTarget } from './cast-plan'
import { diceOfCasting, rollCasting, type CastingResult } from './casting-checks'
import { impactsOn, impactsOnCaster, spared, type Impact } from './impact'
import { metresFromLightning, type SpellStrike } from './spell-damage'
import type { SpellDamage } from './spell-payload'

interface CastOutcome extends CastingResult {
  impacts: Impact[]
}

/** What reaches a target: nothing if it is missed. */
type Delivery = (target: PlannedTarget, place: number) => { strike?: SpellStrike } | undefined

const spTerms = (amount: number): Term[] => (amount === 0 ? [] : [{ source: 'spell-strength', amount }])

/** 076: a missile weakens as it flies, and its form holds only so much. */
export const spAtTarget = ({ sp }: SpellDamage, aim?: Aim): number =>
  Math.min(sp - (aim?.strengthLost ?? 0), aim?.form.mostSp ?? Infinity)

/** Rolls the dice that follow the casting's, in the order of the plan, and notes them in `thrown`. */
function deliveryOf(plan: CastPlan, roll: Roller, typed: TypedFaces, thrown: Rolled[]): Delivery {
  const { aim, caster, spell } = plan
  const { damage } = spell.payload
  const first = diceOfCasting(plan.casting).length
  const dice = plan.dice.slice(first)
  const before = dice.findIndex(({ role }) => role === 'damage')
  function take(from: number, count: number): Rolled[] {
    const rolled = rollDiceWith(roll, dice.slice(from, from + count), typed.slice(first + from)).dice
    thrown.push(...rolled)
    return rolled
  }
  function rollSp(place: number, terms: Term[]): number {
    const die = dieOf('damage', DAMAGE_DIE, terms)
    // With Előny, the face that is typed is the one that the table kept.
    const face = typed[first + place]?.[0]
    const rolled = face === undefined ? rollDiceWith(roll, [die]).dice : [{ ...die, face, typed: true }]
    thrown.push(...rolled)
    return total(rolled.map(totalOf))
  }

  if (aim) {
    const each = before < 0 ? dice.findIndex(({ role }) => role === 'attack') + 1 : before + 1
    return (_, place) => {
      const shot = take(place * each, damage ? each - 1 : each)
      if (!shot.every(passed)) return undefined
      if (!damage) return {}
      const { rules, character } = caster.sheet
      const earned = rules.edition.shots.damageTerms(
        { rules, character, values: aim.values },
        aim.shot,
        shot.at(-1)?.face,
      )
      const terms = [...spTerms(spAtTarget(damage, aim)), ...earned.flatMap((term) => term || [])]
      return { strike: { sp: rollSp(place * each + before, terms), fire: damage.fire } }
    }
  }
  if (!damage) return () => ({})
  const fall = take(0, before)
  if (!fall.every(passed)) return () => undefined
  const off = total(fall.map(({ role, face }) => (role === 'scatter' ? face : 0))) * (damage.scatter?.times ?? 0)
  const sp = rollSp(before, spTerms(damage.sp))
  return ({ sheet }) => ({ strike: { sp: sp - metresFromLightning(sheet, off), fire: damage.fire } })
}

/** Rolls whatever was not typed in. With `isDelayed`, damage that takes rounds to come is left for the fight to bring. */
export function rollCast(plan: CastPlan, roll: Roller, typed: TypedFaces = [], isDelayed = false): CastOutcome {
  if (!mayCast(plan)) throw new Refusal('cannot-cast')
  const { casting, targets } = plan
  const cast = rollCasting(roll, casting, typed)
  const { duel } = cast
  if (cast.outcome !== 'success' && !duel) return { ...cast, impacts: [] }

  // The duel was with the weakest, whose own roll may have moved its resistance.
  const holdsOut = ({ resistance }: PlannedTarget): boolean =>
    resistance !== undefined &&
    duel !== undefined &&
    duel.will < (resistance === casting.resistance ? duel.resistance : resistance)
  if (cast.outcome !== 'success' && targets.every(holdsOut))
    return { ...cast, impacts: targets.map((target) => spared(target, 'resisted')) }

  const dice = [...cast.dice]
  const deliver = deliveryOf(plan, roll, typed, dice)
  const impacts = targets.flatMap((target, place) => {
    const delivered = deliver(target, place)
    if (!delivered) return spared(target, 'missed')
    return holdsOut(target) ? spared(target, 'resisted') : impactsOn(plan, target, roll, delivered.strike, isDelayed)
  })
  const works = targets.length === 0 || impacts.some(({ result }) => !result.spared)
  const fails = !works && impacts.every(({ result }) => result.spared !== 'unchanged')
  return {
    duel,
    dice,
    outcome: fails ? 'failure' : 'success',
    impacts: works ? [...impacts, ...impactsOnCaster(plan)] : impacts,
  }
}
