import type { Character } from '@shared/game/character/schema'
import { builderFor } from '../files/builder'
import type { Context, HandlersOf } from './context'
import { noteForBuilder } from './note-shared'
import { saveAs } from './saving'

async function save(context: Context, name: string, characters: Character[], text: string): Promise<string | null> {
  const path = await saveAs(context, name, 'json', text)
  if (path) await noteForBuilder(context, characters, 'file')
  return path
}

export const shareHandlers: HandlersOf<'share'> = {
  async 'share.links'(context, { characters }) {
    const { writeShareLink, leftOutOf } = await builderFor(...characters)
    const links = characters.map((character) => ({
      link: writeShareLink(character),
      leftOut: { link: leftOutOf(character, 'link'), file: leftOutOf(character, 'file') },
    }))
    await noteForBuilder(context, characters, 'link')
    return links
  },
  async 'share.copyLink'(context, { character }) {
    await context.platform.copyText((await builderFor(character)).writeShareLink(character))
    await noteForBuilder(context, [character], 'link')
  },
  'share.copyText': ({ platform }, { text }) => platform.copyText(text),
  'share.saveFile': async (context, { character }) =>
    save(context, character.name, [character], (await builderFor(character)).writeBuilderFile(character)),
  async 'share.saveBackup'(context, { name, characters }) {
    const { writeBuilderBackup: writeBackup } = await builderFor(...characters)
    return save(context, name, characters, writeBackup(characters, new Date().toISOString()))
  },
}
