import { editionOf } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { bytesAt } from '../files/read'
import { campaignName } from '../storage/campaigns'
import { rawRecord } from '../storage/damaged'
import type { HandlersOf } from './context'
import { receive } from './importing'
import { namingScenes, newExchange, noteFiles } from './note-shared'
import { nameFor, saveAs, saveCampaign } from './saving'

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
    return receive(
      context,
      paths.map((path) => ({ path })),
    )
  },
  'files.dropped': (context, { files }) => receive(context, files),
  'files.waiting': (context) =>
    receive(
      context,
      context.platform.takeWaitingFiles().map((path) => ({ path })),
    ),

  async 'files.exportCharacter'(context, { character, houseRules, withKmNotes }) {
    const exchange = newExchange(context, [character], withKmNotes)
    const [named = character] = namingScenes(context, [character])
    const text = writeCharacterFile(editionOf(character), named, houseRules, withKmNotes, exchange)
    const name = withKmNotes ? nameFor(context, character.name, 'km') : character.name
    const path = await saveAs(context, name, EXTENSION, text)
    if (path) await noteFiles(context, [text])
    return path
  },
  async 'files.exportCampaign'(context, { campaignId, audience }) {
    const name = nameFor(context, campaignName(context.db, campaignId), audience)
    const path = await context.platform.chooseSavePath(name, EXTENSION)
    if (path) await saveCampaign(context, { campaignId, audience, language: context.platform.language(), path })
    return path
  },
  'files.exportRaw': (context, { id }) => saveAs(context, id, 'json', rawRecord(context.db, id)),
  async 'files.exportCsv'(context, { name, rows }) {
    const { csvOf } = await import('../files/csv')
    return saveAs(context, name, 'csv', csvOf(rows, context.platform.language()))
  },
  async 'files.choosePortrait'({ platform }) {
    const [path] = await platform.chooseFiles({ name: 'PNG, JPEG, WebP', extensions: PICTURES }, false)
    return path ? bytesAt(path) : null
  },
}
