// Where the spreadsheet's armour, Aura and limits are not the book's.
import { below, numberIn } from '../../core/grid'
import { fokOf } from '../../game/character/knowledge'
import type { DifferenceReason } from '../../game/file/notes'
import { isMetal } from '../../game/melee/armour'
import type { Sheet } from '../../game/sheet'
import { commonComparisons, type CellComparison } from '../../game/spreadsheet/differences'
import type { Workbook } from '../../game/spreadsheet/workbook'
import { K100 } from '../edition'
import { auraBonus } from '../magic'

function armour({ combat }: Workbook, { character, armour, burden }: Sheet): CellComparison[] {
  const worn = character.armour
  const fullMgt = combat.after(combat.find('MGT full'), 1)
  const metalSfe = worn && !isMetal(K100, worn) ? K100.armoury.metals[worn.metal].sfe : 0
  const whyMgt = (): DifferenceReason | false => {
    if (!worn?.worn) return 'no-armour'
    if ((numberIn(fullMgt) ?? 0) !== armour?.fullMgt.total) return 'mgt-by-hand'
    return fokOf(character, 'vertviselet') > 0 && 'vertviselet'
  }
  const titles = combat.find('SFÉ')
  return [
    ...(['S', 'V', 'Z'] as const).map((type, index): CellComparison => ({
      what: `SFÉ (${type})`,
      cell: titles && combat.at(below({ row: titles.row, column: titles.column + index }, 2)),
      ours: armour?.sfe[type]?.total,
      why: (by) => (metalSfe !== 0 && by === -metalSfe ? 'metal' : armour?.sfe[type]?.total === 0 && 'never-negative'),
    })),
    // This cell is an input, so it is no formula that was typed over.
    {
      what: 'MGT full',
      cell: fullMgt && { ...fullMgt, computed: true },
      ours: armour?.fullMgt.total,
      why: () => 'mgt-by-hand',
    },
    { what: 'MGT', cell: combat.after(combat.find('Akt MGT'), 1), ours: burden.combatMgt.total, why: whyMgt },
  ]
}

/** The spreadsheet has a table of what each roll reaches; a sure roll reaches this row of it. */
function aura({ mystic }: Workbook, { magic }: Sheet): CellComparison[] {
  const header = mystic.find('Af Próba Nehézség')
  const step = magic.auraSteps.map(({ target }) => target).findLast((step) => step <= magic.auraRoll.total + 1)
  const row = header && mystic.placesUnder(header).find((place) => numberIn(mystic.at(place)) === step)
  const cell = step === undefined ? undefined : mystic.after(row, 1)
  // Some versions list only what is added to the base.
  const isBonusOnly = numberIn(cell) === auraBonus(step ?? 0)
  return [
    {
      what: 'Aura',
      cell: cell && { ...cell, computed: cell.computed || isBonusOnly },
      ours: magic.aura.total,
      why: () => isBonusOnly && 'aura-base',
    },
  ]
}

const castingKe = ({ mystic }: Workbook, { magic }: Sheet): CellComparison => ({
  what: 'Varázslás KÉ',
  cell: mystic.after(mystic.find('Varázslás KÉ'), 3),
  ours: magic.casting?.ke?.total,
})

export function generalComparisons(workbook: Workbook, sheet: Sheet): CellComparison[] {
  const hasOtherHarcmodor = sheet.character.skills.some(({ category }) => category === 'harci')
  return [
    ...commonComparisons(workbook, sheet, { hm: () => hasOtherHarcmodor && 'harcmodor' }),
    ...armour(workbook, sheet),
    ...aura(workbook, sheet),
    castingKe(workbook, sheet),
  ]
}
