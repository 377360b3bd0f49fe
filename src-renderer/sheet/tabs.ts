import type { SheetField } from '@shared/game/problems/problem'

export const SHEET_TABS = ['basics', 'skills', 'fortelyok', 'combat', 'gear', 'vitals', 'story', 'record'] as const
export type SheetTab = (typeof SHEET_TABS)[number]

const TAB_OF_FIELD: Record<string, SheetTab> = {
  skills: 'skills',
  fortelyok: 'fortelyok',
  kiemelt: 'fortelyok',
  hm: 'combat',
  cm: 'combat',
  weapons: 'combat',
  'two-weapons': 'combat',
  armour: 'gear',
  shield: 'gear',
  hatterek: 'story',
  life: 'vitals',
}

export const tabOf = (field: SheetField): SheetTab => TAB_OF_FIELD[field.split('.')[0] ?? ''] ?? 'basics'
