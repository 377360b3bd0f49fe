// A weapon's total taken apart: each cause is one of the app's terms less what the spreadsheet has in its place.
import { numberIn } from '../../core/grid'
import { MESTERFEGYVER, skillLevel } from '../../game/character/knowledge'
import { gripTerm, type MeleeValues } from '../../game/melee/weapon'
import type { RangedValues } from '../../game/ranged/weapon'
import type { Sheet, WeaponValues } from '../../game/sheet'
import { baseCell } from '../../game/spreadsheet/differences'
import { figuresUnder, type WeaponCells, type WeaponRow } from '../../game/spreadsheet/weapon-rows'
import type { Workbook } from '../../game/spreadsheet/workbook'
import { addUp, type Breakdown } from '../../game/terms'
import type { SpreadsheetCause } from './reasons'
import { figure, missesWornArmour, causeShare } from './shown'

type Value = 'te' | 've' | 'ce'

export const ACROBATICS = 'harci-akrobatika'
export const RIGID_TRAINING = 'merevvertviselet'

/** The harcmodor's row of the spreadsheet's table of them. */
function harcmodorRow({ combat, rules }: Workbook, id: string): WeaponCells {
  const header = combat.find('Harcmodor')
  const place =
    header && combat.placesUnder(header).find((place) => rules.skills.find(combat.at(place)?.text ?? '')?.id === id)
  return header && place ? figuresUnder(combat, header)(place.row) : {}
}

export function baseCauses(
  workbook: Workbook,
  sheet: Sheet,
  harcmodor: string,
  value: Value,
  ours: Breakdown,
): SpreadsheetCause[] {
  const theirBase = numberIn(baseCell(workbook.combat, value)) ?? NaN
  const theirBonus = (numberIn(harcmodorRow(workbook, harcmodor)[value]) ?? NaN) - theirBase
  const addsLevel = theirBonus === skillLevel(sheet, harcmodor)
  return [
    ['other-base', sheet.base[value].total - theirBase],
    ['harcmodor-level', addsLevel ? causeShare(ours, ['harcmodor']) - theirBonus : 0],
  ]
}

/** What the row's own grip takes off; a shield or a second weapon may force it on the other row too. */
export const chosenGrip = (values: WeaponValues, value: 'te' | 've' | 'sp'): number =>
  values.kind === 'melee' && values.entry.oneHanded ? addUp([gripTerm(values.weapon, value)]).total : 0

export function dataGap(row: WeaponRow, values: WeaponValues, value: Value, ours: Breakdown): number {
  const grip = value === 'ce' ? 0 : chosenGrip(values, value)
  return causeShare(ours, ['weapon']) + grip + row.mesterfegyver - (numberIn(row.own[value]) ?? NaN)
}

const ownCauses = (row: WeaponRow, values: WeaponValues, value: Value, ours: Breakdown): SpreadsheetCause[] => [
  ['other-data', dataGap(row, values, value, ours)],
  ['other-mastery', causeShare(ours, [], [MESTERFEGYVER]) - row.mesterfegyver],
]

/** Only the versions with a tab for play count the shield and Harci akrobatika in their totals. */
function holdCauses({ combat, play }: Workbook, value: 'te' | 've', ours: Breakdown): SpreadsheetCause[] {
  const shield = causeShare(ours, ['shield', 'long-blade'])
  const acrobatics = causeShare(ours, [], [ACROBATICS])
  if (!play) return [['not-in-total', shield + acrobatics]]
  const shieldRow = combat.find('Válassz pajzsot')?.row
  const titles = combat.find('Fegyver (harcmodor)')
  const theirShield = titles && shieldRow !== undefined ? figuresUnder(combat, titles)(shieldRow).ve : undefined
  const acrobaticsRow = combat.row(combat.find('Harci akrobatika bónusz')?.row ?? -1)
  return [
    ['shield', shield - (value === 've' ? (numberIn(theirShield) ?? 0) : 0)],
    ['acrobatics', acrobatics - (acrobaticsRow.find(({ value }) => value !== undefined)?.value ?? 0)],
  ]
}

function attackCauses(
  { combat, play = combat }: Workbook,
  { totals, played }: WeaponRow,
  ours: Breakdown,
): SpreadsheetCause[] {
  const theirs = (numberIn(played.te ?? totals.te) ?? 0) - (numberIn(totals.te) ?? 0)
  const hasSeveral = (numberIn(totals.attacks) ?? 1) > 1
  return [
    [
      missesWornArmour(combat) ? 'worn-unseen' : 'other-penalty',
      causeShare(ours, ['rigid-armour'], [RIGID_TRAINING]) - figure(combat, 'TÉ büntetés', 1),
    ],
    ['overload', causeShare(ours, ['overload'])],
    ['wounds', -figure(play, 'Aktív TÉ levonás')],
    [hasSeveral && theirs === 0 ? 'old-attacks' : 'other-attacks', causeShare(ours, ['several-attacks']) - theirs],
  ]
}

const defenceCauses = ({ combat }: Workbook, { character }: Sheet, ours: Breakdown): SpreadsheetCause[] => [
  ['rigid-training', causeShare(ours, [], [RIGID_TRAINING]) - figure(combat, 'N.vért 3.fok VÉ+')],
  ['ve-loss', character.wounds.veLoss],
]

export function meleeCauses(
  workbook: Workbook,
  sheet: Sheet,
  row: WeaponRow,
  values: MeleeValues,
  value: 'te' | 've',
): SpreadsheetCause[] {
  const ours = values.equipped[value]
  return [
    ...baseCauses(workbook, sheet, values.weapon.harcmodor, value, ours),
    ...ownCauses(row, values, value, ours),
    ['grip', causeShare(ours, ['one-handed']) - chosenGrip(values, value)],
    ['fortely-left-out', causeShare(ours, [], ['pajzshasznalat'])],
    ...holdCauses(workbook, value, ours),
    ...(value === 'te' ? attackCauses(workbook, row, ours) : defenceCauses(workbook, sheet, ours)),
  ]
}

export function rangedCauses(
  workbook: Workbook,
  sheet: Sheet,
  row: WeaponRow,
  values: RangedValues,
): SpreadsheetCause[] {
  const { combat, play } = workbook
  const ours = values.equipped.ce
  // Since the tab for play, the formula points at an empty cell for the wounds.
  const wounds = play ? 0 : figure(combat, 'Aktív TÉ levonás')
  return [
    ...baseCauses(workbook, sheet, values.weapon.harcmodor, 'ce', ours),
    ...ownCauses(row, values, 'ce', ours),
    ['spell-aim', causeShare(ours, ['attribute', 'level']) - sheet.character.attributes.onuralom],
    ['ranged-penalty', -figure(combat, 'TÉ büntetés', 1) - wounds],
  ]
}
