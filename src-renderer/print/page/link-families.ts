import { groupedBy } from '@shared/core/keys'
import type { Link } from '@shared/game/catalog/schema'

interface PrintedLink {
  kind: Link['kind']
  name: string
  fok: number
}

/** "Tájtípus: erdős" and its dozen siblings take one mark and one prefix, unless owned, so the table fits a page. */
export function linksInFamilies(links: PrintedLink[]): (PrintedLink & { follows: boolean })[] {
  const families = groupedBy(links, ({ kind, name, fok }) => (fok > 0 ? name : `${kind} ${name.split(': ')[0]}`))
  return [...families.values()].flatMap((family) =>
    family.map((link, index) => ({
      ...link,
      name: (index > 0 ? link.name.replace(/^.*?: /, '') : link.name) + (index < family.length - 1 ? ',' : ''),
      follows: index > 0,
    })),
  )
}
