// Takes an action back, or does it again, and leaves whatever was done since as it is.
import type { UndoDirection, Documents, ActionResult, UndoScope } from '@shared/api/actions'
import { changedPaths, overlap } from '@shared/api/edits'
import { merged, type Divergence } from '@shared/core/merge'
import { isDeepEqual } from '@shared/core/patches'
import { Refusal, failureOf } from '@shared/core/refusal'
import type { ReportProgress } from '@shared/core/report-progress'
import { isObject } from '@shared/core/json'
import { buildsOnWounds, entryIdentity, movesBelongings, summedCounter } from '@shared/game/identity'
import type { Database } from './database'
import { perform } from './actions'
import { refuseSecondFights } from './fights'
import { requireDocument } from './documents'
import { KM, keysTouched, markUndone, withPortraitData, walkBack, type ActionRow } from './action-log'
import { nextStep } from './next-step'
import { sql } from './sql'
import type { Write, SharedKey, SharedKind } from './write'

interface Step {
  action: ActionRow
  before: unknown
  after: unknown
}

const isStanding = ({ action }: Step): boolean => !action.step && !action.undone_by

const refusalFor = (step: Step | undefined): Refusal => new Refusal('changed-since', { later: step?.action.name ?? '' })

/** Of the later steps, the newest first, the one that last changed something at these paths. */
function lastToChange(later: Step[], paths: string[][]): Step | undefined {
  const inTheWay = later.filter(({ before, after }) =>
    changedPaths(before, after).some((changed) => paths.some((path) => overlap(changed, path))),
  )
  return inTheWay.find(isStanding) ?? inTheWay[0]
}

function takeBack(write: Write, actionId: number, key: SharedKey): void {
  const { db } = write
  const now = requireDocument(db, key.kind, key.id)
  const later: Step[] = []
  const refusalAt = (...paths: string[][]): Refusal => refusalFor(lastToChange(later, paths))
  function decide(divergence: Divergence): unknown {
    if (isDeepEqual(divergence.ours, divergence.base)) return divergence.theirs
    const tally = summedCounter(divergence)
    if (tally === undefined) throw refusalAt(divergence.path)
    return tally
  }
  for (const step of walkBack(db, key, now)) {
    if (step.action.id > actionId) {
      later.push(step)
      continue
    }
    const [before, after] = [withPortraitData(db, step.before), withPortraitData(db, step.after)]
    const builtOn = later.find((other) => isStanding(other) && buildsOnWounds(step, other))
    if (builtOn) throw refusalFor(builtOn)
    if ('campaignId' in now && isObject(after) && after.campaignId !== now.campaignId) throw refusalAt(['campaignId'])
    if (!before && !isDeepEqual(after, now)) throw refusalAt(...changedPaths(after, now))
    // What has been spent or passed on looks as if it were already taken back, and the giver would get it a second time.
    const differing = before ? changedPaths(before, now) : []
    const passedOn = (before ? changedPaths(before, after) : [])
      .filter(movesBelongings)
      .filter((path) => !differing.some((other) => overlap(path, other)))
    if (passedOn.length > 0) throw refusalAt(...passedOn)
    const value = before ? merged(after, now, before, { identityOf: entryIdentity, decide }) : { ...now, deleted: true }
    try {
      return write(key.kind, key.id, value as Documents[SharedKind], now)
    } catch (error) {
      throw failureOf(error).code === 'above-scale' ? refusalAt(...changedPaths(before, after)) : error
    }
  }
}

export function undoOrRedo(
  db: Database,
  scope: UndoScope,
  direction: UndoDirection,
  author = KM,
  report?: ReportProgress,
): ActionResult {
  const action = nextStep(db, scope, direction, author)
  if (!action) return { name: '', touched: [] }
  // A redo takes back the undo.
  const reverted = action.undone_by ?? action.id
  return db.transaction(() => {
    const done = perform(
      db,
      { campaignId: action.campaign_id, name: action.name, author, step: direction },
      (write) => {
        const keys = keysTouched(db, reverted)
        for (const [index, key] of keys.entries()) {
          takeBack(write, reverted, key)
          report?.(index / keys.length)
        }
        refuseSecondFights(write)
      },
    )
    markUndone(db, action.id, direction === 'undo' ? done.actionId : undefined)
    return done
  })()
}

const ANY_LATER = `SELECT 1 FROM changes own JOIN changes later USING (document_id, kind)
  WHERE own.action_id = ? AND later.action_id > own.action_id LIMIT 1`

/** Where anything has changed since, it is tried and rolled back. */
export function wouldUndo(db: Database, actionId: number): boolean {
  if (!sql(db, ANY_LATER).get(actionId)) return true
  const worked = new Error('Rolled back')
  try {
    return db.transaction(() => {
      undoOrRedo(db, { actionId }, 'undo')
      throw worked
    })()
  } catch (error) {
    return error === worked
  }
}
