// So many minutes pass for one character.
import { isDeepEqual } from '../../core/patches'
import type { CharacterContext } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { attemptBy } from '../checks/attempt'
import { combineAll, effectSources, type Combined } from '../effects/resolve'
import type { Effect } from '../effects/schema'
import type { Dice } from '../fight/state/dice'
import { DAMAGE_DIE, NO_PROTECTION, harmOf } from '../health/damage'
import { incapacityOf, type Activity } from '../health/life'
import { afterRest } from '../health/rest'
import { needsStabilising, withoutSpentStabilising } from '../health/tending'
import { afterHarm, afterHealing, withCarried } from '../health/wounds'
import { STAYING_ALIVE } from '../table/situations'
import { ROUNDS_IN_A_MINUTE } from './clock'
import { minutesLeft, runDown } from './effect-ends'
import { afterNaturalHealing, afterRefilling } from './healing'

/** 061_03 */
const MINUTES_BETWEEN_CHECKS = 2

export interface PassedTime {
  character: Character
  /** The ÉP that bleeding took. */
  bled: number
  burns: boolean
  /** The checks of one who is dying, and the chance to pass them all. */
  dyingChecks: number
  survival: number
  /** The minutes after which it died. */
  diedAfter?: number
}

interface Progress extends PassedTime {
  rules: CharacterContext['rules']
  elapsed: number
  /** None for a preview, in which the dying live and fire is only noted. */
  dice?: Dice
}

const isDead = ({ character }: Progress): boolean => character.wounds.state === 'dead'

function setWounds(progress: Progress, wounds: Wounds): void {
  const { character } = progress
  if (!isDeepEqual(wounds, character.wounds)) progress.character = { ...character, wounds }
}

const changesUnder = ({ rules, character }: Progress, effects: Effect[]): Combined =>
  combineAll(effectSources({ rules, character: { ...character, effects } }))

/** 081, 082: what effects do to the body in one round. */
function passRound(progress: Progress, { bleeding, burning, healing, undead }: Combined): void {
  const { rules, dice } = progress
  if (burning) progress.burns = true
  if (burning && dice) {
    const fire = { sp: dice('damage', 1, DAMAGE_DIE, 0) + (burning.amount ?? 0), fire: true }
    const isUndead = undead !== undefined || progress.character.creature?.undead
    const { net, harm } = harmOf(rules.edition, fire, { ...NO_PROTECTION, undead: isUndead }, progress.character)
    if (net.total > 0) setWounds(progress, afterHarm(progress, harm))
  }
  if (bleeding?.amount) {
    const rounds = (progress.character.wounds.carried?.bleeding ?? 0) + 1
    const isDue = rounds >= bleeding.amount
    if (isDue) progress.bled += 1
    const wounds = isDue ? afterHarm(progress, { ep: 1 }) : progress.character.wounds
    setWounds(progress, withCarried(wounds, { bleeding: isDue ? 0 : rounds }))
  }
  if (healing?.amount && !isDead(progress))
    setWounds(progress, afterHealing(progress.character.wounds, { ep: healing.amount }))
}

function passMinuteByRounds(progress: Progress, changes: Combined): void {
  const { effects } = progress.character
  for (let round = 0; round < ROUNDS_IN_A_MINUTE && !isDead(progress); round++) {
    const lasting = effects.filter(({ rounds = Infinity }) => rounds > round)
    passRound(progress, lasting.length === effects.length ? changes : changesUnder(progress, lasting))
  }
}

/** 061_03 */
function checkDying(progress: Progress, minutes: number): void {
  const { rules, character, dice } = progress
  const since = character.wounds.carried?.dying ?? 0
  const count = Math.floor((since + minutes) / MINUTES_BETWEEN_CHECKS)
  const { faces, chance, rolls } = attemptBy({ rules, setup: STAYING_ALIVE, opponent: 0 }, character).rolls
  const [{ needs, advantage }] = rolls
  setWounds(progress, withCarried(character.wounds, { dying: (since + minutes) % MINUTES_BETWEEN_CHECKS }))
  progress.dyingChecks += count
  progress.survival *= chance ** count
  if (!dice || needs === 1) return
  for (let check = 1; check <= count; check++) {
    if (needs !== null && dice('dying', 1, faces, advantage, needs) >= needs) continue
    progress.diedAfter = progress.elapsed + check * MINUTES_BETWEEN_CHECKS - since
    return setWounds(progress, { ...progress.character.wounds, state: 'dead' })
  }
}

/** Passes as much of `most` as goes by without a change of rates, and tells how much that is. */
function passStretch(progress: Progress, most: number, activity: Activity): number {
  const { effects, wounds } = progress.character
  const changes = changesUnder(progress, effects)
  const { bleeding, burning, healing } = changes
  const isHurting = bleeding !== undefined || (burning !== undefined && progress.dice !== undefined)
  const goesByRounds = isHurting || (healing !== undefined && wounds.ep > 0)
  const ends = effects.flatMap((effect) => (effect.dose ? [] : [minutesLeft(effect)]))
  const minutes = goesByRounds ? 1 : Math.min(most, ...ends)
  const wasSlipping = needsStabilising(progress)
  if (burning) progress.burns = true
  if (goesByRounds) passMinuteByRounds(progress, changes)
  if (isDead(progress)) return minutes

  if (wasSlipping && needsStabilising(progress)) checkDying(progress, minutes)
  else setWounds(progress, withCarried(progress.character.wounds, { dying: 0 }))
  if (!bleeding) setWounds(progress, withCarried(progress.character.wounds, { bleeding: 0 }))
  if (isDead(progress)) return minutes

  if (!bleeding && !burning && !needsStabilising(progress))
    setWounds(progress, afterNaturalHealing(progress, minutes, activity))
  // 064_02_09
  if (activity !== 'active') setWounds(progress, afterRest(progress.character.wounds))
  progress.character = afterRefilling(withoutSpentStabilising(progress), minutes)
  return minutes
}

/** Without an `activity` the character is off stage: only its effects run down. */
export function afterTime(
  { rules, character }: CharacterContext,
  minutes: number,
  activity?: Activity,
  dice?: Dice,
): PassedTime {
  const progress: Progress = { rules, character, dice, elapsed: 0, bled: 0, burns: false, dyingChecks: 0, survival: 1 }
  while (progress.elapsed < minutes) {
    const left = minutes - progress.elapsed
    const isAlive = incapacityOf(progress) !== 'dead'
    const passed = activity && isAlive ? passStretch(progress, left, activity) : left
    const effects = runDown(progress.character.effects, passed)
    if (effects !== progress.character.effects) progress.character = { ...progress.character, effects }
    progress.elapsed += passed
    if (isAlive && isDead(progress)) progress.diedAfter ??= progress.elapsed
  }
  const { bled, burns, dyingChecks, survival, diedAfter } = progress
  return { character: progress.character, bled, burns, dyingChecks, survival, diedAfter }
}
