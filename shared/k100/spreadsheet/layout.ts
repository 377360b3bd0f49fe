import type { SpreadsheetLayout } from '../../game/spreadsheet/layout'
import { listsBesidePszi } from '../../game/spreadsheet/mystic'
import { isBefore } from '../../game/spreadsheet/workbook'
import { K100 } from '../edition'
import { generalComparisons } from './differences'
import { weaponComparisons } from './weapon-differences'

export const LAYOUT: SpreadsheetLayout = {
  edition: K100,
  versions: { first: '8.8.1', last: '8.9.5' },
  mysticLists: (mystic) => listsBesidePszi(mystic, 'magiamodszer'),
  mesterfegyverBonus: (version) => (isBefore(version, '8.9.0') ? 2 : undefined),
  comparisons: (workbook, sheet, rows) => [
    ...generalComparisons(workbook, sheet),
    ...weaponComparisons(workbook.combat, sheet, rows),
  ],
}
