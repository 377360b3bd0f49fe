// The book's pages by their paths: those that the app links to, and those that hold one entry each.
import { K20 } from '@shared/k20/edition'
import { pagesIn } from '../checkout'
import type { Entry, Section } from '../compare'

const SZITUACIO_FOLDER = 'szituaciok/'
const ENTRY_FOLDERS = ['fortelyok.', 'kepzettsegek.', 'magia.papi.varazslatok/']

const entriesFor = (pages: string[]): Entry[] => [...new Set(pages)].map((name) => ({ name, facts: {} }))

export const SZITUACIOK_SECTION: Section = {
  title: 'Szituációk',
  ours: () => entriesFor(K20.situations.map(({ page }) => SZITUACIO_FOLDER + page)),
  upstream: (checkout) => entriesFor(pagesIn(checkout, SZITUACIO_FOLDER)),
}

function linkedPages(): string[] {
  const { catalog, fights, book } = K20
  const { skills, fortelyok, traditions, hatterek, melee, ranged, spells } = catalog
  const lists = [
    skills,
    fortelyok,
    traditions,
    hatterek,
    melee,
    ranged,
    spells,
    fights.tactics,
    fights.conditions,
    fights.manovers,
  ]
  return [
    ...lists.flatMap(({ all }) => all.map(({ page }) => page)),
    ...Object.values({ ...book.terms, ...book.rules, ...book.attributes }).map(([page]) => page),
  ]
}

export const PAGES_SECTION: Section = {
  title: 'Pages',
  ours: () => entriesFor(linkedPages()),
  upstream(checkout) {
    const linked = new Set(linkedPages())
    return entriesFor([
      ...checkout.pages.filter((page) => linked.has(page)),
      ...ENTRY_FOLDERS.flatMap((folder) => pagesIn(checkout, folder)),
    ])
  },
}
