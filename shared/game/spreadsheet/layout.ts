// What tells one edition's official spreadsheet from another's. The reading itself is the same for all.
import type { Tab } from '../../core/grid'
import type { FortelyGroup } from '../catalog/vocabulary'
import type { FortelyEntry, SkillEntry } from '../character/schema'
import type { Edition } from '../edition'
import type { ImportNote } from '../file/notes'
import type { Sheet } from '../sheet'
import type { Block } from './blocks'
import type { CellComparison } from './differences'
import type { ImportedRow, WeaponRow } from './weapon-rows'
import type { Workbook } from './workbook'

export interface SpreadsheetLayout {
  edition: Edition
  versions: { first: string; last: string }
  /** The label that only the tab for play has, where there is such a tab. */
  playTabLabel?: string
  /** The blank spreadsheet's own texts, besides the common ones; split at "|" and at line ends. */
  printed?: string
  /** Spellings that the catalog does not know: a pattern, and its replacement. */
  renames?: [RegExp, string][]
  /** Armour structures that the book no longer has, and what stands in for each. */
  retiredStructures?: Record<string, string>
  /** How each workmanship's name starts, where it is picked by name and not given as the MGT of a piece. */
  workmanships?: Record<string, string>
  mysticLists(mystic: Tab): MysticLists
  /** Skills that stand outside the lists. */
  otherSkills?(workbook: Workbook): SkillEntry[]
  /** An entry whose foks are not the book's. */
  regraded?(entry: FortelyEntry, kp: number, notes: ImportNote[]): FortelyEntry
  /** What a fok of Mesterfegyver added to TÉ and VÉ, if not what the book says. */
  mesterfegyverBonus?(version: string): number | undefined
  /** A row that is no weapon is left for the notes. */
  isWeapon?(row: WeaponRow): boolean
  playState?(workbook: Workbook): PlayState
  comparisons(workbook: Workbook, sheet: Sheet, rows: ImportedRow[]): CellComparison[]
}

export interface MysticLists {
  traditions: Block
  /** A label that has the level beside it, and the skill's name. */
  singleSkills: [label: string, name: string][]
  skills: [Block, category: string][]
  fortelyok: [Block, FortelyGroup][]
}

/** The switches and the tally of a fight. */
export interface PlayState {
  wearsArmour?: boolean
  holdsShield?: boolean
  usesAcrobatics?: boolean
  veLoss?: number
}
