import type { SzilankUse } from '@shared/game/szilank/szilank'
import { showDialog } from '../app/dialogs'

export const showSzilank = (characterId?: string, use?: SzilankUse): Promise<void> =>
  showDialog(import('./SzilankDialog.vue'), { characterId, use })
export const showNewAdventure = (): Promise<void> => showDialog(import('./NewAdventureDialog.vue'), {})

export async function rerollLastRoll(): Promise<void> {
  const { useRerolls } = await import('./rerolls')
  await useRerolls().loadLatest()
  await showSzilank(useRerolls().lastRollerId(), 'reroll')
}
