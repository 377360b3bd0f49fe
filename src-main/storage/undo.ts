// Takes an action back, or does it again, and leaves whatever was done since as it is.
import type { Direction, Documents, Done, Key, Kind, Scope } from '@shared/api/actions'
import { merged, type Divergence } from '@shared/core/merge'
import { isAlike } from '@shared/core/patches'
import { Refusal, failureOf } from '@shared/core/refusal'
import { isObject } from '@shared/core/tidy'
import { buildsOnWounds, identityOf, summedTally } from '@shared/game/identity'
import { perform, type Write } from './actions'
import type { Database } from './database'
import { existing } from './documents'
import { keysTouched, markUndone, restored, walkBack, type ActionRow } from './journal'
import { sql } from './sql'

// A campaign that was deleted is brought back from whichever is open.
const IN_SCOPE = `step IS NULL AND id = coalesce(@actionId, id) AND (@screen IS NULL OR screen = @screen)
  AND (campaign_id = coalesce(@campaignId, campaign_id) OR screen = 'campaigns')`

function latest(db: Database, scope: Scope, condition: string, order = 'id'): ActionRow | undefined {
  const { campaignId = null, actionId = null, screen = null, characterId } = scope
  const touching = characterId ? 'AND id IN (SELECT action_id FROM changes WHERE document_id = @characterId)' : ''
  return sql<ActionRow>(
    db,
    `SELECT * FROM actions WHERE ${IN_SCOPE} ${touching} AND ${condition} ORDER BY ${order} DESC LIMIT 1`,
  ).get({ campaignId, actionId, screen, characterId })
}

export function nextStep(db: Database, scope: Scope, direction: Direction): ActionRow | undefined {
  if (direction === 'redo') {
    const undone = latest(db, scope, 'undone_by IS NOT NULL', 'undone_by')
    // Doing something new ends the chance to redo.
    return undone && (latest(db, scope, 'true')?.id ?? 0) < (undone.undone_by ?? 0) ? undone : undefined
  }
  const action = latest(db, scope, 'undone_by IS NULL')
  // Holding Ctrl+Z stops at the first state, short of deleting the character or the campaign that is open.
  const made = sql(db, 'SELECT 1 FROM changes WHERE action_id = ? AND document_id = ? AND is_new')
  return action && made.get(action.id, scope.characterId ?? scope.campaignId ?? '') ? undefined : action
}

function takeBack(write: Write, actionId: number, key: Key): void {
  const { db } = write
  const now = existing(db, key.kind, key.id)
  const laterSteps: { name: string; before: unknown; after: unknown }[] = []
  const refusal = (later = laterSteps[0]): Refusal => new Refusal('changed-since', { later: later?.name ?? '' })
  function decide(divergence: Divergence): unknown {
    if (isAlike(divergence.ours, divergence.base)) return divergence.theirs
    const tally = summedTally(divergence)
    if (tally === undefined) throw refusal()
    return tally
  }
  for (const { action, ...states } of walkBack(db, key, now)) {
    if (action.id > actionId) {
      if (!action.step && !action.undone_by) laterSteps.push({ name: action.name, ...states })
      continue
    }
    const [before, after] = [restored(db, states.before), restored(db, states.after)]
    const builtOn = laterSteps.find((later) => buildsOnWounds(states, later))
    if (builtOn) throw refusal(builtOn)
    const hasMoved = 'campaignId' in now && isObject(after) && after.campaignId !== now.campaignId
    if (hasMoved || (!before && !isAlike(after, now))) throw refusal()
    const value = before ? merged(after, now, before, { identityOf, decide }) : { ...now, deleted: true }
    try {
      return write(key.kind, key.id, value as Documents[Kind])
    } catch (error) {
      throw failureOf(error).code === 'above-scale' ? refusal() : error
    }
  }
}

export function step(db: Database, scope: Scope, direction: Direction): Done {
  const action = nextStep(db, scope, direction)
  if (!action) return { name: '', touched: [] }
  // A redo takes back the undo.
  const reverted = action.undone_by ?? action.id
  return db.transaction(() => {
    const done = perform(db, { campaignId: action.campaign_id, name: action.name, step: direction }, (write) => {
      for (const key of keysTouched(db, reverted)) takeBack(write, reverted, key)
    })
    markUndone(db, action.id, direction === 'undo' ? done.actionId : undefined)
    return done
  })()
}
