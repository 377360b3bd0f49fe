// One change to any number of characters, as one action.
import type { ActionResult } from '@shared/api/actions'
import { useActions } from '../app/actions'
import { currentScreen } from '../app/undo-controls'
import { t } from '../locales/index'
import { useCharacters, type CharacterRecipe } from './characters'
import { displayName } from './display-name'

/** An action that touches more is named for their number. */
const MOST_NAMED = 3

export interface NamedAction {
  name: string
  result: ActionResult
}

/** `nameOf` is given those whom it changes. */
export async function changeCharacters(
  ids: string[],
  nameOf: (names: string) => string,
  change: CharacterRecipe,
): Promise<NamedAction> {
  const [characters, actions, screen] = [useCharacters(), useActions(), currentScreen()]
  await characters.load(ids)
  return actions.untilCurrent(async () => {
    const edits = ids.flatMap((id) => characters.editFor(id, change))
    const changed = edits.flatMap(({ id }) => characters.loaded.get(id) ?? [])
    const name = nameOf(
      changed.length > MOST_NAMED ? t('effects.many', { count: changed.length }) : changed.map(displayName).join(', '),
    )
    return { name, result: await actions.perform({ name, screen }, ...edits) }
  })
}
