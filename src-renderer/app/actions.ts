import { defineStore } from 'pinia'
import { computed, nextTick, onScopeDispose, shallowReactive, shallowRef, watchEffect } from 'vue'
import type { ActionResult, Edit, ActionInfo, DocumentRevision } from '@shared/api/actions'
import type { Channel, Replies, Request } from '@shared/api/index'
import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { ask, onSignal, send } from './bridge'
import { useDocuments } from './documents'
import { reportError } from './notices'
import { useSession } from './session'
import { typing } from './typing'

const RETRY_MS = 5000
/** How often an edit is worked out before its clash with another client's is the user's to see. */
const MOST_ATTEMPTS = 10
/** The edit is sound, and the storage is not. */
const OF_THE_STORAGE = /database|disk|read-only/

type ActionChannel = { [Name in Channel]: Replies[Name] extends ActionResult ? Name : never }[Channel]

type NewActionInfo = Omit<ActionInfo, 'campaignId'> & Partial<ActionInfo>

interface Job extends PromiseWithResolvers<ActionResult> {
  /** What the window already shows; none when the main process works it out. */
  edits: Edit[]
  send(): Promise<ActionResult>
}

/** There is no Save button: each action is written at once and in order. One that fails is kept, shown and tried again. */
export const useActions = defineStore('actions', () => {
  const documents = useDocuments()
  const session = useSession()
  const queue = shallowReactive<Job[]>([])
  const failure = shallowRef<Failure>()
  /** Counts the actions written, for whatever shows the history or the log. */
  const written = shallowRef(0)
  let working: Promise<void> | undefined
  /** While `editsOf` or `asOne` runs: the lists that take note of edits, and the action that they go into. */
  const notes: Edit[][] = []
  let joint: Promise<ActionResult> | undefined

  function drop(job: Job): void {
    queue.splice(queue.indexOf(job), 1)
    documents.withdraw(job.edits)
  }

  async function catchUp(commit: DocumentRevision[]): Promise<void> {
    const news = await documents.catchUp(commit)
    if (commit.some(({ kind }) => kind === 'campaign')) await session.open()
    else await session.relist(news.flatMap(({ kind, id }) => (kind === 'character' ? [id] : [])))
    if (commit.length > 0) written.value += 1
  }

  async function write(job: Job): Promise<void> {
    let done: ActionResult
    try {
      done = await job.send()
    } catch (error) {
      if (job.edits.length > 0 && OF_THE_STORAGE.test(failureOf(error).code)) throw error
      drop(job)
      if (job.edits.length > 0)
        await documents
          .refresh(job.edits)
          .then(() => session.open())
          .catch(reportError)
      return job.reject(error)
    }
    queue.splice(queue.indexOf(job), 1)
    documents.confirm(job.edits, done)
    await catchUp(done.touched).catch(reportError)
    job.resolve(done)
  }

  async function work(): Promise<void> {
    // Still in the user's event, but after Vue's update, which on two cores the write would slow to half its speed.
    await Promise.allSettled([nextTick()])
    try {
      for (let job = queue[0]; job; job = queue[0]) await write(job)
      failure.value = undefined
    } catch (error) {
      failure.value = failureOf(error)
      // Nothing overtakes an edit that waits, and an import or an undo is not held over to surprise the user later.
      for (const job of queue.filter(({ edits }) => edits.length === 0)) {
        drop(job)
        job.reject(error)
      }
    } finally {
      working = undefined
    }
  }

  /** Ends when all is written, or when a write has failed. */
  const flush = async (): Promise<void> => (queue.length > 0 ? (working ??= work()) : working)

  function enqueue(edits: Edit[], send: Job['send']): Promise<ActionResult> {
    const job = { edits, send, ...Promise.withResolvers<ActionResult>() }
    queue.push(job)
    void flush()
    return job.promise
  }

  function enqueueEdits(info: NewActionInfo, edits: Edit[]): Promise<ActionResult> {
    const request = { campaignId: session.campaignId, ...info, edits }
    return enqueue(edits, () => ask('actions.perform', request))
  }

  /** Shows the edits at once, and ends when they are on disk. */
  function perform(info: NewActionInfo, ...edits: Edit[]): Promise<ActionResult> {
    if (edits.some(({ kind }) => kind !== 'setup')) typing.noteStored()
    edits.forEach(documents.apply)
    for (const noted of notes) noted.push(...edits)
    return joint ?? enqueueEdits(info, edits)
  }

  /** The edits of the actions that `work` performs. */
  function editsOf(work: () => unknown): Edit[] {
    const edits: Edit[] = []
    notes.push(edits)
    try {
      work()
    } finally {
      notes.pop()
    }
    return edits
  }

  /** The actions that `work` performs, each on the state that the last one left, become one. */
  function asOne(info: NewActionInfo, work: () => unknown): Promise<ActionResult> {
    const { promise, resolve } = Promise.withResolvers<ActionResult>()
    const edits: Edit[] = []
    notes.push(edits)
    joint = promise
    try {
      work()
    } catch (error) {
      documents.withdraw(edits)
      void documents.refresh(edits)
      throw error
    } finally {
      notes.pop()
      joint = undefined
    }
    resolve(enqueueEdits(info, edits))
    return promise
  }

  /** For an action that can be worked out again: it is, on the newer state, if another client has changed the same field. */
  async function untilCurrent<Result>(attempt: () => Promise<Result>, attemptsLeft = MOST_ATTEMPTS): Promise<Result> {
    try {
      return await attempt()
    } catch (error) {
      if (failureOf(error).code !== 'stale-edit' || attemptsLeft === 1) throw error
      return untilCurrent(attempt, attemptsLeft - 1)
    }
  }

  /** An action that the main process works out. */
  const run = <Name extends ActionChannel>(channel: Name, request: Request<Name>): Promise<Replies[Name]> =>
    enqueue([], () => send(channel, request)) as Promise<Replies[Name]>

  /** For what reads the database and must not miss an edit. */
  async function whenSaved(): Promise<void> {
    await flush()
    if (failure.value) throw new Refusal(failure.value.code, failure.value.params)
  }

  function discard(): void {
    ;[...queue].forEach(drop)
    failure.value = undefined
  }

  const unsavedCharacters = computed(() =>
    [...new Set([...documents.unwritten].map(({ id }) => id))].flatMap((id) => documents.held.character.get(id) ?? []),
  )

  // Outside any template, so that a save redraws nothing.
  watchEffect(() => (document.body.dataset.saving = failure.value ? 'failed' : queue.length > 0 ? 'saving' : 'saved'))
  // Not while the user picks another database: the edits are not that one's.
  const retrying = setInterval(() => session.failure || flush(), RETRY_MS)
  onScopeDispose(() => clearInterval(retrying))
  onScopeDispose(
    onSignal('committed', async (signal) => {
      await catchUp(signal.written)
      // A step of typing is named for all that has changed since it began, which must not take in another's work.
      if (signal.written.length > 0) typing.endStep()
    }),
  )

  return { failure, written, unsavedCharacters, perform, editsOf, asOne, untilCurrent, run, flush, whenSaved, discard }
})
