import { randomUUID } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { FIRST_EDITION } from '@shared/editions'
import { sampleParty } from '@shared/game/sample-party'
import { perform } from '../actions'
import { putNewCampaign } from '../campaigns'
import { placementOf } from '../character-rows'
import { putCharacter } from '../characters'
import type { Database } from '../database'
import { performEdits } from '../edits'
import { databaseFile } from '../backups'
import { openDatabase } from '../opening'
import { revisionOf } from '../revisions'
import { Store } from '../store'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'szilank-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

let emptyDatabase: Buffer | undefined

/** Copying a database is much quicker than migrating one. */
function folderWithDatabase() {
  const folder = temporaryFolder()
  const file = databaseFile(folder)
  if (emptyDatabase) writeFileSync(file, emptyDatabase)
  else openDatabase(file).close()
  emptyDatabase ??= readFileSync(file)
  return folder
}

export function openStore(folder = folderWithDatabase(), migrations?: string[]) {
  const store = new Store(folder, migrations)
  store.open()
  onTestFinished(() => store.close())
  return store
}

export function storeWithParty(edition = FIRST_EDITION) {
  const store = openStore()
  const campaignId = randomUUID()
  const party = sampleParty(edition, 'hu', randomUUID)
  perform(store.db, { campaignId, name: 'Próba' }, (write) => {
    putNewCampaign(write, edition, 'Próba', campaignId)
    for (const character of party) putCharacter(write, campaignId, character)
  })
  return { store, db: store.db, campaignId, party }
}

/** Edits that were made on the documents as they are now. */
export const performNow = (db: Database, { edits, ...action }, author?: string) =>
  performEdits(db, { ...action, edits: edits.map((each) => ({ ...each, revision: revisionOf(db, each) })) }, author)

/** An edit of one character, as the window sends it. */
export const edit = (db: Database, id: string, set: object, heading = {}) =>
  performNow(db, {
    campaignId: placementOf(db, id)!.campaignId,
    name: JSON.stringify(set).slice(0, 30),
    ...heading,
    edits: [{ kind: 'character', id, set }],
  })
