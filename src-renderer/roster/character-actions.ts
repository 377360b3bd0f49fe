import { MAX_NAME_LENGTH } from '@shared/core/scale'
import type { Character } from '@shared/game/character/schema'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { showDialog } from '../app/dialogs'
import { newId } from '../app/ids'
import { notifySaved } from '../app/notices'
import { openCharacterId, router } from '../app/router'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { displayName } from './display-name'
import { useRoster } from './roster'

export const showNewCharacter = (): Promise<void> => showDialog(import('./NewCharacterDialog.vue'), {})

/** The first screen does without the rules that the store needs. */
async function characters(): Promise<ReturnType<(typeof import('./characters'))['useCharacters']>> {
  return (await import('./characters')).useCharacters()
}

/** A copy of a copy is numbered too. */
function nameOfCopy(original: string): string {
  const taken = new Set(useRoster().entries.map(({ name }) => name))
  const word = t('roster.copyWord')
  const stem = original.replace(new RegExp(` \\(${word}( \\d+)?\\)$`), '').slice(0, MAX_NAME_LENGTH - 20)
  for (let count = 1; ; count += 1) {
    const name = `${stem} (${word}${count > 1 ? ` ${count}` : ''})`
    if (!taken.has(name)) return name
  }
}

export async function duplicateCharacter(character: Character): Promise<void> {
  const [store, { editsToJoinScenesOf: castingLike }] = await Promise.all([characters(), import('../scenes/editing')])
  const copy = { ...character, id: newId(), name: nameOfCopy(character.name) }
  const { tab = '' } = router.currentRoute.value.params
  const edits = await castingLike(character.id, copy.id)
  const name = t('actions.create', { name: copy.name })
  const made = useActions().perform({ name }, ...store.creationsOf([copy]), ...edits)
  await Promise.all([made, router.push(`/character/${copy.id}/${tab}`)])
}

export async function restoreCharacter(id: string): Promise<void> {
  const store = await characters()
  await store.load([id])
  const name = t('actions.restore', { name: store.loaded.get(id)?.name ?? '' })
  await store.edit(id, (draft) => (draft.deleted = false), { name })
}

export async function deleteCharacter(character: Character): Promise<void> {
  const { id } = character
  const name = displayName(character)
  if (openCharacterId() === id) await router.push('/')
  const store = await characters()
  const done = await store.edit(id, (draft) => (draft.deleted = true), { name: t('actions.delete', { name }) })
  if (done) offerUndo(t('roster.deleted', { name }), done)
}

export async function archiveCharacter(character: Character, archived: boolean): Promise<void> {
  const done = await (await characters()).edit(character.id, (draft) => (draft.archived = archived))
  if (done && archived) offerUndo(t('roster.archived', { name: displayName(character) }), done)
}

/** The open sheet takes the window along. */
export async function moveCharacter(character: Character, campaignId: string): Promise<void> {
  const name = t('actions.move', { name: displayName(character) })
  await (await characters()).edit(character.id, (draft) => (draft.campaignId = campaignId), { name, campaignId })
}

export async function exportCharacter(character: Character, withKmNotes = false): Promise<void> {
  const { houseRules } = (await import('../app/rules')).useRules()
  notifySaved(await ask('files.exportCharacter', { character, houseRules, withKmNotes }))
}
