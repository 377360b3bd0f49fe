// What the import's worker thread does for the main one.
import type { MessagePort } from 'node:worker_threads'
import type { ImportDecisions } from '@shared/api/importing'
import type { Replies, Request } from '@shared/api/index'
import { failureOf, type Failure } from '@shared/core/refusal'
import { editionNamed } from '@shared/editions'
import type { Progress } from '@shared/progress'
import { readBytes, type Contents } from '../files/read'
import { asStorageRefusal } from '../storage/errors'
import type { Database } from '../storage/database'
import { connectTo } from '../storage/opening'
import { undoOrRedo } from '../storage/undo'
import { checkpoint, isWalLarge } from '../storage/wal'
import { WaitingFiles, type ReportStage } from './waiting-files'

export type WorkerMessage = Progress | { value: unknown } | { failure: Failure; stack?: string }

/** Open only for the one job, since a restore moves the file. */
async function withDatabase<Value>(file: string, job: (db: Database) => Promise<Value>): Promise<Value> {
  const db = connectTo(file)
  try {
    return await job(db)
  } finally {
    db.close()
  }
}

/** The main thread would take seconds to move a large import from the log. If this fails, it still does. */
function tidy(db: Database): void {
  try {
    if (isWalLarge(db)) checkpoint(db)
  } catch {
    // The import stands.
  }
}

/** `file` is the database's. */
export interface Jobs {
  read(name: string, bytes: Uint8Array): Promise<void>
  /** What only the main thread could read. An edition cannot change threads, so it goes by its id. */
  add(contents: Omit<Contents, 'edition'>, edition: string): void
  refuse(failure: Failure): void
  isEmpty(): boolean
  preview(file: string, decisions: ImportDecisions): Promise<Replies['import.preview']>
  withdraw(file: string, request: Request<'import.withdraw'>): Promise<Replies['import.withdraw']>
  confirm(file: string, request: Request<'import.confirm'>, author: string): Promise<Replies['import.confirm']>
  /** The undo or redo of a large action, which takes as long as its import. */
  step(file: string, request: Request<'actions.step'>, author: string): Promise<Replies['actions.step']>
}

const jobsOf = (waiting: WaitingFiles, report: ReportStage): Jobs => ({
  read: async (name, bytes) => waiting.add(await readBytes(name, bytes, (done) => report('reading', done))),
  add: (contents, edition) => waiting.add({ ...contents, edition: editionNamed(edition) }),
  refuse: (failure) => waiting.refuse(failure),
  isEmpty: () => waiting.isEmpty,
  preview: (file, decisions) => withDatabase(file, (db) => waiting.preview(db, decisions)),
  withdraw: (file, request) => withDatabase(file, (db) => waiting.withdraw(db, request)),
  confirm: (file, request, author) =>
    withDatabase(file, async (db) => {
      const done = await waiting.confirm(db, request, author)
      tidy(db)
      return done
    }),
  step: (file, { scope, direction }, author) =>
    withDatabase(file, async (db) => {
      const step = db.transaction(() => undoOrRedo(db, scope, direction, author, (part) => report(direction, part)))
      const done = step.immediate()
      tidy(db)
      return done
    }),
})

export function serveImportJobs(port: MessagePort): void {
  const send = (message: WorkerMessage): void => port.postMessage(message)
  let reported = ''
  const report: ReportStage = (stage, done) => {
    const percent = `${stage} ${Math.floor(done * 100)}`
    if (percent !== reported) send({ stage, done })
    reported = percent
  }
  const jobs = jobsOf(new WaitingFiles(report), report)
  port.on('message', async ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
    try {
      send({ value: await Reflect.apply(jobs[job], undefined, args) })
    } catch (error) {
      send({ failure: failureOf(asStorageRefusal(error)), stack: error instanceof Error ? error.stack : undefined })
    }
  })
}
