export const TABLE_TABS = ['check', 'shot', 'who', 'log'] as const
export type TableTab = (typeof TABLE_TABS)[number]
