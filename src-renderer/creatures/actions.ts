import type { Character } from '@shared/game/character/schema'
import { showDialog } from '../app/dialogs'

export const newCreatures = (): Promise<void> => showDialog(import('./PackDialog.vue'), {})
export const moreCreaturesLike = ({ id }: Character): Promise<void> =>
  showDialog(import('./PackDialog.vue'), { modelId: id })
