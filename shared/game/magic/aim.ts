// k20's 076: the shot of an aimed spell.
import { fokOf } from '../character/knowledge'
import { evaluateShot, type Shot, type ShotResult } from '../ranged/shot'
import { rangedValues, type RangedValues } from '../ranged/weapon'
import type { Sheet } from '../sheet'
import { addUp } from '../terms'
import type { SpellForm } from './casting-rules'
import type { AimedForm } from './schema'

/** A missile loses 1 Erősség in so many metres. */
const METRES_PER_STRENGTH = 5

export interface Aim {
  form: SpellForm
  values: RangedValues
  shot: Shot
  result: ShotResult
  strengthLost: number
}

/** Nothing where the book has no CÉ for magic. */
export function aimOf(sheet: Sheet, aimed: AimedForm, shot: Shot): Aim | undefined {
  const { aiming } = sheet.rules.edition.casting
  if (!aiming) return undefined
  const { fortely, weapons, forms } = aiming
  const form = forms[aimed]
  const id = weapons[Math.min(weapons.length - 1, fokOf(sheet.character, fortely))] ?? ''
  const plain = rangedValues(sheet, { id, name: '', kind: 'ranged', mesterfegyver: 0, quality: 0 })
  const ce = addUp([
    ...plain.equipped.ce.terms,
    form.ce !== 0 && { source: 'circumstance', name: form.name, amount: form.ce },
  ])
  const values = { ...plain, equipped: { ce } }
  const strengthLost = form.isMissile ? Math.floor(shot.distance / METRES_PER_STRENGTH) : 0
  return { form, values, shot, result: evaluateShot(sheet, values, shot), strengthLost }
}
