import type { Character } from '@shared/game/character/schema'
import { showDialog } from '../app/dialogs'

export const showNewNjks = (): Promise<void> => showDialog(import('./NewNjksDialog.vue'), {})
export const proposeRest = ({ id }: Character): Promise<void> => showDialog(import('./ProposalDialog.vue'), { id })
export const proposeLevelUp = ({ id }: Character): Promise<void> =>
  showDialog(import('./ProposalDialog.vue'), { id, levelsUp: true })
export const startFromArchetype = ({ id }: Character): Promise<void> =>
  showDialog(import('./ArchetypeDialog.vue'), { id })
export const saveAsArchetype = async (character: Character): Promise<void> =>
  (await import('./archetypes')).askToSave(character)
