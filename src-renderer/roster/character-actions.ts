import { MAX_NAME_LENGTH } from '@shared/core/scale'
import type { Character } from '@shared/game/character/schema'
import { ask } from '../app/bridge'
import { showDialog } from '../app/dialogs'
import { notify, notifySaved } from '../app/notices'
import { openCharacterId, router } from '../app/router'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import { useRoster } from './roster'

type Someone = Pick<Character, 'id' | 'name'>

export const displayName = ({ name }: { name: string }): string => name.trim() || t('roster.nameless')
export const reloadRoster = (): Promise<void> => useRoster().load(useSession().campaignId)

export const newCharacter = (): Promise<void> => showDialog(import('./NewCharacterDialog.vue'), {})

export async function duplicateCharacter({ id, name }: Someone): Promise<void> {
  const copy = await ask('characters.duplicate', { id, name: t('roster.copyOf', { name }).slice(0, MAX_NAME_LENGTH) })
  await reloadRoster()
  await router.push(`/character/${copy}`)
}

export async function restoreCharacter(id: string): Promise<void> {
  await ask('characters.setDeleted', { id, deleted: false })
  await reloadRoster()
}

export async function deleteCharacter(character: Someone): Promise<void> {
  const { id } = character
  await ask('characters.setDeleted', { id, deleted: true })
  if (openCharacterId() === id) await router.push('/')
  await reloadRoster()
  notify({
    text: t('roster.deleted', { name: displayName(character) }),
    action: { label: t('app.undo'), run: () => restoreCharacter(id) },
  })
}

export async function moveCharacter(id: string, campaignId: string): Promise<void> {
  await ask('characters.move', { id, campaignId })
  await useSession().open(campaignId)
}

export async function exportCharacter(character: Character, withKmNotes = false): Promise<void> {
  const { houseRules } = (await import('../app/rules')).useRules()
  notifySaved(await ask('files.exportCharacter', { character, houseRules, withKmNotes }))
}
