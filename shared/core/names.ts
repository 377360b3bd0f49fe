// Names as people type them: in any case, with or without accents, as one word or several, in either order.
import { memoize } from './memoize'
import { Refusal } from './refusal'

const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []
const spellingOf = (name: string): string => wordsIn(name.normalize().toLowerCase()).join('')

/** What is left of a name when case, accents, spacing and punctuation are ignored. */
export const foldName = (name: string): string => unaccented(name).replace(/[^\p{L}\p{N}]/gu, '')

export const sameName = (first = '', second = ''): boolean => first === second || foldName(first) === foldName(second)

/** As `sameName`, but accents count: Kór is not Kör. */
export const sameSpelling = (first: string, second: string): boolean => spellingOf(first) === spellingOf(second)

/** For the names that users give to groups, where only case and spacing make no difference. */
export const caseless = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim().toLowerCase()
export const sameButForCase = (first: string, second: string): boolean => caseless(first) === caseless(second)

export const slug = (name: string): string => wordsIn(unaccented(name)).join('-')

/** Whether `typed` is some of the words run together in any order, with an end that `ends` accepts. */
function isCompound(typed: string, words: string[], ends: (rest: string, unused: string[]) => boolean): boolean {
  return (
    ends(typed, words) ||
    words.some(
      (word, index) =>
        typed.startsWith(word) &&
        words.indexOf(word) === index &&
        isCompound(typed.slice(word.length), words.toSpliced(index, 1), ends),
    )
  )
}

/** "hosszukard" is all the words of "Kard, hosszú". */
const isAllOf = (folded: string, words: string[]): boolean =>
  isCompound(folded, words, (rest, unused) => rest === '' && unused.length === 0)

/** The form of a text that `searchFor` looks in. Punctuation stays, as plain text. */
export const searchable = unaccented

/** A test for searchable texts that hold every word of the query. A compound may be half typed. */
export function searchFor(query: string): (searchableText: string) => boolean {
  const typed = searchable(query).split(/[\s,:]+/)
  const beginsOne = (rest: string, unused: string[]): boolean => unused.some((word) => word.startsWith(rest))
  return (text) =>
    typed.every(
      (word) => text.includes(word) || (text.includes(word.slice(0, 2)) && isCompound(word, wordsIn(text), beginsOne)),
    )
}

export interface Findable {
  label: string
  /** Further words that find it. */
  keywords?: string
  /** Names of sets that it is in. Typing one in full puts the set before mere likenesses of a name. */
  sets?: string[]
}

/**
 * What the query finds: the name itself first, then a set of that name, names that start so or have its words, then
 * keywords that hold it as a phrase, the sooner the better, and last whatever has its words scattered.
 */
export function matching<Item extends Findable>(items: Item[], query: string): Item[] {
  const typed = searchable(query).trim()
  if (typed === '') return items
  const holds = searchFor(typed)
  const folded = foldName(typed)
  const finished = wordsIn(typed).slice(0, -1)
  const ranked: Item[][] = [[], [], [], [], [], []]
  const phrased: { item: Item; place: number }[] = []
  const scattered: Item[][] = [[], []]
  for (const item of items) {
    const label = searchable(item.label)
    if (isAllOf(folded, wordsIn(label))) ranked[sameSpelling(item.label, query) ? 0 : 1]?.push(item)
    else if (item.sets?.some((name) => foldName(name) === folded)) ranked[label.startsWith(typed) ? 2 : 3]?.push(item)
    else if (label.includes(typed)) ranked[label.startsWith(typed) ? 4 : 5]?.push(item)
    else if (holds(label) && finished.every((word) => wordsIn(label).includes(word))) ranked[5]?.push(item)
    else {
      const keywords = searchable(item.keywords ?? '')
      const place = ` ${keywords}`.indexOf(` ${typed}`)
      if (place >= 0) phrased.push({ item, place })
      else if (holds(`${label} ${keywords}`)) scattered[holds(label) ? 0 : 1]?.push(item)
    }
  }
  phrased.sort((first, second) => first.place - second.place)
  return [...ranked.flat(), ...phrased.map(({ item }) => item), ...scattered.flat()]
}

/** Made when it is first needed, as that takes milliseconds. */
let collator: Intl.Collator | undefined
export const byName = (first: { name: string }, second: { name: string }): number =>
  (collator ??= new Intl.Collator('hu', { numeric: true })).compare(first.name, second.name)

export interface Named {
  id: string
  name: string
  aliases?: string[]
}

export interface NameIndex<Entry> {
  all: Entry[]
  get(id: string): Entry | undefined
  /** The closest fits by name, alias or id: as spelt, else without accents, else in another word order. */
  fitting(name: string): Entry[]
  /** The one that fits; nothing if several do. */
  find(name: string): Entry | undefined
}

/** Each rulebook has an index of its own, mostly of the same entries. */
const formsOf = memoize(({ id, name, aliases = [] }: Named) => {
  const names = [name, ...aliases]
  const words = names.map((each) => wordsIn(unaccented(each)))
  return { spellings: names.map(spellingOf), folded: [id, ...names].map(foldName), words }
})

export function indexByName<Entry extends Named>(all: Entry[]): NameIndex<Entry> {
  const byId = new Map(all.map((entry) => [entry.id, entry]))
  let known: (ReturnType<typeof formsOf> & { entry: Entry })[] | undefined

  function fitting(typed: string): Entry[] {
    known ??= all.map((entry) => ({ entry, ...formsOf(entry) }))
    const [spelling, folded] = [spellingOf(typed), foldName(typed)]
    const alike = known.filter((names) => names.folded.includes(folded))
    const exact = alike.find(({ spellings }) => spellings.includes(spelling))
    if (exact) return [exact.entry]
    const fits = alike.length > 0 ? alike : known.filter(({ words }) => words.some((name) => isAllOf(folded, name)))
    // No typing could tell two entries of one spelling apart, so the earlier stands for both.
    return fits
      .filter((fit) => fit === fits.find(({ spellings }) => spellings[0] === fit.spellings[0]))
      .map(({ entry }) => entry)
  }

  function find(name: string): Entry | undefined {
    const fits = fitting(name)
    return fits.length === 1 ? fits[0] : undefined
  }

  return { all, get: (id) => byId.get(id), fitting, find }
}

/** For files and commands, which cannot ask which of several was meant. */
export function findOrRefuse<Entry extends Named>(index: NameIndex<Entry>, name: string): Entry | undefined {
  const fits = index.fitting(name)
  if (fits.length > 1) throw new Refusal('ambiguous-entry', { name, options: fits.map((fit) => fit.name).join(', ') })
  return fits[0]
}

/** Each way to cut a text into a name and a subject, the longest name first. */
export function cutsOf(text: string, separator = ':'): { name: string; subject?: string }[] {
  const parts = text.split(separator)
  return parts
    .map((_, index) => ({
      name: parts.slice(0, index + 1).join(separator),
      subject:
        parts
          .slice(index + 1)
          .join(separator)
          .trim() || undefined,
    }))
    .reverse()
}

/** Finds "Name" or "Name: subject", and refuses an ambiguous name. A colon may also be part of the name itself. */
export function findWithSubject<Entry extends Named>(
  index: NameIndex<Entry>,
  text: string,
): { entry: Entry; subject?: string } | undefined {
  for (const { name, subject } of cutsOf(text)) {
    const entry = findOrRefuse(index, name)
    if (entry) return { entry, subject }
  }
  return undefined
}

export const fullName = ({ name, subject }: { name: string; subject?: string }): string =>
  subject ? `${name}: ${subject}` : name
