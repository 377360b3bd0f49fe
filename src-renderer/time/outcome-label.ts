import type { Character } from '@shared/game/character/schema'
import { effectLabel, heldFpOf } from '@shared/game/effects/effects'
import { spentSlots } from '@shared/game/magic/slots'
import { dueDosesOf } from '@shared/game/poison/dose'
import { chanceText, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { joined } from '../ui/joined'
import { spanLabel } from './clock'
import type { TimeRow } from './draft'

const poisonsDueOn = (character: Character): string => joined(dueDosesOf(character).map(({ name }) => name))

/** Whose poison stops the time, and which: "Füge (Kútméreg)". */
export const victimsLabel = (after: Character[]): string =>
  joined(after.map((each) => poisonsDueOn(each) !== '' && `${displayName(each)} (${poisonsDueOn(each)})`))

/** What may cost a life. */
export function dangerLabel({ passed: { character, bled, burns, dyingChecks, survival, diedAfter } }: TimeRow): string {
  if (diedAfter !== undefined) return t('time.bleedsToDeath', { span: spanLabel(diedAfter) })
  return joined([
    ...dueDosesOf(character).map(({ name }) => t('time.beginsToAct', { name })),
    bled > 0 && t('time.bled', { amount: bled }),
    burns && t('time.burns'),
    dyingChecks > 0 && t('time.dyingChecks', { count: dyingChecks, chance: chanceText(survival) }),
  ])
}

export function outcomeLabel({
  before,
  activity,
  passed: { character: after, bled, burns, diedAfter },
}: TimeRow): string {
  if (before.wounds.state === 'dead') return t('game.dead')
  if (diedAfter !== undefined || burns) return ''
  const [was, now] = [before.wounds, after.wounds]
  const healed = (kind: string, amount: number): string | false => amount > 0 && t('time.healed', { amount, kind })
  const slots = spentSlots(before).length - spentSlots(after).length
  const held = activity ? heldFpOf(after) : 0
  return joined([
    healed('ÉP', was.ep + bled - now.ep),
    // A wound that bleeds takes the place of FP, which is no healing.
    healed('FP', was.fp - now.fp - bled),
    held > 0 && t('time.held', { amount: held }),
    was.veLoss > now.veLoss && t('time.veBack', { amount: was.veLoss - now.veLoss }),
    slots > 0 && t('time.slotsBack', { count: slots }),
    was.state && !now.state && t('time.wakes'),
    ...before.effects
      .filter(({ uid }) => !after.effects.some((effect) => effect.uid === uid))
      .map((effect) => t('time.ends', { name: effectLabel(effect) })),
  ])
}
