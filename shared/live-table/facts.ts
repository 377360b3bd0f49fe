import type { Character } from '../game/character/schema'
import type { DiaryEntry } from '../game/evening/diary'
import type { StoredEncounter } from '../game/fight/schema'
import type { HouseRules } from '../game/house-rules'
import type { Rulebook } from '../game/rulebook'
import type { Sheet } from '../game/sheet'
import type { LogEntry, TableState } from '../game/table/schema'

/** A campaign as it is now, secrets and all. It never leaves the main process. */
export interface TableFacts {
  readonly campaign: { id: string; name: string; edition: string }
  readonly rules: Rulebook
  readonly houseRules: HouseRules
  readonly table: TableState
  /** The JKs who are not archived, by name. */
  readonly party: Character[]
  readonly running: StoredEncounter[]
  /** The latest, the newest first. */
  readonly rolls: (LogEntry & { id: string })[]
  readonly diary: DiaryEntry[]
  /** Nothing for one who is deleted, damaged or in another campaign. */
  characterOf(id: string): Character | undefined
  sheetOf(id: string): Sheet | undefined
  /** The id of the character's picture. */
  portraitOf(id: string): string | undefined
}
