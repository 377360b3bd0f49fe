// The official spreadsheet as a character; docs/formats.md describes what an import does.
import type { Grid, Tab } from '../../core/grid'
import { characterSchema, type Character } from '../../game/character/schema'
import { readCharacter, type ReadCharacter } from '../../game/file/character-file'
import type { ImportNote } from '../../game/file/notes'
import { parseStrictly } from '../../game/file/parse'
import { createRulebook } from '../../game/rulebook'
import { SCALES } from '../../game/scales'
import { deriveSheet } from '../../game/sheet'
import { culturesOf } from './cultures'
import { differencesIn, generalComparisons } from './differences'
import { fortelyokOf } from './fortelyok'
import { gearOf } from './gear'
import { identityOf } from './identity'
import { notesOf } from './leftovers'
import { skillsOf } from './skills'
import { weaponComparisons } from './weapon-differences'
import { weaponRowsOf } from './weapon-rows'
import { armsOf } from './weapons'
import { openWorkbook } from './workbook'

function modifiersOf(combat: Tab): Pick<Character, 'hm' | 'cm'> {
  const { column } = combat.need('+ HM')
  const points = (label: string): number =>
    combat.takeWhole({ row: combat.need(label).row, column }, SCALES.modifierPoints, label)
  return { hm: { te: points('TÉ alap'), ve: points('VÉ alap') }, cm: points('CÉ alap') }
}

export function readSpreadsheet(grids: Grid[], newId: () => string): ReadCharacter {
  const workbook = openWorkbook(grids)
  const { combat, special } = workbook
  const notes: ImportNote[] = []
  const identity = identityOf(workbook)
  const rows = weaponRowsOf(combat)
  const { weapons, entryOf, surplus } = armsOf(workbook, rows, identity.attributes.ero, notes)
  const build = { ...identity, ...modifiersOf(combat), skills: skillsOf(workbook, notes), weapons, fortelyok: [] }
  const typed = {
    ...build,
    id: newId(),
    fortelyok: [...fortelyokOf(workbook, build, notes), ...surplus, ...culturesOf(special)],
    ...gearOf(combat, notes),
    // Last, since it takes whatever the others left.
    notes: notesOf(workbook, notes),
  }
  const rules = createRulebook()
  const read = readCharacter(rules, parseStrictly(characterSchema, typed), newId)
  const sheet = deriveSheet(rules, read.character)
  const indexOf = new Map([...entryOf].map(([row, entry]) => [row, weapons.indexOf(entry)]))
  const differences = differencesIn([
    ...generalComparisons(workbook, sheet),
    ...weaponComparisons(combat, sheet, indexOf),
  ])
  return { character: read.character, hadId: false, notes: [...read.notes, ...notes, ...differences] }
}
