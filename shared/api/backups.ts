// What the window may ask about the backups and the database's file.
import { z } from 'zod'
import { line, prose, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import type { Character } from '../game/character/schema'
import type { ActionResult } from './actions'

const nothing = z.undefined()
const ofBackup = z.object({ name: line })
const ofCharacter = ofBackup.extend({ id: uuid })

export const backupRequests = {
  'backups.list': nothing,
  'backups.take': nothing,
  'backups.look': ofBackup,
  'backups.compare': ofCharacter,
  'backups.takeCharacter': ofCharacter.extend({
    /** Without it, the character takes the place of today's. */
    copy: z.object({ id: uuid, name: line }).optional(),
    /** The action's name. */
    action: prose,
  }),
  'backups.restore': ofBackup,
  'backups.startAfresh': nothing,
  'backups.reopen': nothing,
  'backups.showFolder': nothing,
}

export type BackupReason = 'automatic' | 'manual' | 'migration' | 'restore' | 'rescue'

export interface Backup {
  name: string
  takenAt: string
  reason: BackupReason
  /** None when the file cannot be read. */
  contents?: { campaigns: number; characters: number }
}

/** What has become of a backup's character. */
export type StatusSinceBackup = 'same' | 'changed' | 'deleted' | 'missing'

interface BackedUpCharacter extends Pick<Character, 'id' | 'name' | 'kind' | 'level'> {
  /** It was deleted already when the backup was taken. */
  deleted: boolean
  /** None when there is no database to compare with. */
  fate?: StatusSinceBackup
}

export interface BackedUpCampaign {
  id: string
  name: string
  deleted: boolean
  characters: BackedUpCharacter[]
}

export interface BackupComparison {
  backedUp: Character
  /** None when it is missing or damaged. */
  today?: Character
  /** It is on a roster today. */
  isUndeleted: boolean
  /** The campaign that it would be taken into, which comes back if it is gone. None when there is no database. */
  home?: { id: string; name: string; isGone: boolean }
}

export interface BackupReplies {
  'backups.look': BackedUpCampaign[]
  'backups.compare': BackupComparison
  'backups.takeCharacter': ActionResult
  'backups.list': Backup[]
  'backups.take': undefined
  /** The backup that undoes it, if the database was sound. */
  'backups.restore': { undo?: string }
  'backups.startAfresh': undefined
  'backups.reopen': { stillLost?: Failure }
  'backups.showFolder': undefined
}
