// The official spreadsheet as a character; docs/formats.md describes what an import does.
import type { Grid, Tab } from '../../core/grid'
import { characterSchema, type Character } from '../character/schema'
import { readCharacter, type ReadCharacter } from '../file/character-file'
import type { ImportNote } from '../file/notes'
import { parseStrictly } from '../file/parse'
import { woundNotes } from '../file/wound-notes'
import { SCALES } from '../scales'
import { deriveSheet } from '../sheet'
import { culturesOf } from './cultures'
import { differencesIn } from './differences'
import { readFortelyok } from './fortelyok'
import { readGear } from './gear'
import { readIdentity } from './identity'
import type { SpreadsheetLayout } from './layout'
import { notesOf } from './leftovers'
import { readSkills } from './skills'
import { weaponRowsOf } from './weapon-rows'
import { readWeapons } from './weapons'
import { openWorkbook } from './workbook'

function modifiersOf(combat: Tab): Pick<Character, 'hm' | 'cm'> {
  const { column } = combat.need('+ HM')
  const points = (label: string): number =>
    combat.takeWhole({ row: combat.need(label).row, column }, SCALES.modifierPoints, label)
  return { hm: { te: points('TÉ alap'), ve: points('VÉ alap') }, cm: points('CÉ alap') }
}

/** `layouts` are in the order of their editions, the oldest first. */
export function readSpreadsheet(layouts: SpreadsheetLayout[], grids: Grid[], newId: () => string): ReadCharacter {
  const workbook = openWorkbook(layouts, grids)
  const { layout, rules, combat } = workbook
  const notes: ImportNote[] = []
  const identity = readIdentity(workbook)
  const { weapons, entryOf, surplus } = readWeapons(workbook, weaponRowsOf(workbook), identity.attributes.ero, notes)
  const build = { ...identity, ...modifiersOf(combat), skills: readSkills(workbook, notes), weapons, fortelyok: [] }
  const typed = {
    ...build,
    id: newId(),
    fortelyok: [...readFortelyok(workbook, build, notes), ...surplus, ...culturesOf(workbook, build.level, notes)],
    ...readGear(workbook, notes),
    // Last, since it takes whatever the others left.
    notes: notesOf(workbook, notes),
  }
  const read = readCharacter(rules, parseStrictly(characterSchema(rules.edition), typed), newId)
  const rows = [...entryOf].map(([row, entry]) => ({ ...row, index: weapons.indexOf(entry) }))
  const sheet = deriveSheet(rules, read.character)
  const differences = differencesIn(layout.comparisons(workbook, sheet, rows))
  return {
    character: read.character,
    hadId: false,
    notes: [...woundNotes(sheet), ...read.notes, ...notes, ...differences],
  }
}
