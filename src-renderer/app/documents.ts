import { defineStore } from 'pinia'
import { markRaw, shallowReactive } from 'vue'
import type {
  Documents,
  ActionResult,
  Edit,
  DocumentKey,
  DocumentKind,
  DocumentRead,
  DocumentRevision,
} from '@shared/api/actions'
import { UNKNOWN_REVISION, baseOf, edited, rebased } from '@shared/api/edits'
import { recordFromKeys } from '@shared/core/keys'
import type { Failure } from '@shared/core/refusal'
import { ask } from './bridge'

type Held = { [Each in DocumentKind]: Map<string, Documents[Each]> }

const KINDS: DocumentKind[] = [
  'campaign',
  'rules',
  'table',
  'setup',
  'character',
  'roll',
  'encounter',
  'diaryEntry',
  'scene',
]

const nameOf = ({ kind, id }: DocumentKey): string => `${kind}/${id}`

/** What the window holds of the database, with the edits that are on their way there. */
export const useDocuments = defineStore('documents', () => {
  const held = recordFromKeys(KINDS, () => shallowReactive(new Map())) as Held
  const revisions = new Map<string, number>()
  const damaged = shallowReactive(new Map<string, Failure>())
  const unwritten = shallowReactive(new Set<Edit>())
  /** For each kind, counts the commits to documents that are not held, after which a list of them is asked for again. */
  const unseenChanges = shallowReactive(recordFromKeys(KINDS, () => 0))

  const mapOf = ({ kind }: DocumentKey): Map<string, object> => held[kind]
  const isHeld = (key: DocumentKey): boolean => mapOf(key).has(key.id)
  const waitingFor = (key: DocumentKey): Edit[] =>
    [...unwritten].filter(({ kind, id }) => kind === key.kind && id === key.id)

  /** Shows the edit, and notes in it what it was made on. */
  function apply(edit: Edit): void {
    const value = mapOf(edit).get(edit.id)
    if (value && edit.kind !== 'setup')
      edit.was = Object.fromEntries(Object.keys(edit.set).map((key) => [key, Reflect.get(value, key)]))
    edit.revision = revisions.get(nameOf(edit)) ?? 0
    unwritten.add(edit)
    if (edit.isNew || value) mapOf(edit).set(edit.id, edited(value, edit))
  }

  /** A document that was written just as it is shown is at its new revision, and so are the edits made on top of it. */
  function confirm(edits: Edit[], { touched }: ActionResult): void {
    const sent = new Map(edits.map((edit) => [nameOf(edit), edit.revision]))
    for (const edit of edits) unwritten.delete(edit)
    for (const { revision, previousRevision, ...key } of touched) {
      const name = nameOf(key)
      if (previousRevision === UNKNOWN_REVISION || sent.get(name) !== previousRevision) continue
      if ((revisions.get(name) ?? 0) === previousRevision) revisions.set(name, revision)
      for (const later of waitingFor(key)) if (later.revision === previousRevision) later.revision = revision
    }
  }

  /** The edits made on top of one that is not written must not bring it in with them. */
  function withdraw(edits: Edit[]): void {
    for (const edit of edits) unwritten.delete(edit)
    for (const later of edits.flatMap(waitingFor)) later.revision = UNKNOWN_REVISION
  }

  function receive({ value, failure, revision, ...key }: DocumentRead): void {
    if (revision < (revisions.get(nameOf(key)) ?? 0) && value) return
    revisions.set(nameOf(key), revision)
    // An edit that clashes is about to be refused, and is not shown meanwhile.
    const withEdit = (now: object, edit: Edit): object =>
      edit.revision === revision ? edited(now, edit) : (rebased(baseOf(now, edit), now, edit) ?? now)
    if (value) mapOf(key).set(key.id, waitingFor(key).reduce(withEdit, value))
    else mapOf(key).delete(key.id)
    if (failure) damaged.set(key.id, failure)
    else damaged.delete(key.id)
  }

  const read = async (keys: DocumentKey[]): Promise<DocumentRead[]> =>
    keys.length > 0 ? ask('documents.read', { keys: keys.map(({ kind, id }) => ({ kind, id })) }) : []

  async function load(keys: DocumentKey[]): Promise<void> {
    for (const answer of await read(keys.filter((key) => !isHeld(key)))) if (!isHeld(answer)) receive(answer)
  }

  const refresh = async (keys: DocumentKey[]): Promise<void> => (await read(keys.filter(isHeld))).forEach(receive)

  /** Reads again what a commit has changed, and returns what was news to the window. */
  async function catchUp(written: DocumentRevision[]): Promise<DocumentRevision[]> {
    const news = written.filter((key) => key.revision > (revisions.get(nameOf(key)) ?? 0))
    await refresh(news)
    for (const kind of new Set(news.flatMap((key) => (isHeld(key) ? [] : [key.kind])))) unseenChanges[kind] += 1
    return news
  }

  return { held: markRaw(held), damaged, unwritten, unseenChanges, apply, confirm, withdraw, load, refresh, catchUp }
})
