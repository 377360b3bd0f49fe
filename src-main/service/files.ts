import { editionOf } from '@shared/editions'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { bytesAt, readBytes, readPath } from '../files/read'
import { rawRecord } from '../storage/damaged'
import { readWholeCampaign } from '../storage/exporting'
import type { HandlersOf } from './context'
import { receive } from './importing'
import { noteShared } from './note-shared'

/** The installers register it. Windows and macOS go by a name's last part, so ".szilank.json" would be any JSON. */
const EXTENSION = 'szilank'
const PICTURES = ['png', 'jpg', 'jpeg', 'webp']

export const fileHandlers: HandlersOf<'files'> = {
  async 'files.choose'(context) {
    const paths = await context.platform.chooseFiles(
      {
        name: 'Szilánk (JSON, ODS, PDF, link, QR)',
        extensions: [EXTENSION, 'json', 'ods', 'pdf', 'txt', 'url', 'svg', ...PICTURES],
      },
      true,
    )
    return receive(paths.map(readPath))
  },
  'files.dropped': (_context, { files }) => receive(files.map(({ name, bytes }) => readBytes(name, bytes))),
  'files.waiting': ({ platform }) => receive(platform.takeWaitingFiles().map(readPath)),

  async 'files.exportCharacter'(context, { character, houseRules, withKmNotes }) {
    const path = await context.platform.saveAs(character.name, EXTENSION, () =>
      writeCharacterFile(editionOf(character), character, houseRules, withKmNotes),
    )
    if (path) noteShared(context, [character], { withKmNotes })
    return path
  },
  async 'files.exportCampaign'(context, { campaignId, withKmNotes }) {
    const { edition, campaign, houseRules, characters } = readWholeCampaign(context.db, campaignId)
    const path = await context.platform.saveAs(campaign.name, EXTENSION, () =>
      writeCampaignFile(edition, campaign, houseRules, characters, withKmNotes),
    )
    if (path) noteShared(context, characters, { withKmNotes, campaignId })
    return path
  },
  'files.exportRaw'({ db, platform }, { id }) {
    const record = rawRecord(db, id)
    return platform.saveAs(id, 'json', () => record)
  },
  async 'files.exportCsv'({ platform }, { name, rows }) {
    const { csvOf } = await import('../files/csv')
    return platform.saveAs(name, 'csv', () => csvOf(rows, platform.language()))
  },
  async 'files.choosePortrait'({ platform }) {
    const [path] = await platform.chooseFiles({ name: 'PNG, JPEG, WebP', extensions: PICTURES }, false)
    return path ? bytesAt(path) : null
  },
}
