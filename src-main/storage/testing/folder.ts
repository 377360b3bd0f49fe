import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { FIRST_EDITION } from '@shared/editions'
import { sampleParty } from '@shared/game/sample-party'
import { createCampaign } from '../campaigns'
import { addCharacter } from '../characters'
import { Store } from '../store'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'szilank-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function openStore(folder = temporaryFolder(), migrations?: string[]) {
  const store = new Store(folder, migrations)
  store.open()
  onTestFinished(() => store.close())
  return store
}

export function storeWithParty(edition = FIRST_EDITION) {
  const store = openStore()
  const campaignId = createCampaign(store.db, edition, 'Próba')
  const party = sampleParty(edition, 'hu', randomUUID)
  for (const character of party) addCharacter(store.db, campaignId, character)
  return { store, db: store.db, campaignId, party }
}
