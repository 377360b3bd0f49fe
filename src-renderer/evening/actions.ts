import type { DiaryEntry } from '@shared/game/evening/diary'
import { showDialog } from '../app/dialogs'

export const afterTheEvening = (): Promise<void> => showDialog(import('./EveningDialog.vue'), {})
export const writeEntry = (entry: DiaryEntry): Promise<void> => showDialog(import('./EntryDialog.vue'), { entry })
