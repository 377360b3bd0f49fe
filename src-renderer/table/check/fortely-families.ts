// Fortélyok such as "Tájtípus: erdős" and "Tájtípus: puszta" exclude each other in one check, so they are one choice.
import { groupedBy } from '@shared/core/keys'

const SMALLEST_FAMILY = 3

interface Offered {
  name: string
  call?: unknown
}

/** Where a saved check calls several of a family, they stay single, so that none counts unseen. */
export function fortelyokInFamilies<Own extends Offered>(
  offered: Own[],
): { single: Own[]; families: [string, Own[]][] } {
  const families = [...groupedBy(offered, ({ name }) => name.split(': ')[0] ?? name)].filter(
    ([, members]) => members.length >= SMALLEST_FAMILY && members.filter(({ call }) => call).length <= 1,
  )
  return { single: offered.filter((each) => !families.some(([, members]) => members.includes(each))), families }
}
