import type { ImportPreview } from '@shared/api'
import { failureOf } from '@shared/core/refusal'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { chooseFiles, saveAs } from '../files/dialogs'
import { readPortraitFile } from '../files/portrait'
import { readBytes, readPath, type Contents } from '../files/read'
import { rawRecord } from '../storage/damaged'
import { readWholeCampaign } from '../storage/exporting'
import { importBatches, planImport } from '../storage/importing'
import type { Context, HandlersOf } from './context'

/** A file that is refused does not hold up the others. */
async function preview(
  context: Context,
  campaignId: string | undefined,
  readings: Promise<Contents>[],
): Promise<ImportPreview> {
  const results = await Promise.allSettled(readings)
  return {
    refused: results.flatMap((result) => (result.status === 'rejected' ? [failureOf(result.reason)] : [])),
    batches: planImport(
      context.db,
      campaignId,
      results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    ),
  }
}

export const fileHandlers: HandlersOf<'files'> = {
  async 'files.choose'(context, { campaignId }) {
    const paths = await chooseFiles(
      context.window,
      { name: 'Szilánk (JSON, ODS, PDF)', extensions: ['json', 'ods', 'pdf'] },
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
  'files.import': ({ db }, { batches }) => importBatches(db, batches),

  'files.exportCharacter': ({ window }, { character, houseRules, withKmNotes }) =>
    saveAs(window, character.name, 'szilank.json', () => writeCharacterFile(character, houseRules, withKmNotes)),
  'files.exportCampaign'({ db, window }, { campaignId, withKmNotes }) {
    const { campaign, houseRules, characters } = readWholeCampaign(db, campaignId)
    return saveAs(window, campaign.name, 'szilank.json', () =>
      writeCampaignFile(campaign, houseRules, characters, withKmNotes),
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
    const [path] = await chooseFiles(window, { name: 'PNG, JPEG', extensions: ['png', 'jpg', 'jpeg'] }, false)
    return path ? readPortraitFile(path) : null
  },
}
