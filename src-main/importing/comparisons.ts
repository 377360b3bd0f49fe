// Comparing is the slow part of an import, and each tick of the preview asks again.
import type { ReportProgress } from '@shared/core/report-progress'
import type { Database } from '../storage/database'
import { Exchanges } from '../storage/exchanges'
import { latestRevision } from '../storage/revisions'
import { sql } from '../storage/sql'

/** What planning an import works with. */
export interface ImportContext {
  db: Database
  exchanges: Exchanges
  report: ReportProgress
  /** Works it out only once for this part of a file and this record here. */
  once<Value>(incoming: object, targetId: string, work: () => Value): Value
}

/** Keeps the comparisons for as long as the database stays as it is. */
export class Comparisons {
  private version = ''
  private known = new WeakMap<object, Map<string, unknown>>()

  with(db: Database, report: ReportProgress): ImportContext {
    const version = `${latestRevision(db)}/${sql(db, 'SELECT max(id) AS id FROM exchanges').get()?.id}`
    if (version !== this.version) this.known = new WeakMap()
    this.version = version
    const { known } = this
    function once<Value>(incoming: object, targetId: string, work: () => Value): Value {
      const byTarget = known.get(incoming) ?? new Map<string, unknown>()
      if (!byTarget.has(targetId)) known.set(incoming, byTarget.set(targetId, work()))
      return byTarget.get(targetId) as Value
    }
    return { db, exchanges: new Exchanges(db), report, once }
  }
}
