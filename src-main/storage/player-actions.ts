// What the action log knows of the players. Each query names `author != 'km'`, as its index does.
import type { PlayerAction } from '@shared/api/live-table'
import type { RollRecord } from '@shared/game/table/schema'
import { characterOfAuthor } from '@shared/live-table/authors'
import type { ActionRow } from './action-log'
import type { Database } from './database'
import { readOrFailure } from './documents'
import { listRoster } from './listing'
import { jkNames } from './party'
import { sql } from './sql'

const LISTED = 30

export const hasHappened = (db: Database, author: string, messageId: string): boolean =>
  sql(db, 'SELECT 1 FROM actions WHERE author = ? AND message_id = ?').get(author, messageId) !== undefined

export const lastActionBy = (db: Database, author: string): ActionRow | undefined =>
  sql<ActionRow>(db, "SELECT * FROM actions WHERE author = ? AND author != 'km' ORDER BY id DESC LIMIT 1").get(author)

export function playerActions(db: Database, campaignId: string): PlayerAction[] {
  const names = jkNames(db, campaignId)
  return sql<ActionRow>(
    db,
    `SELECT * FROM actions INDEXED BY actions_by_players WHERE campaign_id = ? AND author != 'km' AND step IS NULL
     ORDER BY id DESC LIMIT ${LISTED}`,
  )
    .all(campaignId)
    .map(({ id, done_at: at, author, name, undone_by, screen, message_id }) => {
      const characterId = characterOfAuthor(author) ?? ''
      const who = names.get(characterId) ?? listRoster(db, campaignId, [characterId])[0]?.name ?? ''
      // A command's entry has the id of its message. A fight's step has said in its name what came of it.
      const isNews = !screen
      const roll = isNews && message_id ? readOrFailure(db, { kind: 'roll', id: message_id }).value : undefined
      return {
        actionId: id,
        at,
        characterId,
        who,
        name,
        isUndone: undone_by !== null,
        isNews,
        roll: roll as RollRecord | undefined,
      }
    })
}
