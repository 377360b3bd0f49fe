import { z } from 'zod'
import { foldName } from '@shared/core/names'
import type { Skill } from '@shared/game/catalog/schema'
import { BOOK } from '@shared/k20/catalog/book'
import { LayoutError, pagesIn, rows, textUnder } from '../checkout'
import type { Entry, Section } from '../compare'
import { listedFortelyok } from './listed-fortelyok'
import { attributeName, nameIn, pageOf, setOf } from './values'

const skillRows = rows({
  név: z.string(),
  csoport: z.string(),
  primer: z.boolean(),
  többszörös: z.array(z.string()),
  próba: z.enum(['dobható', 'ellenpróba', 'nem dobható', 'nincs']),
  domináns_tulajdonságok: z.array(z.string()),
  md_fájl: z.string(),
})

/** Upstream's table has these in one group. */
const MYSTIC: Skill['group'][] = ['arkanum', 'miszterium', 'szfera']

export const SKILLS_SECTION: Section = {
  title: 'Skills',
  ours: () =>
    BOOK.skills.all.map(({ name, aliases, page, group, primer, rollable, attributes }) => ({
      name,
      aliases,
      facts: {
        page,
        group: MYSTIC.includes(group) ? 'misztikus' : group,
        primer,
        rollable,
        attributes: setOf(attributes.map(attributeName)),
      },
    })),
  upstream(checkout) {
    const all = checkout.table('kepzettsegek', skillRows)
    return all.flatMap((row) => {
      const facts = {
        page: pageOf(row.md_fájl),
        group: foldName(row.csoport),
        primer: row.primer,
        rollable: row.próba === 'dobható' || row.próba === 'ellenpróba',
        attributes: setOf(row.domináns_tulajdonságok.map(attributeName)),
      }
      // The harcmodorok share a row that lists them, but one has its own too. "*" stands for any subject.
      const listed = row.többszörös.filter((name) => name !== '*' && !all.some(({ név }) => név === name))
      return (listed.length > 0 ? listed : [row.név]).map((name) => ({ name, facts }))
    })
  },
}

const LINK_HEADINGS = { normal: /^Normál kiterjesztés/, eros: /^Erős kiterjesztés/ }

const linkEntry = (skill: string, fortely: string, kind: string): Entry => ({
  name: `${skill} ← ${fortely}`,
  facts: { kind },
})

const skillAt = (page: string): string => BOOK.skills.all.find((skill) => skill.page === page)?.name ?? page

/** K5: the skill's page decides, so the builder's table of links is not read. */
export const LINKS_SECTION: Section = {
  title: 'Links',
  ours: () =>
    BOOK.links
      .filter(({ kind }) => kind !== 'bonus')
      .map(({ skill, fortely, kind }) => linkEntry(nameIn(BOOK.skills, skill), nameIn(BOOK.fortelyok, fortely), kind)),
  upstream(checkout) {
    const links = pagesIn(checkout, 'kepzettsegek.').flatMap((page) => {
      const listed = Object.entries(LINK_HEADINGS).flatMap(([kind, heading]) =>
        listedFortelyok(textUnder(checkout.page(page), heading) ?? '').map((item) => ({ kind, fortely: item.name })),
      )
      return [...new Set(listed.map(({ fortely }) => fortely))].map((fortely) => {
        const kinds = listed.filter((item) => item.fortely === fortely).map(({ kind }) => kind)
        return linkEntry(skillAt(page), fortely, setOf(kinds))
      })
    })
    if (links.length === 0) throw new LayoutError('No page of a skill lists a fortély under "Normál kiterjesztés".')
    return links
  },
}
