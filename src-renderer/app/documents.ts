import { defineStore } from 'pinia'
import { markRaw, shallowReactive } from 'vue'
import type { Documents, Edit, Key, Kind, Read } from '@shared/api/actions'
import type { Failure } from '@shared/core/refusal'
import { ask } from './bridge'

type Held = { [Each in Kind]: Map<string, Documents[Each]> }

export function edited(value: object | undefined, { set }: Edit): object {
  return Object.fromEntries(Object.entries({ ...value, ...set }).filter(([, inner]) => inner !== null))
}

/** The edit that turns one state of a document into another. Immer leaves what it has not changed identical. */
export function editOf<Each extends Kind>(
  kind: Each,
  id: string,
  before: Documents[Each],
  after: Documents[Each],
): Edit {
  const keys = Object.keys({ ...before, ...after }) as (keyof Documents[Each])[]
  const changed = keys.filter((key) => before[key] !== after[key])
  return { kind, id, set: Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) }
}

export const creationOf = <Each extends Kind>(kind: Each, id: string, value: Documents[Each]): Edit => ({
  kind,
  id,
  set: { ...value },
  isNew: true,
})

/** What the window holds of the database, with the edits that are on their way there. */
export const useDocuments = defineStore('documents', () => {
  const shelf = <Value>(): Map<string, Value> => shallowReactive(new Map())
  const held: Held = {
    campaign: shelf(),
    rules: shelf(),
    table: shelf(),
    setup: shelf(),
    character: shelf(),
    roll: shelf(),
  }
  const damaged = shallowReactive(new Map<string, Failure>())
  const unwritten = shallowReactive(new Set<Edit>())
  const shelfOf = ({ kind }: Key): Map<string, object> => held[kind]
  const isHeld = (key: Key): boolean => shelfOf(key).has(key.id)

  function apply(edit: Edit): void {
    unwritten.add(edit)
    if (edit.isNew || isHeld(edit)) shelfOf(edit).set(edit.id, edited(shelfOf(edit).get(edit.id), edit))
  }

  function receive({ value, failure, ...key }: Read): void {
    const waiting = [...unwritten].filter(({ kind, id }) => kind === key.kind && id === key.id)
    if (value) shelfOf(key).set(key.id, waiting.reduce(edited, value))
    else shelfOf(key).delete(key.id)
    if (failure) damaged.set(key.id, failure)
    else damaged.delete(key.id)
  }

  const read = async (keys: Key[]): Promise<Read[]> =>
    keys.length > 0 ? ask('documents.read', { keys: keys.map(({ kind, id }) => ({ kind, id })) }) : []

  async function load(keys: Key[]): Promise<void> {
    for (const answer of await read(keys.filter((key) => !isHeld(key)))) if (!isHeld(answer)) receive(answer)
  }

  /** After the main process has changed them. */
  const refresh = async (keys: Key[]): Promise<void> => (await read(keys.filter(isHeld))).forEach(receive)

  return { held: markRaw(held), damaged, unwritten, apply, load, refresh }
})
