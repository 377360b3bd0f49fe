// The ÉP boxes as a player uses them: what is left, and what pointing at one box means.
import type { CharacterContext } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import type { Sheet } from '../sheet'
import { addUpAtLeast, type Breakdown } from '../terms'
import { afterHarm, afterHealing } from './wounds'

export const remainingEp = ({ life, character: { wounds } }: Sheet): Breakdown =>
  addUpAtLeast(0, [
    ...life.ep.terms,
    wounds.ep > 0 && { source: 'marked-ep', amount: -wounds.ep },
    wounds.fp > 0 && { source: 'marked-fp', amount: -wounds.fp },
  ])

/**
 * Marks every box up to this one (the first is 1); if it has that mark already, clears it and those after it.
 * How many that is goes by the wounds that were `shown`, whatever they have become since.
 */
export function afterBoxToggled(
  context: CharacterContext,
  box: number,
  kind: 'ep' | 'fp',
  shown = context.character.wounds,
): Wounds {
  const last = kind === 'ep' ? shown.ep : shown.ep + shown.fp
  if (box > last) return afterHarm(context, { [kind]: box - last })
  return afterHealing(context.character.wounds, { [kind]: last - box + 1 })
}

export const unmarkedBoxes = (boxes: number, { ep, fp }: Wounds): number => Math.max(0, boxes - ep - fp)
