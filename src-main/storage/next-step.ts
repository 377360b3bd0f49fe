// Which action an Undo or a Redo control would take next. Each query walks an index from its newest end.
import type { UndoDirection, UndoScope } from '@shared/api/actions'
import type { Database } from './database'
import { KM, type ActionRow } from './action-log'
import { sql } from './sql'

/** The actions that meet `where`. With `changes`, they are found by the character that they changed. */
interface Source {
  where: string
  changes?: true
}

function sourcesOf({ actionId, characterId, screen, campaignId }: UndoScope): Source[] {
  if (actionId) return [{ where: 'a.id = @actionId' }]
  const onScreen = 'screen = @screen'
  const inCampaign = 'campaign_id = @campaignId'
  const own = (source: Source): Source => ({ ...source, where: `${source.where} AND author = @author` })
  if (characterId && screen) return [own({ where: onScreen, changes: true })]
  if (characterId) return [own({ where: 'true', changes: true }), own({ where: "screen = 'sheet/' || @characterId" })]
  const here = campaignId ? `${onScreen} AND ${inCampaign}` : onScreen
  // A fight's steps build on each other, so its Undo walks the players' too.
  if (screen?.startsWith('fight/')) return [{ where: `${here} AND (author = @author OR message_id IS NOT NULL)` }]
  if (screen) return [own({ where: here })]
  // A campaign that was deleted is brought back from whichever is open.
  return [own({ where: inCampaign }), own({ where: "screen = 'campaigns'" })]
}

const CHANGED_CHARACTER = "c.action_id = a.id AND c.document_id = @characterId AND c.kind = 'character'"

const newest = ({ where, changes }: Source, condition: string): string =>
  changes
    ? `SELECT a.* FROM changes c CROSS JOIN actions a WHERE ${CHANGED_CHARACTER} AND step IS NULL AND ${where}
       AND ${condition} ORDER BY c.action_id DESC LIMIT 1`
    : `SELECT * FROM actions a WHERE step IS NULL AND ${where} AND ${condition} ORDER BY id DESC LIMIT 1`

const lastUndone = ({ where, changes }: Source): string =>
  `SELECT a.* FROM actions a INDEXED BY actions_undone ${changes ? `CROSS JOIN changes c ON ${CHANGED_CHARACTER}` : ''}
   WHERE undone_by > @since AND ${where} ORDER BY undone_by DESC LIMIT 1`

export function nextStep(db: Database, scope: UndoScope, direction: UndoDirection, author = KM): ActionRow | undefined {
  function highest(query: (source: Source) => string, by: 'id' | 'undone_by', since = 0): ActionRow | undefined {
    const rows = sourcesOf(scope).flatMap(
      (source) => sql<ActionRow>(db, query(source)).get({ campaignId: null, ...scope, author, since }) ?? [],
    )
    return rows.sort((first, other) => (other[by] ?? 0) - (first[by] ?? 0))[0]
  }
  if (direction === 'redo') {
    // Doing something new ends the chance to redo.
    const last = highest((source) => newest(source, 'true'), 'id')
    return last && highest(lastUndone, 'undone_by', last.id)
  }
  const action = highest((source) => newest(source, 'undone_by IS NULL'), 'id')
  // Holding Ctrl+Z stops at the first state, short of deleting the character or the campaign that is open.
  const made = sql(db, 'SELECT 1 FROM changes WHERE action_id = ? AND document_id = ? AND is_new')
  return action && made.get(action.id, scope.characterId ?? scope.campaignId ?? '') ? undefined : action
}
