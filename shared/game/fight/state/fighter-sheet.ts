// A fighter's sheet is its character's, with whatever was looted from the character still on it.
import { memoize } from '../../../core/memoize'
import { characterSchema } from '../../character/schema'
import { deriveSheet, type Sheet } from '../../sheet'
import type { StoredFighter } from '../schema'

const sheetsByGear = memoize<Sheet, Map<string, Sheet>>(() => new Map())

/** An encounter knows no edition, so gear that the book does not have is left off. */
function withGear(sheet: Sheet, gear: StoredFighter['gear']): Sheet {
  const { data } = characterSchema(sheet.rules.edition).safeParse({ ...sheet.character, ...gear })
  return data ? deriveSheet(sheet.rules, data) : sheet
}

export function sheetOfFighter(
  context: { sheetOf(character: string): Sheet | undefined },
  { character, gear }: Pick<StoredFighter, 'character' | 'gear'>,
): Sheet | undefined {
  const sheet = context.sheetOf(character)
  if (!sheet || !gear) return sheet
  const known = sheetsByGear(sheet)
  const key = JSON.stringify(gear)
  // From the key, as the gear itself may be a step's draft.
  const geared = known.get(key) ?? withGear(sheet, JSON.parse(key) as typeof gear)
  known.set(key, geared)
  return geared
}
