// A fighter's values come from its sheet under its own effects, which a copy, or a step of the fight, may have changed.
import { memoize } from '../../../core/memoize'
import type { Effect } from '../../effects/schema'
import { deriveSheet, type Sheet } from '../../sheet'

/** What the effects do, whatever is left of them. */
const keyOf = memoize((effects: Effect[]): string =>
  JSON.stringify(
    effects.map(({ kind, id, name, grade, subject, secret, changes }) => ({
      kind,
      id,
      name,
      grade,
      subject,
      secret,
      changes,
    })),
  ),
)

export const effectsKey = (effects?: Effect[]): string => (effects?.length ? keyOf(effects) : '[]')

const sheetsOf = memoize((sheet: Sheet) => new Map([[effectsKey(sheet.character.effects), sheet]]))

export function sheetUnder(sheet: Sheet, effects?: Effect[]): Sheet {
  const known = sheetsOf(sheet)
  const key = effectsKey(effects)
  // From the key, as the effects themselves may be a step's draft.
  const under = known.get(key) ?? deriveSheet(sheet.rules, { ...sheet.character, effects: JSON.parse(key) as Effect[] })
  known.set(key, under)
  return under
}
