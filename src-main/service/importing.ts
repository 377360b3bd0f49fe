import { basename } from 'node:path'
import { Refusal, failureOf } from '@shared/core/refusal'
import { fileTypeOf } from '../files/file-type'
import { bytesAt, readBytes } from '../files/read'
import { ImportThread } from '../importing/import-thread'
import type { ReportStage } from '../importing/waiting-files'
import { log } from '../log'
import type { Client, Context, HandlersOf } from './context'
import { withProgress } from './progress'

type IncomingFile = { path: string } | { name: string; bytes: Uint8Array<ArrayBuffer> }

/** Each client's, while it has files waiting in the import dialog. More may arrive while that is open. */
const threads = new WeakMap<Client, ImportThread>()
const turns = new WeakMap<Client, Promise<unknown>>()

/** A client's requests take turns, so that no preview misses a file and no file is lost to an earlier Cancel. */
function inTurn<Value>({ client }: Context, work: () => Value | Promise<Value>): Promise<Value> {
  const result = (turns.get(client) ?? Promise.resolve()).then(work, work)
  turns.set(client, result)
  return result
}

async function threadOf({ client }: Context): Promise<ImportThread> {
  const known = threads.get(client)
  const thread = known?.isRunning ? known : await ImportThread.start()
  threads.set(client, thread)
  return thread
}

function clear({ client }: Context): void {
  threads.get(client)?.stop()
  threads.delete(client)
}

async function read(thread: ImportThread, file: IncomingFile, report: ReportStage): Promise<void> {
  const { name, bytes } = 'path' in file ? { name: basename(file.path), bytes: await bytesAt(file.path) } : file
  // Only the window can decode a picture.
  if (['picture', 'svg'].includes(fileTypeOf(bytes))) {
    const { edition, ...contents } = await readBytes(name, bytes)
    return thread.run('add', [contents, edition.id])
  }
  // A large file changes threads without a copy. A small one may share its memory with other buffers.
  const isOwn = bytes.length > Buffer.poolSize && bytes.length === bytes.buffer.byteLength
  return thread.run('read', [name, bytes], report, isOwn ? [bytes.buffer] : [])
}

/** Returns whether anything is waiting. */
export const receive = (context: Context, files: IncomingFile[]): Promise<boolean> =>
  inTurn(context, async () => {
    if (files.length === 0 && !threads.has(context.client)) return false
    const thread = await threadOf(context)
    for (const file of files)
      await withProgress(context, (report) => read(thread, file, report)).catch((error: unknown) => {
        const failure = failureOf(error)
        if (failure.params.detail) void log('warn', failure.code, failure.params.detail)
        if (!thread.isRunning) throw new Refusal(failure.code, failure.params)
        return thread.run('refuse', [failure])
      })
    return !(await thread.run('isEmpty', []))
  })

/** The worker opens the database itself, so nothing may move its files meanwhile. */
const onDatabase = <Value>(
  context: Context,
  job: (thread: ImportThread, file: string, report: ReportStage) => Promise<Value>,
): Promise<Value> =>
  inTurn(context, async () => {
    const thread = await threadOf(context)
    return withProgress(context, (report) => context.backups.whenIdle(() => job(thread, context.db.name, report)))
  })

export const importHandlers: HandlersOf<'import'> = {
  'import.preview': (context, decisions) =>
    onDatabase(context, (thread, file, report) => thread.run('preview', [file, decisions], report)),
  'import.confirm': (context, request) =>
    onDatabase(context, async (thread, file, report) => {
      const done = await context.store.writtenByWorker(() =>
        thread.run('confirm', [file, request, context.client.id], report),
      )
      clear(context)
      return done
    }),
  'import.withdraw': (context, request) =>
    onDatabase(context, (thread, file, report) => thread.run('withdraw', [file, request], report)),
  'import.clear': (context) => inTurn(context, () => clear(context)),
}
