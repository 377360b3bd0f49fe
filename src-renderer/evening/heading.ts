import type { DiaryEntry } from '@shared/game/evening/diary'
import { language } from '../locales/index'

export const dayOf = ({ date }: Pick<DiaryEntry, 'date'>): string =>
  new Date(date).toLocaleDateString(language.value === 'hu' ? 'hu-HU' : 'en-GB', { dateStyle: 'long', timeZone: 'UTC' })

export const headingOf = (entry: Pick<DiaryEntry, 'date' | 'title'>): string => entry.title.trim() || dayOf(entry)
