import type { ImportPreview } from '@shared/api'
import { failureOf, type Failure } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { PICTURES, chooseFiles, saveAs } from '../files/dialogs'
import { bytesAt, readBytes, readPath, type Contents } from '../files/read'
import { log } from '../log'
import { rawRecord } from '../storage/damaged'
import { readWholeCampaign } from '../storage/exporting'
import { importBatches, planImport, usualDestinations, type Destinations } from '../storage/importing'
import type { Context, HandlersOf } from './context'

/** What the import dialog shows. */
let pending: { files: Contents[]; refused: Failure[]; destinations: Destinations } = {
  files: [],
  refused: [],
  destinations: {},
}

const previewOf = ({ db }: Context): ImportPreview => ({
  refused: pending.refused,
  batches: planImport(db, pending.destinations, pending.files),
})

/** A file that is refused does not hold up the others. */
async function preview(
  context: Context,
  campaignId: string | undefined,
  readings: Promise<Contents>[],
): Promise<ImportPreview> {
  if (readings.length === 0) return { refused: [], batches: [] }
  const results = await Promise.allSettled(readings)
  pending = {
    files: results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    refused: results.flatMap((result) => (result.status === 'rejected' ? [failureOf(result.reason)] : [])),
    destinations: usualDestinations(context.db, campaignId),
  }
  for (const { code, params } of pending.refused) if (params.detail) void log('warn', code, params.detail)
  return previewOf(context)
}

export const fileHandlers: HandlersOf<'files'> = {
  async 'files.choose'(context, { campaignId }) {
    const paths = await chooseFiles(
      context.window,
      {
        name: 'Szilánk (JSON, ODS, PDF, link, QR)',
        extensions: ['json', 'ods', 'pdf', 'txt', 'url', 'svg', ...PICTURES],
      },
      true,
    )
    return preview(context, campaignId, paths.map(readPath))
  },
  'files.dropped': (context, { campaignId, files }) =>
    preview(
      context,
      campaignId,
      files.map(({ name, bytes }) => readBytes(name, bytes)),
    ),
  'files.waiting': (context, { campaignId }) =>
    preview(context, campaignId, context.waitingFiles.splice(0).map(readPath)),
  'files.redirect'(context, { edition, campaignId }) {
    pending.destinations[edition] = campaignId
    return previewOf(context)
  },
  'files.import': ({ db }, request) => importBatches(db, request),

  'files.exportCharacter': ({ window }, { character, houseRules, withKmNotes }) =>
    saveAs(window, character.name, 'szilank.json', () =>
      writeCharacterFile(editionOf(character), character, houseRules, withKmNotes),
    ),
  'files.exportCampaign'({ db, window }, { campaignId, withKmNotes }) {
    const { edition, campaign, houseRules, characters } = readWholeCampaign(db, campaignId)
    return saveAs(window, campaign.name, 'szilank.json', () =>
      writeCampaignFile(edition, campaign, houseRules, characters, withKmNotes),
    )
  },
  'files.exportRaw'({ db, window }, { id }) {
    const record = rawRecord(db, id)
    return saveAs(window, id, 'json', () => record)
  },
  async 'files.exportCsv'({ window, settings }, { name, rows }) {
    const { csvOf } = await import('../files/csv')
    return saveAs(window, name, 'csv', () => csvOf(rows, settings.language))
  },
  async 'files.choosePortrait'({ window }) {
    const [path] = await chooseFiles(window, { name: 'PNG, JPEG, WebP', extensions: PICTURES }, false)
    return path ? bytesAt(path) : null
  },
}
