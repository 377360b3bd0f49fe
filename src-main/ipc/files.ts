import { basename } from 'node:path'
import type { ImportFile } from '@shared/api'
import { writeCharacterFile } from '@shared/k100/file/character-file'
import { failureOf } from '@shared/refusal'
import { csvOf } from '../files/csv'
import { chooseFiles, saveAs } from '../files/dialogs'
import { readPortraitFile } from '../files/portrait'
import { readPath } from '../files/read'
import { readHouseRules } from '../storage/campaigns'
import { campaignOf, readCharacter } from '../storage/character-rows'
import { importCharacters, withExisting } from '../storage/importing'
import type { Context, HandlersOf } from './context'

async function preview({ db }: Context, campaignId: string | undefined, path: string): Promise<ImportFile> {
  const name = basename(path)
  try {
    const { characters, ...rest } = await readPath(path)
    return { name, ...rest, characters: withExisting(db, campaignId, characters) }
  } catch (error) {
    return { name, failure: failureOf(error), characters: [] }
  }
}

export const fileHandlers: HandlersOf<'files'> = {
  async 'files.choose'(context, { campaignId }) {
    const paths = await chooseFiles(context.window, { name: 'Szilánk', extensions: ['json'] }, true)
    return Promise.all(paths.map((path) => preview(context, campaignId, path)))
  },
  'files.import': ({ db }, request) => importCharacters(db, request),
  'files.exportCharacter'({ db, window }, { id, withKmNotes }) {
    const character = readCharacter(db, id)
    const houseRules = readHouseRules(db, campaignOf(db, id))
    return saveAs(window, character.name, 'szilank.json', () => writeCharacterFile(character, houseRules, withKmNotes))
  },
  'files.exportCsv': ({ window, settings }, { name, rows }) =>
    saveAs(window, name, 'csv', () => csvOf(rows, settings.language)),
  async 'files.choosePortrait'({ window }) {
    const [path] = await chooseFiles(window, { name: 'PNG, JPEG', extensions: ['png', 'jpg', 'jpeg'] }, false)
    return path ? readPortraitFile(path) : null
  },
}
