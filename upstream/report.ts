// Compares every section, takes out the differences that we make on purpose, and words the rest.
import { LayoutError, type Checkout } from './checkout'
import { ENTRY, NAME, NONE, compare, type Difference, type Entry, type Section } from './compare'

/** Differences that have one cause. Each holds only while both sides have the values that it lists. */
interface Intended {
  section: string
  /** Its id in docs/rulings-*.md. Without one, the two sides hold the same rule in different forms. */
  ruling?: string
  reason: string
  differences: Omit<Difference, 'section'>[]
}

interface SectionReport {
  title: string
  lines: string[]
  /** Why it could not be compared. */
  failure?: string
}

function lineOf({ entry, fact, ours, upstream }: Difference): string {
  if (fact === NAME) return `renamed  ${ours} → ${upstream}`
  if (fact !== ENTRY) return `changed  ${entry}, ${fact}: ours ${ours}, upstream ${upstream}`
  return upstream === NONE ? `removed  ${entry}` : `new      ${entry}${upstream === 'listed' ? '' : ` (${upstream})`}`
}

function linesOf(found: Difference[], intended: Intended[]): string[] {
  const expected = intended.flatMap(({ ruling, differences }) =>
    differences.map((difference) => ({ ...difference, by: ruling ?? 'intended.json' })),
  )
  const isAt = (place: Pick<Difference, 'entry' | 'fact'>) => (other: typeof place) =>
    place.entry === other.entry && place.fact === other.fact
  const unexpected = found.flatMap((difference) => {
    const listed = expected.find(isAt(difference))
    if (!listed) return [lineOf(difference)]
    if (listed.ours === difference.ours && listed.upstream === difference.upstream) return []
    return [`${lineOf(difference)}; ${listed.by} expects ours ${listed.ours}, upstream ${listed.upstream}`]
  })
  const outdated = expected
    .filter((listed) => !found.some(isAt(listed)))
    .map(
      ({ entry, fact, upstream, by }) =>
        `outdated ${entry}, ${fact}: ${by} expects a difference that is gone (upstream ${upstream})`,
    )
  return [...unexpected, ...outdated]
}

/** So that an entry that we call otherwise still has its figures compared. */
function withUpstreamNames(entries: Entry[], intended: Intended[]): Entry[] {
  const names = intended.flatMap(({ differences }) => differences.filter(({ fact }) => fact === NAME))
  return entries.map((entry) => ({
    ...entry,
    aliases: [
      ...(entry.aliases ?? []),
      ...names.filter(({ ours }) => ours === entry.name).map(({ upstream }) => upstream),
    ],
  }))
}

export const reportOn = (checkout: Checkout, sections: Section[], intended: Intended[]): SectionReport[] =>
  sections.map(({ title, ours, upstream }) => {
    try {
      const own = intended.filter(({ section }) => section === title)
      return { title, lines: linesOf(compare(title, withUpstreamNames(ours(), own), upstream(checkout)), own) }
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error
      return { title, lines: [], failure: error.message }
    }
  })

/** As diff has it: 0 for no difference, 1 for some, and 2 for trouble. */
export const exitCodeOf = (report: SectionReport[]): number =>
  report.some(({ failure }) => failure) ? 2 : Number(report.some(({ lines }) => lines.length > 0))

export function reportText(report: SectionReport[]): string {
  const blocks = report.flatMap(({ title, lines, failure }) => {
    const body = failure ? [`NOT COMPARED: ${failure}`] : lines
    return body.length > 0 ? [[title, ...body].join('\n  ')] : []
  })
  const count = report.flatMap(({ lines }) => lines).length
  const compared = report.filter(({ failure }) => !failure).length
  return [...blocks, `Differences: ${count}. Sections compared: ${compared} of ${report.length}.`].join('\n\n')
}
