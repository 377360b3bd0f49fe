// The files that wait in the import dialog, and all that the dialog can ask about them.
import type { ImportDecisions, ImportPreview } from '@shared/api/importing'
import type { Replies, Request } from '@shared/api/index'
import { Refusal, type Failure } from '@shared/core/refusal'
import { mergedHouseRules } from '@shared/game/file/merge-house-rules'
import { noHouseRules } from '@shared/game/rulebook'
import type { Stage } from '@shared/progress'
import type { Contents } from '../files/read'
import type { Database } from '../storage/database'
import { Comparisons } from './comparisons'
import { planImport, type PlannedBatch } from './plan'
import { shownBatch } from './preview'
import { writeImport } from './write'

export type ReportStage = (stage: Stage, done: number) => void

export class WaitingFiles {
  private files: Contents[] = []
  private readonly refused: Failure[] = []
  private readonly comparisons = new Comparisons()

  constructor(private readonly report: ReportStage = () => undefined) {}

  add(file: Contents): void {
    this.files.push(file)
  }

  /** A file that is refused does not hold up the others. */
  refuse(failure: Failure): void {
    this.refused.push(failure)
  }

  async preview(db: Database, decisions: ImportDecisions): Promise<ImportPreview> {
    const planned = await this.plan(db, decisions)
    return { refused: this.refused, batches: planned.map((batch) => shownBatch(batch, decisions)) }
  }

  /** Nobody else can write between the last comparison and the import. */
  async confirm(db: Database, request: Request<'import.confirm'>, author?: string): Promise<Replies['import.confirm']> {
    db.exec('BEGIN IMMEDIATE')
    try {
      const planned = await this.plan(db, request)
      const done = writeImport(db, planned, request, author, (part) => this.report('importing', part))
      db.exec('COMMIT')
      return done
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK')
    }
  }

  async withdraw(db: Database, request: Request<'import.withdraw'>): Promise<Replies['import.withdraw']> {
    const batch = (await this.plan(db, request)).find(({ key }) => key === request.batch)
    if (!batch) throw new Refusal('not-found')
    this.files = this.files.filter((file) => !batch.files.includes(file))
    return {
      characters: batch.characters.filter(({ doubt }) => doubt !== 'twice').map(({ character }) => character),
      houseRules: batch.files
        .flatMap(({ houseRules }) => houseRules ?? [])
        .reduce(mergedHouseRules, noHouseRules(batch.edition)),
    }
  }

  get isEmpty(): boolean {
    return this.files.length + this.refused.length === 0
  }

  private async plan(db: Database, decisions: ImportDecisions): Promise<PlannedBatch[]> {
    const comparing = this.comparisons.with(db, (done) => this.report('comparing', done))
    const planned = await planImport(comparing, this.files, decisions)
    this.report('comparing', 1)
    return planned
  }
}
