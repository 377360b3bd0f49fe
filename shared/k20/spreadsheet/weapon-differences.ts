// Each weapon's totals beside the spreadsheet's, as they are played.
import { total } from '../../core/breakdown'
import { numberIn, type Cell } from '../../core/grid'
import { MESTERFEGYVER, fokOf } from '../../game/character/knowledge'
import { TWO_WEAPONS } from '../../game/melee/two-weapons'
import type { Sheet, WeaponValues } from '../../game/sheet'
import { VALUE_LABELS, type CellComparison, type ExplainDifference } from '../../game/spreadsheet/differences'
import {
  isInfighting,
  pairFigures,
  pairSps,
  spIn,
  type ImportedRow,
  type WeaponRow,
} from '../../game/spreadsheet/weapon-rows'
import type { Workbook } from '../../game/spreadsheet/workbook'
import { because, reason, type SpreadsheetCause } from './reasons'
import { figure, causeShare } from './shown'
import { ACROBATICS, RIGID_TRAINING, baseCauses, chosenGrip, dataGap, meleeCauses, rangedCauses } from './weapon-causes'

const MELEE_VALUES = ['te', 've'] as const
/** With two weapons the spreadsheet counts both Mesterfegyver from this fok of Kétkezes harc, and none below it. */
const PAIR_MASTERY_FOK = 2

function whyAttacks({ combat }: Workbook, { burden }: Sheet, row: WeaponRow, values: WeaponValues): ExplainDifference {
  return () => {
    if (numberIn(row.own.speed) !== values.weapon.speed) return 'speed'
    if (values.kind === 'ranged') return reason('ranged-harckeret')
    return figure(combat, 'Full MGT') !== burden.combatMgt.total && reason('other-harckeret')
  }
}

function whySp({ character }: Sheet, row: WeaponRow, values: WeaponValues): ExplainDifference {
  const { sp, entry } = values
  const own = causeShare(sp, ['weapon']) + chosenGrip(values, 'sp')
  const listed = spIn(row.listed.sp) ?? own
  const mastery = causeShare(sp, [], [MESTERFEGYVER])
  const ofEro = causeShare(sp, ['attribute', 'ero-limit']) - ((spIn(row.totals.sp) ?? 0) - listed - row.mesterfegyver)
  const isEroEnough = Math.abs(ofEro) <= Math.abs(character.attributes.ero)
  const isGripForced = values.kind === 'melee' && values.weapon.oneHanded !== undefined && !entry.oneHanded
  return because(
    ['other-data', own - listed],
    ['other-mastery', mastery - row.mesterfegyver],
    ['fortely-left-out', causeShare(sp, ['fortely']) - mastery],
    ['grip', causeShare(sp, ['one-handed']) - chosenGrip(values, 'sp')],
    [values.kind === 'ranged' ? 'ranged-ero' : isGripForced ? 'grip' : 'ero-limit', isEroEnough ? ofEro : 0],
  )
}

function ofWeapon(workbook: Workbook, sheet: Sheet, row: WeaponRow, values: WeaponValues): CellComparison[] {
  const { totals, played } = row
  const named = (label: string): string => `${row.name}: ${label}`
  // The tab for play copies the totals, so either may have been typed over.
  const seen = (value: 'te' | 've' | 'ce' | 'attacks'): Cell | undefined =>
    totals[value]?.computed ? (played[value] ?? totals[value]) : totals[value]
  const combatValue = (value: 'te' | 've' | 'ce', ours: number, causes: SpreadsheetCause[]): CellComparison => ({
    what: named(VALUE_LABELS[value]),
    cell: seen(value),
    ours,
    why: because(...causes),
  })
  return [
    ...(values.kind === 'melee'
      ? MELEE_VALUES.map((value) =>
          combatValue(value, values.equipped[value].total, meleeCauses(workbook, sheet, row, values, value)),
        )
      : [
          combatValue('ce', values.equipped.ce.total, rangedCauses(workbook, sheet, row, values)),
          { what: named('Osztó'), cell: row.own.oszto, ours: values.oszto.total, why: () => reason('other-data') },
        ]),
    {
      what: named('Tám/kör'),
      cell: seen('attacks'),
      ours: values.attacks.total,
      why: whyAttacks(workbook, sheet, row, values),
    },
    {
      what: named('SP'),
      cell: totals.sp,
      theirs: spIn(totals.sp),
      ours: values.sp?.total,
      why: whySp(sheet, row, values),
    },
  ]
}

function ofTwoWeapons(workbook: Workbook, sheet: Sheet, rows: ImportedRow[]): CellComparison[] {
  const { twoWeapons: pair, character } = sheet
  if (!pair) return []
  const { combat } = workbook
  const shown = pairFigures(combat)
  const hands = [pair.main, pair.off].flatMap((values) => {
    const { id, kind, oneHanded } = values.entry
    const row = rows.find(({ index }) => {
      const entry = character.weapons[index]
      return entry?.id === id && entry.kind === kind && entry.oneHanded === oneHanded
    })
    return row ? [{ row, values }] : []
  })
  const countsMastery = fokOf(character, TWO_WEAPONS) >= PAIR_MASTERY_FOK
  const causes = (value: 'te' | 've'): SpreadsheetCause[] => {
    const ours = pair.equipped[value]
    const ofData = total(hands.map(({ row, values }) => dataGap(row, values, value, values.bare[value])))
    const theirs = total(
      hands.map(({ row }) => (numberIn(row.own[value]) ?? NaN) - (countsMastery ? 0 : row.mesterfegyver)),
    )
    return [
      ...baseCauses(workbook, sheet, pair.main.weapon.harcmodor, value, ours),
      ['other-data', ofData],
      ['pair', causeShare(ours, ['weapon', 'one-handed'], [MESTERFEGYVER]) - ofData - theirs],
      ['not-in-total', causeShare(ours, ['rigid-armour'], [ACROBATICS, RIGID_TRAINING])],
      ['overload', causeShare(ours, ['overload'])],
      ['pair-attacks', causeShare(ours, ['several-attacks'])],
    ]
  }
  const otherSpeed = hands.some(({ row, values }) => numberIn(row.own.speed) !== values.weapon.speed)
  const otherHarckeret =
    numberIn(combat.after(combat.find('Harckeret', shown.attacks && { ...shown.attacks, column: 0 }), 1)) !==
    pair.harckeret.total
  return [
    ...MELEE_VALUES.map((value) => ({
      what: `Kétkezes harc: ${VALUE_LABELS[value]}`,
      cell: shown[value],
      ours: pair.equipped[value].total,
      why: because(...causes(value)),
    })),
    {
      what: 'Kétkezes harc: Tám/kör',
      cell: shown.attacks,
      ours: pair.attacks.total,
      why: () => (otherHarckeret ? reason('pair-harckeret') : otherSpeed && 'speed'),
    },
    {
      what: 'Kétkezes harc: SP',
      cell: pairSps(shown).length > 0 ? shown.sp : undefined,
      theirs: pairSps(shown)[0],
      ours: pair.sp?.total,
      why: (by) => Math.abs(by) === pair.striker.mesterfegyver && reason('pair'),
    },
  ]
}

export function weaponComparisons(workbook: Workbook, sheet: Sheet, rows: ImportedRow[]): CellComparison[] {
  const held = rows.filter((row) => !isInfighting(row))
  const single = held.flatMap((row) => {
    const values = sheet.weapons[row.index]
    return values ? ofWeapon(workbook, sheet, row, values) : []
  })
  return [...single, ...ofTwoWeapons(workbook, sheet, held)]
}
