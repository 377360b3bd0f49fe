// What a spell's healing does to the marked boxes.
import { total } from '../../core/breakdown'
import type { Wounds } from '../character/schema'
import { heldFpOf, newStatus } from '../effects/effects'
import type { Effect } from '../effects/schema'
import { woundState } from '../health/life'
import { afterHealing } from '../health/wounds'
import type { Sheet } from '../sheet'
import type { SpellHealing } from './spell-payload'

const LAST_COLUMN = 4
const DAZE = 'eszmelet'

/** E9: Sebgyógyítás needs a wound to close, so it cannot be repeated for the FP alone. */
function afterWoundsClosed({ character, life }: Sheet, columns: number): Wounds {
  const { wounds } = character
  if (wounds.ep === 0) return wounds
  const fp = wounds.fp + wounds.ep
  const gone = total(life.columns.slice(0, columns).map(({ boxes }) => boxes))
  return { ...afterHealing(wounds, { ep: wounds.ep }), fp: Math.max(heldFpOf(character), fp - gone) }
}

/** The fainted wake once they are out of S4. */
export function afterSpellHealing(patient: Sheet, { ep = 0, fp = 0, columns }: SpellHealing): Wounds {
  const { character, life } = patient
  const { wounds } = character
  if (wounds.state === 'dead') return wounds
  const healed =
    columns === undefined
      ? afterHealing(wounds, { ep, fp: Math.min(fp, wounds.fp - heldFpOf(character)) })
      : afterWoundsClosed(patient, columns)
  if (healed.ep === wounds.ep && healed.fp === wounds.fp) return wounds
  const { state, ...awake } = healed
  return woundState(life.ep.total, healed.ep + healed.fp) < LAST_COLUMN ? awake : healed
}

/** E9. An edition without the status has only its name. */
export function dazeOf({ rules, life }: Sheet, { daze = [] }: SpellHealing): Effect[] {
  const grade = daze[life.state - 1]
  if (!grade) return []
  if (rules.edition.statuses.get(DAZE)) return [newStatus(rules, DAZE, { grade })]
  return [{ kind: 'spell', id: DAZE, name: 'Kábultság/Bódultság' }]
}
