// 130, 102_05: what comes back by itself. Parts of a point are carried over, so it does not matter how time is cut up.
import type { CharacterContext } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { heldFpOf } from '../effects/effects'
import type { Activity } from '../health/life'
import { afterHealing, withCarried } from '../health/wounds'
import { afterAnHour, spentSlots } from '../magic/slots'
import { MINUTES_IN } from './clock'

/** E5: some FP stay while their cause lasts. */
const healableFp = (character: Character): number => character.wounds.fp - heldFpOf(character)

/** The points that come of so much progress, and the part that is left over towards the next. */
function pointsOf(progress: number, perPoint: number, most: number): [points: number, part: number] {
  const points = Math.min(most, Math.floor(progress / perPoint))
  return [points, points < most ? progress % perPoint : 0]
}

/** The fainted wake with the first box that heals, and at once if none can. */
export function afterNaturalHealing(
  { rules, character }: CharacterContext,
  minutes: number,
  activity: Activity,
): Wounds {
  const { wounds } = character
  const rate = rules.edition.health.healing[activity]
  const { epHealing = 0, fpHealing = 0 } = wounds.carried ?? {}
  const healable = healableFp(character)
  const [ep, epPart] = pointsOf(epHealing + minutes * rate.ep, MINUTES_IN.days, wounds.ep)
  const [fp, fpPart] = pointsOf(fpHealing + minutes * rate.fp, MINUTES_IN.hours, healable)
  const healed = withCarried(afterHealing(wounds, { ep, fp }), { epHealing: epPart, fpHealing: fpPart })
  return ep + fp > 0 || wounds.ep + healable === 0 ? { ...healed, state: undefined } : healed
}

/** One Rekesz an hour. */
export function afterRefilling(character: Character, minutes: number): Character {
  const { slotMinutes = 0, ...caster } = character.caster ?? {}
  let spent = spentSlots(character)
  if (spent.length === 0 && slotMinutes === 0) return character
  const [refilled, part] = pointsOf(slotMinutes + minutes, MINUTES_IN.hours, spent.length)
  for (let count = 0; count < refilled; count++) spent = afterAnHour(spent)
  return { ...character, caster: { ...caster, spentSlots: spent, ...(part > 0 && { slotMinutes: part }) } }
}
