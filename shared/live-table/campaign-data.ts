import type { Character } from '../game/character/schema'
import type { DiaryEntry } from '../game/evening/diary'
import type { StoredEncounter } from '../game/fight/schema'
import type { HouseRules } from '../game/house-rules'
import type { Rulebook } from '../game/rulebook'
import type { Scene } from '../game/scenes/schema'
import type { Sheet } from '../game/sheet'
import type { StoredRoll, TableState } from '../game/table/schema'
import type { TableSetup } from '../game/table/setup'

export type LoggedRoll = StoredRoll & { id: string }

/** A campaign as it is now, secrets and all. It never leaves the main process. */
export interface CampaignData {
  readonly campaign: { id: string; name: string; edition: string }
  readonly rules: Rulebook
  readonly houseRules: HouseRules
  readonly table: TableState
  /** Read anew each time, as it changes with no commit. */
  readonly kmSetup: TableSetup
  /** The JKs who are not archived, by name, and of namesakes the oldest first. */
  readonly party: Character[]
  readonly running: StoredEncounter[]
  /** The same for the view, whose cost must not grow as a fight goes on. */
  readonly runningWithoutStory: StoredEncounter[]
  /** This evening's, the newest first. Each is read only when it is reached. */
  readonly rolls: Iterable<LoggedRoll>
  /** The latest, the newest first. */
  readonly shownDiary: DiaryEntry[]
  /** The present one. */
  readonly scene: Scene | undefined
  /** By its own id; nothing for one that is deleted. */
  encounterWithoutStory(id: string): StoredEncounter | undefined
  /** Nothing for one who is deleted, damaged or in another campaign. */
  characterOf(id: string): Character | undefined
  sheetOf(id: string): Sheet | undefined
  /** The id of the character's picture. */
  portraitOf(id: string): string | undefined
}
