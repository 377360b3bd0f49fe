// The KM's answer to a character that a player has made.
import { t } from '../locales/index'
import { deleteCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'

export async function acceptCharacter(id: string, name: string): Promise<void> {
  const characters = useCharacters()
  await characters.load([id])
  await characters.edit(id, (draft) => (draft.archived = false), { name: t('live.accepted', { name }) })
}

/** Its seat ends with it. What was built can be restored, as any deleted character can. */
export async function turnCharacterDown(id: string): Promise<void> {
  const characters = useCharacters()
  await characters.load([id])
  const character = characters.loaded.get(id)
  if (character) await deleteCharacter(character)
}
