// The one way in which anything stored is changed: a transaction, with its row in the journal.
import type { Direction, Documents, Done, Heading, Kind } from '@shared/api/actions'
import type { Request } from '@shared/api'
import type { HouseRules } from '@shared/game/house-rules'
import { putHouseRules } from './characters'
import type { Database } from './database'
import { existing, readDocument, writeDocument } from './documents'
import { addAction, joinedWithTyping, type Change } from './journal'
import { withoutNulls } from './sql'

/** Puts a whole document in the place of what is there. */
export interface Write {
  /** `held` is what is there, if the caller has just read it. What is left of that is not written again. */
  <Each extends Kind>(kind: Each, id: string, value: Documents[Each], held?: Documents[Each]): void
  db: Database
}

export function perform(db: Database, heading: Heading & { step?: Direction }, work: (write: Write) => unknown): Done {
  const changes = new Map<string, Change>()
  function write<Each extends Kind>(kind: Each, id: string, value: Documents[Each], held?: Documents[Each]): void {
    const { before }: Pick<Change, 'before'> = changes.get(kind + id) ?? { before: held ?? readDocument(db, kind, id) }
    changes.set(kind + id, { kind, id, before, after: writeDocument(db, kind, id, value, held) })
  }
  return db.transaction((): Done => {
    work(Object.assign(write, { db }))
    const all = [...changes.values()]
    const lasting = all.filter(({ kind }) => kind !== 'setup')
    const actionId = addAction(db, heading, joinedWithTyping(db, heading.typing, lasting))
    return { actionId, name: heading.name, touched: all.map(({ kind, id }) => ({ kind, id })) }
  })()
}

/** What the window has done. */
export function performEdits(db: Database, { edits, ...heading }: Request<'actions.perform'>): Done {
  return perform(db, heading, (write) => {
    for (const { kind, id, set, isNew } of edits) {
      const held = isNew ? undefined : existing(db, kind, id)
      // Whatever shape this comes to, the write checks it.
      const value = withoutNulls({ ...held, ...set }) as Documents[Kind]
      if (kind === 'rules') putHouseRules(write, id, value as HouseRules)
      else write<Kind>(kind, id, value, held)
    }
  })
}
