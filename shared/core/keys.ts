export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[]

export function recordFromKeys<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>
  for (const key of keys) table[key] = valueOf(key)
  return table
}

/** Map.groupBy, which Node 20 lacks. */
export function groupedBy<Key, Item>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item])
  return groups
}

/** For a key that a schema has already checked against the table. */
export function requireRow<Row>(table: Record<string, Row>, key: string): Row {
  const row = table[key]
  if (row === undefined) throw new Error(`No such row: ${key}`)
  return row
}

/** The entries of a table that may lack some of its keys. */
export const entriesOf = <Key extends string, Value>(table: Partial<Record<Key, Value>>): [Key, Value][] =>
  Object.entries(table).filter(([, value]) => value !== undefined) as [Key, Value][]
