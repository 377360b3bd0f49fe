export const TABLE_TABS = ['check', 'shot', 'matrix', 'who', 'log'] as const
export type TableTab = (typeof TABLE_TABS)[number]
