const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** What is left of a name when case, accents, spacing and punctuation are ignored. */
export const foldName = (name: string): string => unaccented(name).replace(/[^\p{L}\p{N}]/gu, '')

export const sameName = (first = '', second = ''): boolean => first === second || foldName(first) === foldName(second)

export const slug = (name: string): string => (unaccented(name).match(/[\p{L}\p{N}]+/gu) ?? []).join('-')

/** The form of a text that `searchFor` looks in. Punctuation stays, as plain text. */
export const searchable = unaccented

/** A test for searchable texts that hold every word of the query. */
export function searchFor(query: string): (searchableText: string) => boolean {
  const words = searchable(query).split(/\s+/)
  return (text) => words.every((word) => text.includes(word))
}

const collator = /* @__PURE__ */ new Intl.Collator('hu', { numeric: true })
export const byName = (first: { name: string }, second: { name: string }): number =>
  collator.compare(first.name, second.name)

export interface Named {
  id: string
  name: string
  aliases?: string[]
}

export interface NameIndex<Entry> {
  all: Entry[]
  get(id: string): Entry | undefined
  /** By name, alias or id, however it is typed. */
  find(name: string): Entry | undefined
}

export function indexByName<Entry extends Named>(all: Entry[]): NameIndex<Entry> {
  const byId = new Map(all.map((entry) => [entry.id, entry]))
  let byFoldedName: Map<string, Entry> | undefined
  const foldedNames = (entry: Entry): [string, Entry][] =>
    [entry.id, entry.name, ...(entry.aliases ?? [])].map((name) => [foldName(name), entry])
  return {
    all,
    get: (id) => byId.get(id),
    // Reversed, so that of two entries with one name the earlier wins.
    find: (name) => (byFoldedName ??= new Map(all.toReversed().flatMap(foldedNames))).get(foldName(name)),
  }
}

/** Finds "Name" or "Name: subject". A colon may also be part of the name itself. */
export function findWithSubject<Entry>(
  index: Pick<NameIndex<Entry>, 'find'>,
  text: string,
): { entry: Entry; subject?: string } | undefined {
  const parts = text.split(':')
  for (let nameParts = parts.length; nameParts > 0; nameParts -= 1) {
    const entry = index.find(parts.slice(0, nameParts).join(':'))
    if (entry) return { entry, subject: parts.slice(nameParts).join(':').trim() || undefined }
  }
  return undefined
}

export const fullName = ({ name, subject }: { name: string; subject?: string }): string =>
  subject ? `${name}: ${subject}` : name
