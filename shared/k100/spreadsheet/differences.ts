// Sets the app's numbers beside the results that the spreadsheet last showed, and says why any differ.
import { total } from '../../core/breakdown'
import { below, numberIn, type Cell, type Tab } from '../../core/grid'
import { keysOf } from '../../core/keys'
import { fokOf } from '../../game/character/knowledge'
import type { DifferenceReason, ImportNote } from '../../game/file/notes'
import type { Sheet } from '../../game/sheet'
import { METALS } from '../catalog/armour'
import { AURA_STEPS, auraBonus } from '../character/magic'
import { isMetal } from '../melee/armour'
import type { Workbook } from './workbook'

export interface Comparison {
  /** A game term, or a key of the wording's list. */
  what: string
  cell: Cell | undefined
  /** When it is not the cell's own number. */
  theirs?: number
  ours: number | undefined
  /** The known cause of a difference of this size, if there is one. */
  why?: (difference: number) => DifferenceReason | false | undefined
}

export function differencesIn(comparisons: Comparison[]): ImportNote[] {
  return comparisons.flatMap(({ what, cell, ours, theirs = numberIn(cell), why }) => {
    if (!cell || ours === undefined || theirs === undefined || ours === theirs) return []
    const reason = cell.computed ? why?.(ours - theirs) || 'unknown' : 'typed-over'
    return { code: 'number-differs', params: { what, theirs, ours, reason } }
  })
}

const resultOf = (tab: Tab, label: string): Cell | undefined => tab.after(tab.find(label), 4)

function cellAt(tab: Tab, rowLabel: string, columnLabel: string): Cell | undefined {
  const row = tab.find(rowLabel)?.row
  const column = tab.find(columnLabel)?.column
  return row === undefined || column === undefined ? undefined : tab.at({ row, column })
}

function budgets({ basics, combat }: Workbook, { budgets, purchases, character }: Sheet): Comparison[] {
  const kpLeft = resultOf(basics, 'Maradt KP')
  const mastery = total(purchases.combat.map(({ kind, cost }) => (kind === 'mesterfegyver' ? cost : 0)))
  const hasOtherHarcmodor = character.skills.some(({ category }) => category === 'harci')
  return [
    { what: 'kp-left', cell: kpLeft, ours: budgets.kp.left, why: (by) => by === -mastery && 'mesterfegyver-free' },
    {
      what: 'primer-kp',
      cell: resultOf(basics, 'Primer ismeretekre költött KP'),
      ours: budgets.primerKp.spent.total,
      why: (by) => (numberIn(kpLeft) === budgets.kp.left ? 'primer-kinds' : by === mastery && 'mesterfegyver-free'),
    },
    { what: 'attribute-points', cell: resultOf(basics, 'Maradt pont'), ours: budgets.attributePoints.left },
    {
      what: 'Max HM',
      cell: resultOf(combat, 'Max felvehető HM'),
      ours: budgets.hm.total.total,
      why: () => hasOtherHarcmodor && 'harcmodor',
    },
    { what: 'Max CM', cell: resultOf(combat, 'Max felvehető CM'), ours: budgets.cm.total.total },
  ]
}

function armour({ combat }: Workbook, { character, armour, burden }: Sheet): Comparison[] {
  const worn = character.armour
  const fullMgt = combat.after(combat.find('MGT full'), 1)
  const metalSfe = worn && !isMetal(worn) ? METALS[worn.metal].sfe : 0
  const whyMgt = (): DifferenceReason | false => {
    if (!worn?.worn) return 'no-armour'
    if ((numberIn(fullMgt) ?? 0) !== armour?.fullMgt.total) return 'mgt-by-hand'
    return fokOf(character, 'vertviselet') > 0 && 'vertviselet'
  }
  const titles = combat.find('SFÉ')
  return [
    ...(['S', 'V', 'Z'] as const).map((type, index): Comparison => ({
      what: `SFÉ (${type})`,
      cell: titles && combat.at(below({ row: titles.row, column: titles.column + index }, 2)),
      ours: armour?.sfe[type].total,
      why: (by) => (metalSfe !== 0 && by === -metalSfe ? 'metal' : armour?.sfe[type].total === 0 && 'never-negative'),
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
function aura({ mystic }: Workbook, { magic }: Sheet): Comparison[] {
  const header = mystic.find('Af Próba Nehézség')
  const step = AURA_STEPS.findLast((step) => step <= magic.auraRoll.total + 1)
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

export function generalComparisons(workbook: Workbook, sheet: Sheet): Comparison[] {
  const { combat } = workbook
  const bases = { ke: 'KÉ', te: 'TÉ', ve: 'VÉ', ce: 'CÉ' }
  return [
    ...budgets(workbook, sheet),
    { what: 'ÉP', cell: combat.after(combat.find('ÉP'), 1), ours: sheet.life.ep.total },
    ...keysOf(bases).map((value) => ({
      what: `${bases[value]} alap`,
      cell: cellAt(combat, `${bases[value]} alap`, 'Összesen'),
      ours: sheet.base[value].total,
    })),
    ...armour(workbook, sheet),
    ...aura(workbook, sheet),
  ]
}
