const files = import.meta.glob<string>('../../migrations/*.sql', { query: '?raw', import: 'default', eager: true })

/** In order; a database's `user_version` is how many of them it has had. */
export const MIGRATIONS: string[] = Object.entries(files)
  .toSorted(([first], [second]) => first.localeCompare(second))
  .map(([, sql]) => sql)
