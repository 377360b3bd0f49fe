import type { SpreadsheetLayout } from '../../game/spreadsheet/layout'
import { K20 } from '../edition'
import { generalComparisons } from './differences'
import { isWeapon, mysticLists, playState, raceMystery, regraded } from './entries'
import { PRINTED } from './printed'
import { weaponComparisons } from './weapon-differences'

export const LAYOUT: SpreadsheetLayout = {
  edition: K20,
  versions: { first: '9.0.0', last: '9.3.2' },
  playTabLabel: 'Vért viselve',
  printed: PRINTED,
  renames: [
    [/^Faj misztérium: Ember$/iu, 'Faj misztérium: Ember (Északi)'],
    // The arkánum of a race may name its element.
    [/^(Elemi mágia) \(([^)]*)\)$/iu, '$1: $2'],
    [/^(Puszta kéz) Belharcban$/iu, '$1'],
  ],
  retiredStructures: { brigantin: 'bor' },
  workmanships: { pocsek: 'pocsek', atlagos: 'atlagos', mester: 'mestermunka' },
  mysticLists,
  otherSkills: raceMystery,
  regraded,
  isWeapon,
  playState,
  comparisons: (workbook, sheet, rows) => [
    ...generalComparisons(workbook, sheet),
    ...weaponComparisons(workbook, sheet, rows),
  ],
}
