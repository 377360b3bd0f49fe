// Every change to a character: one transaction each, with its step in the history.
import type { LoadedCharacter, Steps, StoredCharacter } from '@shared/api'
import { Refusal, failureOf } from '@shared/core/refusal'
import type { Character } from '@shared/game/character/schema'
import { refuseOtherEdition } from './campaigns'
import { campaignOf, readCharacter, writeRows } from './character-rows'
import type { Database } from './database'
import { headOf, moveHead, readRevision, recordRevision, stepsOf } from './revisions'
import { sql } from './sql'

const stored = (db: Database, id: string): StoredCharacter => ({ character: readCharacter(db, id), ...stepsOf(db, id) })

/** A damaged record is an answer, not an error, so that it does not stop the others. */
export function loadCharacter(db: Database, id: string): LoadedCharacter {
  try {
    return stored(db, id)
  } catch (error) {
    if (error instanceof Refusal) return { id, failure: failureOf(error) }
    throw error
  }
}

export function addCharacter(db: Database, campaignId: string, character: Character): string {
  db.transaction(() => {
    writeRows(db, campaignId, character)
    recordRevision(db, character)
  })()
  return character.id
}

export function saveCharacter(db: Database, character: Character, typingIn?: string): Steps {
  db.transaction(() => {
    writeRows(db, campaignOf(db, character.id), character)
    recordRevision(db, character, typingIn)
  })()
  return stepsOf(db, character.id)
}

export function stepHistory(db: Database, id: string, direction: 'undo' | 'redo'): StoredCharacter {
  db.transaction(() => {
    const revisionId = headOf(db, id)?.[direction === 'undo' ? 'parent_id' : 'child_id']
    if (!revisionId) return
    writeRows(db, campaignOf(db, id), readRevision(db, revisionId))
    moveHead(db, id, revisionId)
  })()
  return stored(db, id)
}

/** Deleting only hides: nothing ever removes a character's rows. */
export function setCharacterDeleted(db: Database, id: string, deleted: boolean): void {
  sql(db, 'UPDATE characters SET deleted = ? WHERE id = ?').run(Number(deleted), id)
}

export function moveCharacter(db: Database, id: string, campaignId: string): void {
  refuseOtherEdition(db, campaignId, readCharacter(db, id))
  sql(db, 'UPDATE characters SET campaign_id = ? WHERE id = ?').run(campaignId, id)
}
