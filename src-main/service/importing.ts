import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { mergedHouseRules } from '@shared/game/file/merging'
import { noHouseRules } from '@shared/game/rulebook'
import type { Contents } from '../files/read'
import { planImport } from '../importing/plan'
import { shownBatch } from '../importing/preview'
import { writeImport } from '../importing/write'
import { log } from '../log'
import type { HandlersOf } from './context'

/** What has been read and is waiting in the import dialog. More may arrive while it is open. */
let pending: { files: Contents[]; refused: Failure[] } = { files: [], refused: [] }

/** A file that is refused does not hold up the others. Returns whether anything is waiting. */
export async function receive(readings: Promise<Contents>[]): Promise<boolean> {
  for (const result of await Promise.allSettled(readings)) {
    if (result.status === 'fulfilled') pending.files.push(result.value)
    else {
      const failure = failureOf(result.reason)
      if (failure.params.detail) void log('warn', failure.code, failure.params.detail)
      pending.refused.push(failure)
    }
  }
  return pending.files.length + pending.refused.length > 0
}

const clear = (): unknown => (pending = { files: [], refused: [] })

export const importHandlers: HandlersOf<'import'> = {
  'import.preview': async ({ db }, decisions) => ({
    refused: pending.refused,
    batches: (await planImport(db, pending.files, decisions)).map(shownBatch),
  }),
  async 'import.confirm'({ db, client }, request) {
    const done = writeImport(db, await planImport(db, pending.files, request), request, client.id)
    clear()
    return done
  },
  async 'import.withdraw'({ db }, { batch: wanted, ...decisions }) {
    const batch = (await planImport(db, pending.files, decisions)).find(({ key }) => key === wanted)
    if (!batch) throw new Refusal('not-found')
    pending.files = pending.files.filter((file) => !batch.files.includes(file))
    return {
      characters: batch.characters.filter(({ doubt }) => doubt !== 'twice').map(({ character }) => character),
      houseRules: batch.files
        .flatMap(({ houseRules }) => houseRules ?? [])
        .reduce(mergedHouseRules, noHouseRules(batch.edition)),
    }
  },
  'import.clear': clear,
}
