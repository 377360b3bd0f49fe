// What only the 9.x spreadsheets hold, or hold in their own way.
import { numberIn, type Label, type Tab } from '../../core/grid'
import type { FortelyEntry, SkillEntry } from '../../game/character/schema'
import type { ImportNote } from '../../game/file/notes'
import { SCALES } from '../../game/scales'
import { unnamed } from '../../game/spreadsheet/blocks'
import { RACE_LABEL } from '../../game/spreadsheet/identity'
import type { MysticLists, PlayState } from '../../game/spreadsheet/layout'
import { ARKANUM_HEADING, listsBesidePszi } from '../../game/spreadsheet/mystic'
import { skillNamed } from '../../game/spreadsheet/skills'
import { isInfighting, type WeaponRow } from '../../game/spreadsheet/weapon-rows'
import type { Workbook } from '../../game/spreadsheet/workbook'
import { BOOK } from '../catalog/book'

export const LASTING_INJURY = 'tartos-serultseg'
const OLD_INJURY_KP = 4
/** The fok nearest in KP to each of the five old ones. */
const INJURY_FOKS = [0, 1, 1, 2, 3, 3]

/** 9.2.3 did away with pszí as a skill, and rebuilt the tab. */
export function mysticLists(mystic: Tab): MysticLists {
  if (mystic.find('Tradíció képzettségek')) return listsBesidePszi(mystic, 'metodus')
  const arkanumok = mystic.need(ARKANUM_HEADING)
  const others = mystic.need('Misztikus fortélyok')
  return {
    traditions: { heading: mystic.need('Misztikus Tradíció képzettség'), end: arkanumok },
    singleSkills: [],
    skills: [[{ heading: arkanumok, end: mystic.need('Mágikus összhangok leírása') }, 'arkanum']],
    fortelyok: [
      [{ heading: mystic.need('Metódus fortélyok'), end: others }, 'metodus'],
      [{ heading: others }, 'misztikus'],
    ],
  }
}

/** It stands beside the race, in the columns of the harcmodorok. */
export function raceMystery(workbook: Workbook): SkillEntry[] {
  const { basics } = workbook
  const row = basics.find(RACE_LABEL)?.row
  if (row === undefined) return []
  const heading = basics.need('Harcmodor képzettségek')
  const place = { row, column: heading.column }
  const name = basics.take(place) || unnamed(basics, place)
  const level = basics.takeWhole({ row, column: basics.need('Szint', heading).column }, SCALES.skill, name)
  return level > 0 ? [skillNamed(workbook, name, level, 'miszterium')] : []
}

/** Before 9.1.2 Tartós sérülés had five cheaper foks, which its price gives away. */
export function regraded(entry: FortelyEntry, kp: number, notes: ImportNote[]): FortelyEntry {
  const fok = INJURY_FOKS[entry.fok] ?? entry.fok
  if (entry.id !== LASTING_INJURY || kp !== -OLD_INJURY_KP * entry.fok || fok === entry.fok) return entry
  notes.push({ code: 'replaced', params: { name: `Tartós sérülés ${entry.fok}`, successor: `${entry.name} ${fok}` } })
  return { ...entry, fok }
}

/** A name that neither the book nor the spreadsheet has figures for is a remark, unless KP went into it. */
export function isWeapon(row: WeaponRow): boolean {
  if (row.mesterfegyver > 0) return true
  const hasFigures = numberIn(row.own.te ?? row.own.ce) !== undefined
  return !isInfighting(row) && (hasFigures || BOOK[row.kind].find(row.name) !== undefined)
}

export function playState({ combat, play = combat }: Workbook): PlayState {
  const isOn = (label: Label): boolean | undefined => {
    const cell = play.find(label)
    return cell && (numberIn(play.after(cell, 2)) ?? 0) !== 0
  }
  const tally = play.after(play.find('VÉ csökkenés'), 2)
  const loss = Math.abs(tally?.value ?? NaN)
  const isCounted = Number.isInteger(loss) && loss <= SCALES.wounds.max
  return {
    wearsArmour: isOn('Vért viselve'),
    holdsShield: isOn('Pajzs viselve'),
    usesAcrobatics: isOn(/^harciakrobatika(aktiv|mukodik)$/),
    veLoss: isCounted ? loss : 0,
  }
}
